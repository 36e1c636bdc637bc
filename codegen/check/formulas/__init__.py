"""What follows from an op's formula: its gradients, its graph, and what its tensors are."""
