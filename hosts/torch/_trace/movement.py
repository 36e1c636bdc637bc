"""ATen's ops that create, copy and gather, in opmint's."""

from __future__ import annotations

from typing import Any

import torch

from .._functions import built_in as ops
from .operands import AtenCall, Translation, as_dtype, flat


def _filled(call: AtenCall, value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        return ops.expand(as_dtype(value, call.result.dtype), call.result.shape)
    return ops.full(call.result.shape, value, call.result.dtype)


def _copy(source: Any, like: Any) -> Any:
    if source.shape != like.shape:
        return ops.expand(as_dtype(source, like.dtype), like.shape)
    return ops.assign(source) if source.dtype == like.dtype else ops.cast(source, like.dtype)


def _joined(call: AtenCall) -> list[Any]:
    return [as_dtype(each, call.result.dtype) for each in call.tensors]


def _concatenate(call: AtenCall) -> Any:
    # ATen takes a tensor of shape [0] beside those of any rank.
    return ops.concat([each for each in _joined(call) if each.ndim == call.result.ndim], call.dim)


def _placed(call: AtenCall, values: Any, *bounds: Any) -> Any:
    """Zeros in the result's shape, with `values` in a slice of them."""
    return ops.slice_grad(call.result, values, *bounds)


def _select_backward(call: AtenCall) -> Any:
    index = call.index % call.result.shape[call.dim]
    return _placed(call, call.grad_output.unsqueeze(call.dim), [call.dim], [index], [index + 1])


def _pad(call: AtenCall) -> Any:
    x = call.self
    for count, (before, after) in enumerate(zip(call.pad[::2], call.pad[1::2], strict=True)):
        axis = x.ndim - 1 - count
        x = x.narrow(axis, max(-before, 0), x.shape[axis] + min(before, 0) + min(after, 0))
        shapes = [(*x.shape[:axis], size, *x.shape[axis + 1 :]) for size in (before, after)]
        ends = [[ops.full(s, call.value, x.dtype)] if s[axis] > 0 else [] for s in shapes]
        x = ops.concat([*ends[0], x, *ends[1]], axis) if any(ends) else x
    return x


def _dense(x: Any) -> Any:
    return x if x.is_contiguous() else ops.assign(x)


def _merged_indices(call: AtenCall) -> tuple[Any, Any, int] | None:
    """For integer indices on neighbouring axes: the tensor with those axes merged, the indices
    into the merged axis, and that axis."""
    x, axes = call.self, [d for d, index in enumerate(call.indices) if index is not None]
    indices = [call.indices[d] for d in axes]
    is_mask = any(index.dtype in (torch.bool, torch.uint8) for index in indices)
    if is_mask or axes[-1] - axes[0] >= len(axes):
        return None
    merged = as_dtype(indices[0], torch.int64)
    for axis, given in zip(axes[1:], indices[1:], strict=True):
        index, size = as_dtype(given, torch.int64), x.shape[axis]
        from_start = ops.where(ops.less_than(index, 0), ops.scale(index, 1, size), index)
        merged = ops.add(ops.scale(merged, size), from_start)
    if len(axes) > 1:
        x = _dense(x).flatten(axes[0], axes[-1])
    return x, merged, axes[0]


def _index(call: AtenCall) -> Any:
    if not (found := _merged_indices(call)):
        return None
    x, index, axis = found
    return ops.index_select(x, flat(index), axis).view(call.result.shape)


def _index_put(call: AtenCall) -> Any:
    """opmint can add at indices, as a gradient does, but not overwrite."""
    if not call.accumulate or not (found := _merged_indices(call)):
        return None
    x, index, axis = found
    before, after = x.shape[:axis], x.shape[axis + 1 :]
    values = _dense(call.values.expand((*before, *index.shape, *after)))
    added = ops.index_select_grad(
        x, flat(index), values.view((*before, index.numel(), *after)), axis
    )
    return ops.add(x, added).view(call.result.shape)


def _gather(call: AtenCall) -> Any:
    """ATen ignores what lies past the shape of the indices, where opmint would broadcast."""
    x, index = call.self, call.index
    if x.ndim != index.ndim:
        return None
    for axis in range(x.ndim):
        x = x if axis == call.dim % x.ndim else x.narrow(axis, 0, index.shape[axis])
    return ops.take_along_axis(x, index, call.dim)


def _scatter_add(call: AtenCall) -> Any:
    others = [list(each.shape) for each in (call.self, call.index)]
    if call.src.shape != call.index.shape or not all(others):
        return None
    del others[0][call.dim], others[1][call.dim]
    if others[0] != others[1]:
        return None
    return ops.add(call.self, ops.take_along_axis_grad(call.self, call.index, call.src, call.dim))


def _index_add(call: AtenCall) -> Any:
    if call.alpha != 1:
        return None
    return ops.add(call.self, ops.index_select_grad(call.self, call.index, call.source, call.dim))


TRANSLATIONS: dict[str, Translation] = {
    **dict.fromkeys(("zero", "zeros", "zeros_like", "new_zeros"), lambda c: _filled(c, 0)),
    **dict.fromkeys(("ones", "ones_like", "new_ones"), lambda c: _filled(c, 1)),
    **dict.fromkeys(("full", "full_like", "new_full"), lambda c: _filled(c, c.fill_value)),
    **dict.fromkeys(("clone", "_to_copy"), lambda c: _copy(c.self, c.result)),
    "arange": lambda c: ops.arange(c.start or 0, c.end, c.step or 1, c.result.dtype),
    "cat": _concatenate,
    "constant_pad_nd": _pad,
    "copy": lambda c: _copy(c.src, c.result),
    "fill": lambda c: _filled(c, c.value),
    "gather": _gather,
    "index": _index,
    "index_add": _index_add,
    "index_put": _index_put,
    "index_select": lambda c: ops.index_select(c.self, flat(c.index), c.dim),
    "repeat": lambda c: ops.tile(c.self, c.repeats),
    "scalar_tensor": lambda c: _filled(c, c.s),
    "scatter_add": _scatter_add,
    "select_backward": _select_backward,
    "slice_backward": lambda c: _placed(c, c.grad_output, [c.dim], [c.start], [c.end], [c.step]),
    "stack": lambda c: ops.stack(_joined(c), c.dim),
    "tril": lambda c: ops.tril(c.self, c.diagonal),
    "triu": lambda c: ops.triu(c.self, c.diagonal),
}
