"""Reduces another library's tensor to one of the two forms that the extension module reads."""

from __future__ import annotations

from typing import Any

import numpy

from ._errors import ArgumentError, ArgumentTypeError

_DLPACK_VERSION = (1, 1)


def to_array_or_capsule(x: Any) -> object:
    if isinstance(x, numpy.ma.MaskedArray):
        raise ArgumentTypeError("is a masked array, whose mask would be ignored")
    if isinstance(x, numpy.ndarray):
        return numpy.asarray(x)
    if isinstance(x, numpy.generic):
        return numpy.broadcast_to(x, ())  # read-only, as the scalar is
    if type(x).__name__ == "PyCapsule":
        return x
    if not hasattr(x, "__dlpack__"):
        kind = type(x).__name__
        raise ArgumentTypeError(f"must be a tensor, a NumPy array or a DLPack producer, not {kind}")
    if getattr(x, "is_neg", bool)():
        raise ArgumentError("is negated lazily, which DLPack cannot say; call resolve_neg()")
    try:
        capsule = x.__dlpack__(max_version=_DLPACK_VERSION)
    except TypeError:  # the protocol's way to meet a producer from before version 1
        capsule = x.__dlpack__()
    except BufferError as cause:
        if not getattr(x, "requires_grad", False):
            raise
        advice = "call the op through opmint.torch, or detach() the tensor"
        raise ArgumentError(f"requires a gradient; {advice}") from cause
    if type(capsule).__name__ != "PyCapsule":
        raise ArgumentTypeError("has a __dlpack__ that gave no capsule")
    return capsule
