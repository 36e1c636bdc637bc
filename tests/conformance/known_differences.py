"""Where a result may differ from a peer's, because a row of docs/numerics.md says so.

Each function gives a mask over the output, as narrow as the difference.
"""

import ml_dtypes
import numpy as np
from compare import to_double
from peers import PADDLE, TORCH

from bench.compare.workload.operands import is_float


def _cast(peer, x, target):
    real = to_double(x).real
    if np.dtype(target).kind in "iu" and x.dtype.kind not in "biu":
        limits = np.iinfo(target)
        return ~((real > limits.min - 1) & (real < limits.max + 1))
    if target == "float8_e4m3fn":
        return (abs(real) > 464) | np.isnan(real) & (peer is PADDLE)
    if target == "float8_e5m2" and peer is PADDLE:
        return ~(abs(real) < 61440)
    return False


def forward_difference_mask(peer, op, args):
    x = args[0]
    if op == "cast":
        return _cast(peer, *args)
    if not isinstance(x, np.ndarray) or x.dtype.kind in "biu":
        return False
    info, x = ml_dtypes.finfo(x.dtype), to_double(x)
    match op:
        case "equal" | "not_equal" if peer is PADDLE and is_float(args[0].dtype):
            return (x != to_double(args[1])) & (abs(x - to_double(args[1])) < 1e-15)
        case "minimum" | "maximum":
            return (
                (x == 0)
                & (to_double(args[1]) == 0)
                & (np.signbit(x) != np.signbit(to_double(args[1])))
            )
        case "relu":
            return np.isnan(x) if peer is PADDLE else (x == 0) & np.signbit(x)
        case "sqrt" if peer is PADDLE and info.bits == 32:
            return np.isposinf(x) | (abs(x) < info.smallest_normal)
        case "gelu" if peer is PADDLE:
            return x > float(info.max) / 2
    return False


def lower_tail(op, x):
    """Where a peer may keep only absolute accuracy."""
    start = {"exp": -700, "sigmoid": -87, "silu": -87, "softplus": 0, "gelu": 0}
    return to_double(x) <= start.get(op, np.nan)


def gradient_difference_mask(peer, op, forward_op, forward_args):
    if peer is PADDLE and op == "divide_double_grad" and not forward_args[1].all():
        return forward_args[1] == 0
    x = to_double(forward_args[0])
    if forward_op in ("abs", "relu") and peer is TORCH:
        return np.isnan(x)
    if forward_op in ("minimum", "maximum") and x.shape == forward_args[1].shape:
        y = to_double(forward_args[1])
        return ~((x < y) | (x > y))
    return False
