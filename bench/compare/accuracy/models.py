"""The reference for the calls of models: PyTorch in float64.

The bound is relative to an output's largest value. It catches a wrong computation, and leaves the
last bits to the tests, so that a peer which rounds to a half type between its steps still counts.
"""

from __future__ import annotations

import ml_dtypes
import numpy as np

from ..workload.models import torch_call
from ..workload.operands import Operands
from .reference import Expected

FLOAT32_EPSILONS = 256
OUTPUT_EPSILONS = 8


def expected_by_torch(operands: Operands) -> list[Expected]:
    """Empty for an op that has no PyTorch expression."""
    reverses = any(step < 0 for array in operands.inputs.values() for step in array.strides)
    if reverses or not (call := torch_call(operands, convert=lambda tensor: tensor.double())):
        return []
    exec(call.statement, results := dict(call.names))
    parts = []
    for name, out in operands.outputs.items():
        values = results[name].detach().numpy()
        epsilon = float(ml_dtypes.finfo(out.dtype).eps)  # type: ignore[no-untyped-call]
        relative = max(FLOAT32_EPSILONS * min(epsilon, 2.0**-23), OUTPUT_EPSILONS * epsilon)
        largest = np.max(abs(values), where=np.isfinite(values), initial=0)
        parts.append(Expected(name, (...,), values, np.asarray(relative * largest)))
    return parts
