"""Formulas as fused loops: one for an elementwise op, and some for each stage of a row op."""
