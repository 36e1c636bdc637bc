"""Every forward op, on every dtype, against the peers."""

import ml_dtypes
import numpy as np
import opmint
import pytest
from compare import assert_close, eps, to_double
from known_differences import forward_difference_mask, lower_tail, peer_refuses
from peers import PADDLE, TORCH, Unsupported, comparisons
from sample_inputs import describe_call, sample_calls

OPS = [op for op in opmint.ops() if not opmint.describe(op).forward]
FUNCTIONS = {"cos", "exp", "gelu", "log", "sigmoid", "silu", "sin", "softplus", "tanh"}
FUNCTIONS |= {"elementwise_pow", "elu", "erf", "erfc", "expm1", "gelu_tanh", "hardswish", "log1p"}
FUNCTIONS |= {"leaky_relu", "mish", "pow", "rsqrt", "softmax"}
# Their terms are of about 1 on these inputs, and may cancel.
NORMALISED = {"attention", "cross_entropy", "layer_norm", "log_softmax", "logsumexp", "rms_norm"}
EPSILONS = 8  # our 4 ULP, and as many for the peer


def tolerance(op, args, theirs):
    """For what is not rounded just once. A narrow float's only rounding may go either way."""
    if theirs.dtype.kind in "biu":
        return 0
    unit = eps(theirs.dtype) * (EPSILONS if theirs.itemsize >= 4 else 1)
    absolute = EPSILONS * float(ml_dtypes.finfo(theirs.dtype).smallest_subnormal)
    if op == "swiglu":
        in_tail = np.where(lower_tail("silu", args[0]), abs(to_double(args[1])), 0)
        return unit * (in_tail + abs(to_double(theirs))) + absolute
    if op in FUNCTIONS or op == "sqrt":
        return unit * np.where(lower_tail(op, args[0]), 1, abs(to_double(theirs))) + absolute
    if op in NORMALISED:
        return unit * (abs(to_double(theirs)) + 1)
    if op in ("sum", "mean"):
        x, axis, *_, keepdim = args
        axes = tuple(axis) if axis and x.ndim else None
        return unit * getattr(np, op)(abs(to_double(x)), axes, keepdims=keepdim) + absolute
    if op == "matmul":  # the terms add up in float32 or wider, and the sum is rounded once
        pairs = zip(args[:2], args[2:], strict=True)
        x, y = (abs(to_double(a.swapaxes(-1, -2) if t and a.ndim > 1 else a)) for a, t in pairs)
        summing = EPSILONS * min(eps(theirs.dtype), eps(np.dtype("float32"))) * (x @ y)
        return summing + eps(theirs.dtype) * abs(to_double(theirs)) + absolute
    if op == "scale":  # the peers round the product, or fuse it with the sum
        x, scale, bias, _ = args
        return unit * (abs(to_double(x)) + abs(bias)) * max(abs(scale), 1)
    return 0


def made_comparable(peer, op, args):
    """Steps around the differences that would keep a whole call from being compared."""
    if op == "divide" and args[0].dtype.kind in "iu":
        x, y = args
        traps = (y == 0) | (x == np.iinfo(x.dtype).min) & (y == -1)
        return [x, np.where(traps, 1, y).astype(y.dtype)]
    if op == "sum" and peer is PADDLE and args[0].dtype.name in ("int8", "uint8", "int16"):
        return [*args[:2], args[2] or "int64", args[3]]
    return args


def compare_calls(peer, op, dtype):
    """Gives the number of calls that the peer could make."""
    count = 0
    for drawn in sample_calls(op, dtype):
        args = made_comparable(peer, op, drawn)
        if peer_refuses(op, args):
            continue
        try:
            theirs = peer.run(op, *args)
        except Unsupported:
            if op == "cast":  # it may have the next target
                continue
            break
        ours, known_to_differ = getattr(opmint, op)(*args), forward_difference_mask(peer, op, args)
        pairs = zip(ours, theirs, strict=True) if isinstance(ours, tuple) else [(ours, theirs)]
        for own, other in pairs:
            bound = tolerance(op, args, other)
            assert_close(describe_call(op, args), own.numpy(), other, bound, known_to_differ)
        count += 1
    return count


@pytest.mark.parametrize(("peer", "op"), comparisons(OPS), ids=str)
def test_agrees_on_each_dtype_that_the_peer_has(peer, op, compared):
    counts = {dtype: compare_calls(peer, op, dtype) for dtype in opmint.dtypes(op)}
    compared[peer.name, op] += sum(counts.values())
    assert any(counts.values()), f"{peer} made no call of {op}"
    if peer is TORCH:
        assert all(counts.values()), f"{peer} was expected to have every dtype: {counts}"
