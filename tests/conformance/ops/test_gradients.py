"""Every gradient op against the peers' autograd."""

import numpy as np
import opmint
import pytest
from autograd_reference import ops_by_order, optional_gradients, run_autograd
from compare import assert_close, eps, to_double
from known_differences import gradient_difference_mask, peer_refuses
from peers import PADDLE, TORCH, Unsupported, comparisons
from sample_inputs import describe_call, nonsmooth_calls, sample_calls

from bench.compare.workload.operands import is_float

OPS = [op for op in opmint.ops() if opmint.describe(op).forward]
UNSUPPORTED_IN_PADDLE = {
    "gelu_double_grad",
    *(f"{op}_triple_grad" for op in ("gelu", "relu", "softplus", "sqrt")),
}
PADDLE_RAISES_IF_EMPTY = {"add_triple_grad", "multiply_double_grad", "multiply_triple_grad"}
EPSILONS = 8  # times the size of the terms; the peers round after every step


def forward_calls(peer, op, dtype):
    """Arguments of the forward op, each with the incoming gradient to leave out, or None.

    The calls that are passed over have rows in docs/numerics.md.
    """
    root, *orders = (info.name for info in ops_by_order(op))
    optional = optional_gradients(op)
    for args in sample_calls(root, dtype, edges=False):
        if (root == "cast" and not is_float(args[1])) or peer_refuses(root, args):
            continue
        if op == "sum_double_grad" and args[2] and peer is TORCH:
            continue
        if peer is PADDLE and op in PADDLE_RAISES_IF_EMPTY and args[0].size == 0:
            continue
        yield from ((args, absent) for absent in (None, *optional))
    yield from ((args, None) for args in nonsmooth_calls(root, dtype, nan=len(orders) == 1))


def tolerance(args, theirs):
    """Inputs are of about 1, and so are terms, unless the result or a sum over many is larger."""
    values = abs(to_double(theirs))
    tensors = [arg for arg in args if isinstance(arg, np.ndarray)]
    summed = max(tensor.size for tensor in tensors) / max(theirs.size, 1)
    size = np.max(values, where=np.isfinite(values), initial=0) + np.sqrt(max(summed, 1))
    return EPSILONS * eps(theirs.dtype) * size


def compare_calls(peer, op, dtype):
    """Gives the number of calls that the peer could differentiate."""
    count, root, outputs = 0, ops_by_order(op)[0].name, opmint.describe(op).outputs
    for forward_args, absent in forward_calls(peer, op, dtype):
        try:
            args, expected = run_autograd(peer, op, forward_args, absent)
        except Unsupported:
            if root == "cast":  # it may have the next target
                continue
            break
        results = getattr(opmint, op)(*args)
        results = results if len(outputs) > 1 else [results]
        for output, ours, theirs in zip(outputs, results, expected, strict=True):
            if theirs is None:  # the gradient of an absent input
                continue
            known_to_differ = gradient_difference_mask(peer, op, output.name, root, forward_args)
            bound = 0 if root == "cast" else tolerance(args, theirs)
            call = f"{output.name} of {describe_call(op, args)}"
            assert_close(call, ours.numpy(), theirs, bound, known_to_differ)
        count += 1
    return count


@pytest.mark.parametrize(("peer", "op"), comparisons(OPS), ids=str)
def test_agrees_with_autograd(peer, op, compared):
    dtypes = set(opmint.dtypes(op)) & set(opmint.dtypes(ops_by_order(op)[0].name))
    count = sum(compare_calls(peer, op, dtype) for dtype in sorted(filter(is_float, dtypes)))
    assert (count == 0) == (peer is PADDLE and op in UNSUPPORTED_IN_PADDLE), (
        f"{count} calls were compared"
    )
    if count:
        compared[peer.name, op] += count
