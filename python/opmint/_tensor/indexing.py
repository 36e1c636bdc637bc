"""NumPy's basic indexing, which gives views."""

from __future__ import annotations

import operator
from typing import Any

import numpy

from .._errors import ArgumentError, ArgumentTypeError, IndexingError
from .._extension import core


def _with_all_axes(key: Any, rank: int) -> list[Any]:
    """One item for each axis, and None for each new one."""
    items = list(key) if isinstance(key, tuple) else [key]
    gaps = [position for position, item in enumerate(items) if item is Ellipsis]
    if len(gaps) > 1:
        raise IndexingError("a subscript can have only one `...`")
    given = sum(item is not None for item in items) - len(gaps)
    if given > rank:
        raise IndexingError(f"the subscript indexes {given} axes, but the tensor has {rank}")
    gap = gaps[0] if gaps else len(items)
    items[gap : gap + 1] = [slice(None)] * (rank - given)
    return items


def _position(item: Any, axis: int, size: int) -> range:
    is_bool = isinstance(item, bool | numpy.bool_) or str(getattr(item, "dtype", "")) == "bool"
    if is_bool or getattr(item, "ndim", False) or not hasattr(item, "__index__"):
        raise IndexingError(
            f"a subscript takes integers, slices, `...` and None, not {type(item).__name__}; "
            "use index_select or take_along_axis for indices, and where for a mask"
        )
    index = operator.index(item)
    if not -size <= index < size:
        raise IndexingError(f"index {index} is out of range for axis {axis}, of size {size}")
    return range(index % size, index % size + 1)


def _positions(item: slice, size: int) -> range:
    try:
        return range(size)[item]
    except TypeError as cause:
        raise ArgumentTypeError(str(cause)) from None
    except ValueError as cause:
        raise ArgumentError(str(cause)) from None


def _bounds(kept: range, size: int) -> tuple[int, int, int]:
    """As a slice has them, in which a negative end counts from the end of the axis."""
    if len(kept) < 2:
        return (kept[0], kept[0] + 1, 1) if kept else (0, 0, 1)
    return kept.start, kept.stop if kept.stop >= 0 else -size - 1, kept.step


def subscript(tensor: core.View, key: Any) -> core.View:
    sizes, shape = tensor.shape, []
    bounds: list[tuple[int, int, int]] = []
    for item in _with_all_axes(key, len(sizes)):
        if item is None:
            shape.append(1)
            continue
        axis = len(bounds)
        if isinstance(item, slice):
            kept = _positions(item, sizes[axis])
            shape.append(len(kept))
        else:
            kept = _position(item, axis, sizes[axis])
        bounds.append(_bounds(kept, sizes[axis]))
    lists = {
        name: [each[i] for each in bounds] for i, name in enumerate(("starts", "ends", "steps"))
    }
    view = core.derive_view("view_slice", tensor, ("axes", range(len(sizes))), *lists.items())
    if view.shape == tuple(shape):
        return view
    return core.derive_view("view_reshape", view, ("shape", shape))
