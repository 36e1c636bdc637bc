"""A gradient op's call, and what a peer's autograd makes of it.

The registry says what each argument of a gradient op is to the op that it differentiates. So
the peer runs the forward op, and differentiates that as many times as the op's order, with random
incoming gradients.
"""

from dataclasses import dataclass

import numpy as np
import opmint
from sample_inputs import random_values

from bench.compare.workload.operands import is_float


@dataclass
class PeerOpCall:
    """A call of the op of one order, on the peer's tensors."""

    args: list
    outputs: list


def ops_by_order(op):
    """From the forward op up to this one."""
    info = opmint.describe(op)
    return [*(ops_by_order(info.forward) if info.forward else []), info]


def _zeros_like(peer, tensor):
    return peer.tensor(np.zeros_like(peer.array(tensor)))


def _differentiate(peer, previous, info, random, absent, create_graph):
    def incoming_gradient(index, output):
        if output is None:
            return None
        array = peer.array(output)
        values = random_values(random, array.shape, array.dtype)
        return None if index == absent else peer.tensor(values, requires_grad=True)

    incoming = [incoming_gradient(index, output) for index, output in enumerate(previous.outputs)]
    sources = {"arg": previous.args, "output": previous.outputs, "output_gradient": incoming}
    args = [sources[p.origin][p.origin_index] if p.origin else p.default for p in info.args]
    operands = [previous.args[output.origin_index] for output in info.outputs]
    # attention's mask has a gradient only if it is a float.
    operands = [x if x is None or is_float(peer.array(x).dtype) else None for x in operands]
    given = [x for x in operands if x is not None]
    found = peer.gradients(previous.outputs, given, incoming, create_graph=create_graph)
    gradients = (
        _zeros_like(peer, x) if g is None else g for g, x in zip(found, given, strict=True)
    )
    return PeerOpCall(args, [None if x is None else next(gradients) for x in operands])


def run_autograd(peer, op, forward_args, absent=None):
    """The op's arguments and expected outputs, without incoming gradient number `absent`."""
    root, *gradient_ops = ops_by_order(op)
    args = [
        peer.tensor(arg, requires_grad=is_float(arg.dtype)) if isinstance(arg, np.ndarray) else arg
        for arg in forward_args
    ]
    result = peer.call(root.name, *args)
    outputs = list(result) if isinstance(result, tuple) else [result]
    call, random = PeerOpCall(args, outputs), np.random.default_rng(0)
    for info in gradient_ops:
        is_last = info.name == op
        call = _differentiate(peer, call, info, random, absent if is_last else None, not is_last)
    is_tensor = [param.type == "tensor" for param in gradient_ops[-1].args]
    pairs = zip(call.args, is_tensor, strict=True)
    arrays = [peer.array(arg) if tensor and arg is not None else arg for arg, tensor in pairs]
    return arrays, [None if output is None else peer.array(output) for output in call.outputs]


def optional_gradients(op):
    args = opmint.describe(op).args
    return [arg.origin_index for arg in args if arg.optional and arg.origin == "output_gradient"]
