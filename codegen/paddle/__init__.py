"""Reads files in Paddle's dialect as they are, whether or not their ops could be generated."""
