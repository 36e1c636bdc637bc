"""The formula compiler: parse -> differentiate -> lower, to a fused loop and to a composite."""
