"""Times opmint beside PyTorch, Paddle, NumPy, ONNX Runtime and a plain copy."""
