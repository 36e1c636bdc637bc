"""The last stage: fills the templates, and writes the files."""
