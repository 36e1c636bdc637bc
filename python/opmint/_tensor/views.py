"""Other ways to see a tensor's elements, on any device. They share its memory and keep it alive."""

from __future__ import annotations

from typing import cast

from .._errors import reading_argument
from .._extension import core
from .._types import Ints, TensorLike
from . import Tensor


def _view(kind: str, x: TensorLike, **lists: Ints) -> Tensor:
    function = f"view_{kind}"
    with reading_argument(function, "x"):
        base = core.import_tensor(x)
    return cast(Tensor, core.derive_view(function, base, *lists.items()))


def view_transpose(x: TensorLike, perm: Ints) -> Tensor:
    """A view whose dimension d is dimension `perm[d]` of `x`."""
    return _view("transpose", x, perm=perm)


def view_reshape(x: TensorLike, shape: Ints) -> Tensor:
    """A view in another shape, of which one size may be -1. It is refused if it needs a copy."""
    return _view("reshape", x, shape=shape)


def view_slice(x: TensorLike, axes: Ints, starts: Ints, ends: Ints, steps: Ints = ()) -> Tensor:
    """The view `x[start:end:step]` along each of `axes`."""
    return _view("slice", x, axes=axes, starts=starts, ends=ends, steps=steps)
