"""What a call keeps for its gradient op, and the call of that op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

import torch
from opmint import NoKernelError

from .._operator import Operator

MAX_ORDER = 5

# Where each list of tensors starts among some values, and how long it is.
Lists = list[tuple[int, int]]


def flatten(values: Sequence[Any], positions: Sequence[int]) -> tuple[Sequence[Any], Lists]:
    """Autograd sees no tensor inside a list. `positions` are those of the values that are lists."""
    if not positions:
        return values, []
    lists = [(i, len(values[i])) for i in positions if values[i] is not None]
    flat = list(values)
    for start, _ in reversed(lists):
        flat[start : start + 1] = values[start]
    return flat, lists


def nest(flat: Sequence[Any], lists: Lists) -> Sequence[Any]:
    if not lists:
        return flat
    values = list(flat)
    for start, length in lists:
        values[start : start + length] = [values[start : start + length]]
    return values


def list_positions(params: Sequence[Any]) -> list[int]:
    return [i for i, param in enumerate(params) if param.type == "tensors"]


def _picker(positions: Sequence[int]) -> Callable[[tuple[Any, ...]], tuple[Any, ...]]:
    """As itemgetter, which is fast, but it always gives a tuple."""
    if len(positions) > 1:
        return itemgetter(*positions)
    return itemgetter(slice(positions[0], positions[0] + 1) if positions else slice(0))


def _layout(value: Any) -> Any:
    if type(value) is list:
        return [_layout(each) for each in value]
    return None if value is None else (value.shape, value.dtype)


def _stand_in(layout: Any, device: Any) -> Any:
    """A tensor of one element in memory, for an op that reads only the shape and dtype."""
    if layout is None:
        return None
    if type(layout) is list:
        return [_stand_in(each, device) for each in layout]
    shape, dtype = layout
    return torch.empty_strided(shape, [0] * len(shape), dtype=dtype, device=device)


def _or_zeros(gradient: Any, layout: Any, device: Any) -> Any:
    if type(layout) is list:
        return [_or_zeros(*pair, device) for pair in zip(gradient, layout, strict=True)]
    if gradient is not None:
        return gradient
    shape, dtype = layout
    return torch.zeros((), dtype=dtype, device=device).expand(shape)


def no_gradient(op: Operator) -> NoKernelError:
    """For an op that ends its chain."""
    order = 0
    while op.forward:
        op, order = op.forward, order + 1
    cause = f"gradients up to order {order}, and this needs order {order + 1}"
    if order >= MAX_ORDER:
        advice = f"no op can have more than {MAX_ORDER}, so compose it of PyTorch's ops"
    elif not op.info.formula:
        advice = "compose it of other ops, or detach() its inputs"
    elif op.is_built_in:
        advice = f"make an op of its formula with opmint.define(..., derive={order + 1})"
    else:
        advice = f"give it derive={order + 1} in opmint.define(), or in its YAML entry"
    return NoKernelError(f"{op.name} has {cause if order else 'no gradient'}; {advice}")


class Gradient:
    """The wiring from an op's arguments and outputs to its gradient op, by the latter's origins."""

    def __init__(self, op: Operator, backward: Operator) -> None:
        self.op, self.backward = op, backward
        self.read: list[tuple[int, int]] = []  # pairs of an argument of `backward` and its source
        self.shaped: list[tuple[int, int]] = []
        self.attributes: list[tuple[int, int]] = []
        self.incoming: list[tuple[int, int]] = []
        for position, param in enumerate(backward.info.args):
            source = param.origin_index + len(op.keywords) * (param.origin == "output")
            if param.origin == "output_gradient":
                self.incoming.append((position, source))
            elif param.origin and position >= len(backward.inputs):
                self.attributes.append((position, source))
            elif param.origin:
                (self.shaped if param.shape_only else self.read).append((position, source))
        self.read_lists = list_positions([backward.info.args[i] for i, _ in self.read])
        self.pick_read = _picker([source for _, source in self.read])
        self.required = [i for i, param in enumerate(backward.inputs) if not param.optional]
        self.targets = [output.origin_index for output in backward.info.outputs]
        self.dropped = set(range(len(op.info.outputs))) - {source for _, source in self.incoming}
        # Whether one output may get a gradient while another needs zeros in place of its own.
        self.needs_zeros = op.info.outputs[-1].type == "tensors" or (
            len(self.incoming) > 1 and any(i in self.required for i, _ in self.incoming)
        )

    def save(self, ctx: Any, values: tuple[Any, ...]) -> None:
        """`values` are the arguments and then the outputs."""
        tensors: Sequence[Any] = self.pick_read(values)
        if self.read_lists:
            tensors, ctx.read_lists = flatten(tensors, self.read_lists)
        ctx.save_for_backward(*tensors)
        if self.shaped:
            ctx.layouts = [_layout(values[source]) for _, source in self.shaped]
        if self.needs_zeros:
            ctx.output_layouts = [_layout(output) for output in values[len(self.op.keywords) :]]

    def _arguments(self, ctx: Any, incoming: Sequence[Any], like: Any) -> list[Any]:
        args = list(self.backward.defaults)
        for position, source in self.attributes:
            value = ctx.attributes[source - len(self.op.inputs)]
            args[position] = self.op.defaults[source] if value is None else value
        saved = nest(ctx.saved_tensors, ctx.read_lists if self.read_lists else [])
        for (position, _), tensor in zip(self.read, saved, strict=True):
            args[position] = tensor
        for index, (position, _) in enumerate(self.shaped):
            args[position] = _stand_in(ctx.layouts[index], like.device)
        for position, source in self.incoming:
            args[position] = gradient = incoming[source]
            if self.needs_zeros and (position in self.required or type(gradient) is list):
                args[position] = _or_zeros(gradient, ctx.output_layouts[source], like.device)
        for position in self.required:
            if args[position] is None:  # an input that the forward call left out
                args[position] = like.new_zeros(())
        return args

    def compute(
        self, ctx: Any, incoming: Sequence[Any], needed: Sequence[Any], like: Any
    ) -> list[Any]:
        """The gradient of each input, or None. `like` is any one of the incoming gradients."""
        for index in self.dropped:
            if incoming[index] is not None:
                name = self.op.info.outputs[index].name
                raise NoKernelError(f"{self.op.name} has no gradient through {name}; detach() it")
        gradients = [[None] * len(each) if type(each) is list else None for each in needed]
        mask = [any(x) if type(x := needed[i]) is list else x for i in self.targets]
        if any(mask):
            args = self._arguments(ctx, incoming, like)
            if self.backward.has_output_mask:
                args[-1] = mask
            results = self.backward.outputs_of(self.backward.call(*args))
            for target, result in zip(self.targets, results, strict=True):
                gradients[target] = result
        return gradients
