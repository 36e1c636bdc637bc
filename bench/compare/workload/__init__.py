"""What is timed: the cases, and their buffers."""
