"""Turns checked ops into the pieces of C, OpenCL and Python that spell them."""
