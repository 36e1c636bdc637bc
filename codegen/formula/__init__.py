"""Formulas as graphs: their primitives, parsing, simplification and differentiation."""
