"""Every forward op, on every dtype, against both peers."""

import ml_dtypes
import numpy as np
import opmint
import pytest
from compare import assert_close, eps, to_double
from known_differences import forward_difference_mask, lower_tail
from peers import PADDLE, PEERS, TORCH, Unsupported
from sample_inputs import describe_call, sample_calls

OPS = [op for op in opmint.ops() if not opmint.describe(op).forward]
FUNCTIONS = {"cos", "exp", "gelu", "log", "sigmoid", "silu", "sin", "softplus", "tanh"}
EPSILONS = 8  # our 4 ULP, and as many for the peer


def tolerance(op, args, theirs):
    """For what is not rounded just once. A narrow float's only rounding may go either way."""
    if theirs.dtype.kind in "biu":
        return 0
    unit = eps(theirs.dtype) * (EPSILONS if theirs.itemsize >= 4 else 1)
    absolute = EPSILONS * float(ml_dtypes.finfo(theirs.dtype).smallest_subnormal)
    if op in FUNCTIONS or op == "sqrt":
        return unit * np.where(lower_tail(op, args[0]), 1, abs(to_double(theirs))) + absolute
    if op == "sum":
        x, axis, _, keepdim = args
        axes = tuple(axis) if axis and x.ndim else None
        return unit * abs(to_double(x)).sum(axes, keepdims=keepdim) + absolute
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
        try:
            theirs = peer.run(op, *args)
        except Unsupported:
            if op == "cast":  # it may have the next target
                continue
            break
        ours = getattr(opmint, op)(*args).numpy()
        bound = tolerance(op, args, theirs)
        assert_close(
            describe_call(op, args), ours, theirs, bound, forward_difference_mask(peer, op, args)
        )
        count += 1
    return count


@pytest.mark.parametrize("peer", PEERS, ids=str)
@pytest.mark.parametrize("op", OPS)
def test_agrees_on_each_dtype_that_the_peer_has(peer, op, compared):
    counts = {dtype: compare_calls(peer, op, dtype) for dtype in opmint.dtypes(op)}
    compared[peer.name, op] += sum(counts.values())
    assert any(counts.values()), f"{peer} made no call of {op}"
    if peer is TORCH:
        assert all(counts.values()), f"{peer} was expected to have every dtype: {counts}"
