"""Output shapes in terms of symbolic sizes, so that one compilation serves many sizes.

The arguments have been checked already. An op that has no rule here is compiled for each size.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from .._operator import Operator

Shape = Sequence[Any]


def _axes(axis: Any, rank: int) -> list[int]:
    """An empty list means every axis."""
    listed = axis if isinstance(axis, list | tuple) else [axis]
    return [int(each) % max(rank, 1) for each in listed or range(rank)]


def _reduced(shape: Shape, axis: Any, keepdim: bool) -> Shape:
    axes = _axes(axis, len(shape))
    return [1 if d in axes else size for d, size in enumerate(shape) if keepdim or d not in axes]


def _resized(shape: Shape, axis: Any, size: Any) -> Shape:
    axes = _axes(axis, len(shape))
    return [size if d in axes else old for d, old in enumerate(shape)]


def _padded(shape: Shape, rank: int) -> Shape:
    return [*[1] * (rank - len(shape)), *shape]


def _with_rest(sizes: Shape, rest: Callable[[Shape], Any]) -> Shape:
    """Fills in the size that is -1, from the others."""
    others = [size for size in sizes if size != -1]
    return [rest(others) if size == -1 else size for size in sizes]


def _expand(x: Any, shape: Shape) -> Shape:
    old = _padded(x.shape, len(shape))
    return [old[d] if size == -1 else size for d, size in enumerate(shape)] if shape else old


def _matmul(x: Any, y: Any, transpose_x: bool, transpose_y: bool) -> Shape:
    rows = [x.shape[-1 if transpose_x else -2]] if x.ndim > 1 else []
    columns = [y.shape[-2 if transpose_y else -1]] if y.ndim > 1 else []
    return [*torch.broadcast_shapes(x.shape[:-2], y.shape[:-2]), *rows, *columns]


def _slice(x: Any, axes: Shape, starts: Shape, ends: Shape, steps: Shape) -> Shape:
    for axis, start, end, step in zip(axes, starts, ends, steps or [1] * len(axes), strict=True):
        if step < 0:  # the same number of elements, counted from the other end
            start, end, step = -1 - start, -1 - end, -step
        x = torch.ops.aten.slice(x, int(axis), start, end, step)
    return list(x.shape)


def _split(x: Any, sections: Shape, axis: int) -> list[Shape]:
    sizes = _with_rest(sections, lambda others: x.shape[axis] - sum(others))
    return [_resized(x.shape, axis, size) for size in sizes]


def _stack(x: list[Any], axis: int) -> Shape:
    position = int(axis) % (x[0].ndim + 1)
    return [*x[0].shape[:position], len(x), *x[0].shape[position:]]


def _take_along_axis(arr: Any, indices: Any, axis: int) -> Shape:
    return list(torch.broadcast_shapes(_resized(arr.shape, axis, 1), indices.shape))


def _tile(x: Any, times: Shape) -> Shape:
    pairs = zip(_padded(x.shape, len(times)), _padded(times, x.ndim), strict=True)
    return [size * count for size, count in pairs]


def _untranspose(x: Any, perm: Shape) -> Shape:
    return [x.shape[_axes(perm, x.ndim).index(d)] for d in range(x.ndim)]


# For the built-in ops with handwritten shape rules. Each gives the shape that all outputs have.
_RULES: dict[str, Callable[..., Shape]] = {
    **dict.fromkeys(
        ("assign", "cast", "cumsum", "rope", "tril", "tril_grad", "triu", "triu_grad"),
        lambda x, *_: x.shape,
    ),
    **dict.fromkeys(("any", "argmax", "argmin"), lambda x, *rest: _reduced(x.shape, *rest)),
    "all_raw": lambda x, axis, keepdim, every: _reduced(x.shape, [] if every else axis, keepdim),
    "attention": lambda q, k, v, *_: [*q.shape[:-1], v.shape[-1]],
    "concat": lambda x, axis: _resized(x[0].shape, axis, sum(each.shape[axis] for each in x)),
    "embedding": lambda x, weight, _: [*x.shape, weight.shape[1]],
    "expand": _expand,
    "expand_as": lambda x, y, shape: _expand(x, shape) if y is None else y.shape,
    "full": lambda shape, *_: shape,
    "index_select": lambda x, index, axis: _resized(x.shape, axis, index.shape[0]),
    "matmul": _matmul,
    "reshape": lambda x, shape: _with_rest(shape, lambda others: x.numel() // math.prod(others)),
    "slice": _slice,
    "stack": _stack,
    "sum": lambda x, axis, _, keepdim: _reduced(x.shape, axis, keepdim),
    "take_along_axis": _take_along_axis,
    "tile": _tile,
    "topk": lambda x, k, axis, _: _resized(x.shape, axis, k),
    "transpose": lambda x, perm: [x.shape[axis] for axis in perm],
    "transpose_grad": _untranspose,
}


def _by_broadcasting(op: Operator, args: Sequence[Any], examples: list[Shape]) -> list[Shape]:
    """For elementwise and row ops. PyTorch never makes a size of 1 symbolic, so the example
    shows which sizes of the broadcast shape an output has."""
    info = op.info
    given = [
        x.shape for x, p in zip(args, op.inputs, strict=False) if x is not None and not p.per_row
    ]
    domain = list(torch.broadcast_shapes(*given))
    named = {param.name: value for param, value in zip(info.args, args, strict=True)}
    axis = named.get(info.axis_arg or "", -1)
    if info.row_axis == "from_axis":
        axis = list(range(_axes(axis, len(domain))[0], len(domain)))
    reduced = _reduced(domain, axis, named.get(info.keepdim_arg or "", False))
    shapes: list[Shape] = []
    for output, example in zip(info.outputs, examples, strict=True):
        pairs = zip((reduced if output.per_row else domain)[::-1], example[::-1], strict=False)
        shapes.append([1 if known == 1 else size for size, known in pairs][::-1])
    return shapes


def _like_forward_inputs(op: Operator, args: Sequence[Any], examples: list[Shape]) -> list[Shape]:
    """A gradient has the shape of its input, if the op is given that."""
    pairs = zip(op.info.args, args, strict=True)
    inputs = {param.origin_index: value for param, value in pairs if param.origin == "arg"}
    shapes: list[Shape] = []
    for output in op.info.outputs:
        if output.origin_index not in inputs:
            return []
        value = inputs[output.origin_index]
        for tensor in value if isinstance(value, list | tuple) else [value]:
            if tensor is None and examples[len(shapes)]:
                return []
            shapes.append(() if tensor is None else tensor.shape)
    return shapes


def symbolic_shapes(op: Operator, args: Sequence[Any], examples: list[Shape]) -> list[Shape]:
    """One for each output tensor, or none. `examples` are the shapes for the sizes at hand."""
    if op.info.invokes:
        return symbolic_shapes(*op.invoked(args), examples)
    if op.is_built_in and op.name == "split":
        return _split(*args)
    if op.is_built_in and op.name in _RULES:
        return [_RULES[op.name](*args)] * len(examples)
    if op.forward and (shapes := _like_forward_inputs(op, args, examples)):
        return shapes
    if op.info.elementwise or op.info.row_axis:
        return _by_broadcasting(op, args, examples)
    return []
