"""The keys of an entry that have a syntax of their own."""
