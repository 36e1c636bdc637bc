"""Times opmint beside PyTorch, Paddle, NumPy, ONNX Runtime, oneDNN and a plain copy.

Each layer imports only those before it:
workload, accuracy, timing, peers, scaling, report, llm, pytorch, options, __main__.
"""
