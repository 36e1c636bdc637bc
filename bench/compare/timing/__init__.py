"""How the calls of one case are timed."""
