"""Finds the translation of an ATen call, and applies it."""

from __future__ import annotations

from typing import Any

from . import arithmetic, layers, movement
from .operands import AtenCall, as_dtype

TRANSLATIONS = arithmetic.TRANSLATIONS | layers.TRANSLATIONS | movement.TRANSLATIONS


def translate(func: Any, args: Any, kwargs: dict[str, Any], result: Any) -> list[Any] | None:
    """Makes the calls of opmint that compute `result`, and gives their outputs; None if there are
    no such calls. An output that only ATen's own backward op reads may be None or left out."""
    name = func.overloadpacket.__name__.removesuffix("_")  # in place, it needs the same kernels
    if func.namespace != "aten" or name not in TRANSLATIONS:
        return None
    expected = list(result) if isinstance(result, list | tuple) else [result]
    made = TRANSLATIONS[name](AtenCall(func, args, kwargs, expected[0]))
    if made is None:
        return None
    outputs = []
    for ours, theirs in zip(made if isinstance(made, tuple) else [made], expected, strict=False):
        if ours is not None and theirs is not None and ours.shape != theirs.shape:
            return None
        outputs.append(None if ours is None or theirs is None else as_dtype(ours, theirs.dtype))
    return outputs
