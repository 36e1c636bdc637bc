"""One module a library, whose `entrants(operands, threads)` gives its ways to make a call."""
