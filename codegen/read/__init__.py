"""The first stage: YAML files and handwritten sources into records."""
