"""Proves that the records agree with each other, and completes them."""
