"""Reads YAML files and handwritten sources into records."""
