"""What PyTorch's dispatcher calls for an op: a kernel for each dispatch key."""
