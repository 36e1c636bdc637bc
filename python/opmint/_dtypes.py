"""From the ways that Python code names a dtype to the library's numbers, and to NumPy."""

from __future__ import annotations

from functools import cache
from typing import Any

import ml_dtypes
import numpy

from ._errors import ArgumentError, ArgumentTypeError
from ._extension import core

NAMES = core.names()["dtypes"]


def _name_of(dtype_like: object) -> str:
    if isinstance(dtype_like, str):
        return dtype_like.strip().lower()
    if isinstance(dtype_like, numpy.dtype | type):
        dtype = numpy.dtype(dtype_like)
        return dtype.name if dtype.isnative else f"{dtype.name} with swapped bytes"
    library, dot, name = str(dtype_like).partition(".")  # torch.float32, paddle.float32
    if not dot or not library.isidentifier():
        raise ArgumentTypeError(f"must be a dtype or its name, not {type(dtype_like).__name__}")
    return name.lower()


class _Numbers(dict[object, int]):
    def __missing__(self, dtype_like: object) -> int:
        name = _name_of(dtype_like)
        if name not in NAMES:
            raise ArgumentError(f"the dtype {name!r} is not one of {', '.join(NAMES)}")
        self[dtype_like] = NAMES.index(name) + 1
        return self[dtype_like]


NUMBERS: dict[object, int] = _Numbers()
core.set_dtype_numbers(NUMBERS)


@cache
def to_numpy(name: str) -> numpy.dtype[Any]:
    return numpy.dtype(getattr(ml_dtypes, name, name))
