"""A gradient op's call, and what a peer's autograd makes of it.

The registry says what each argument of a gradient op is to the op below it. So the peer runs the
forward op, and differentiates that as many times as the op's order, with random incoming gradients.
"""

from dataclasses import dataclass

import numpy as np
import opmint
from calls import is_float, ordinary


@dataclass
class Floor:
    """One op of the tower, on the peer's tensors."""

    args: list
    outputs: list


def lineage(op):
    """From the forward op up to this one."""
    info = opmint.describe(op)
    return [*(lineage(info.forward) if info.forward else []), info]


def _zeros_like(peer, tensor):
    return peer.tensor(np.zeros_like(peer.array(tensor)))


def _next_floor(peer, below, info, random, absent, again):
    def incoming_gradient(index, output):
        array = peer.array(output)
        values = ordinary(random, array.shape, array.dtype)
        return None if index == absent else peer.tensor(values, tracked=True)

    incoming = [incoming_gradient(index, output) for index, output in enumerate(below.outputs)]
    sources = {"arg": below.args, "output": below.outputs, "output_gradient": incoming}
    args = [sources[p.origin][p.origin_index] if p.origin else p.default for p in info.args]
    operands = [below.args[output.origin_index] for output in info.outputs]
    gradients = peer.gradients(below.outputs, operands, incoming, again=again)
    pairs = zip(gradients, operands, strict=True)
    return Floor(args, [_zeros_like(peer, x) if g is None else g for g, x in pairs])


def climb(peer, op, forward_args, absent=None):
    """The op's arguments and expected outputs, without incoming gradient number `absent`."""
    root, *gradient_ops = lineage(op)
    args = [
        peer.tensor(arg, tracked=is_float(arg.dtype)) if isinstance(arg, np.ndarray) else arg
        for arg in forward_args
    ]
    floor, random = Floor(args, [peer.call(root.name, *args)]), np.random.default_rng(0)
    for info in gradient_ops:
        is_last = info.name == op
        floor = _next_floor(peer, floor, info, random, absent if is_last else None, not is_last)
    is_tensor = [param.type == "tensor" for param in gradient_ops[-1].args]
    pairs = zip(floor.args, is_tensor, strict=True)
    arrays = [peer.array(arg) if tensor and arg is not None else arg for arg, tensor in pairs]
    return arrays, [peer.array(output) for output in floor.outputs]


def optional_gradients(op):
    args = opmint.describe(op).args
    return [arg.origin_index for arg in args if arg.optional and arg.origin == "output_gradient"]
