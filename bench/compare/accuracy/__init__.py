"""Whether a result is right: the reference values, and the check against them."""
