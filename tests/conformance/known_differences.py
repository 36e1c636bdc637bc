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
            return (x > float(info.max) / 2) | np.isneginf(x)
        case "gelu" | "hardswish":
            is_tiny = (abs(x) < 2 * info.smallest_normal) & (info.bits == 16) & (op == "gelu")
            return (x > float(info.max) / 6) | np.isneginf(x) | is_tiny
        case "gelu_tanh" | "mish" | "silu" | "swiglu":
            return np.isneginf(x)
        case "max" | "min" if x.shape[-1:] == (2,) and args[1] == [-1]:
            return (x == 0).all(-1) & (np.signbit(x[..., 0]) != np.signbit(x[..., 1]))
        case "pow" if abs(args[1]) == 0.5:
            return np.isneginf(x) | (x == 0) & np.signbit(x)
        case "erf" if info.bits == 16:
            return abs(x) < 1e-3
    return False


def peer_refuses(op, args):
    """The extreme of an empty row."""
    if op not in ("max", "min"):
        return False
    x, axis, _ = args
    return x.size == 0 and 0 in [x.shape[d] for d in axis or range(x.ndim)]


def lower_tail(op, x):
    """Where a peer may keep only absolute accuracy."""
    start = {"exp": -700, "sigmoid": -87, "silu": -87, "softplus": 0, "gelu": 0}
    start |= {"gelu_tanh": 0, "mish": -87}
    return to_double(x) <= start.get(op, np.nan)


def gradient_difference_mask(peer, op, output, forward_op, forward_args):
    if peer is PADDLE and op == "divide_double_grad" and not forward_args[1].all():
        return forward_args[1] == 0
    x = to_double(forward_args[0])
    if forward_op in ("abs", "relu") and peer is TORCH:
        return np.isnan(x)
    if op == "elu_double_grad":
        return x == 0
    if op == "mish_double_grad" and forward_args[0].dtype == np.float16:
        return x > 11
    if forward_op == "clip":
        return np.isin(x, forward_args[1:])
    if op in ("max_grad", "min_grad") and np.isnan(x).any():
        return np.isnan(x).any(-1, keepdims=True)
    if op in ("logsumexp_double_grad", "mean_double_grad"):
        return x.size == 0 and output == "grad_out_grad"
    if op == "elementwise_pow_double_grad" and x.shape == forward_args[1].shape:
        return x == 0
    if forward_op in ("minimum", "maximum") and x.shape == forward_args[1].shape:
        y = to_double(forward_args[1])
        return ~((x < y) | (x > y))
    return False
