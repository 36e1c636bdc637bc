"""Fills the templates, and writes the files."""
