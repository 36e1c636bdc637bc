"""From the ways that Python code spells a dtype to the library's numbers, and to NumPy."""

from __future__ import annotations

from functools import cache
from typing import Any

import ml_dtypes
import numpy

from . import _core
from ._errors import ArgumentError, ArgumentTypeError

NAMES = _core.names()["dtypes"]


def _name_of(spelling: object) -> str:
    if isinstance(spelling, str):
        return spelling.strip().lower()
    if isinstance(spelling, numpy.dtype | type):
        dtype = numpy.dtype(spelling)
        return dtype.name if dtype.isnative else f"{dtype.name} with swapped bytes"
    library, dot, name = str(spelling).partition(".")  # torch.float32, paddle.float32
    if not dot or not library.isidentifier():
        raise ArgumentTypeError(f"must be a dtype or its name, not {type(spelling).__name__}")
    return name.lower()


class _Numbers(dict[object, int]):
    def __missing__(self, spelling: object) -> int:
        name = _name_of(spelling)
        if name not in NAMES:
            raise ArgumentError(f"the dtype {name!r} is not one of {', '.join(NAMES)}")
        self[spelling] = NAMES.index(name) + 1
        return self[spelling]


NUMBERS: dict[object, int] = _Numbers()


@cache
def in_numpy(name: str) -> numpy.dtype[Any]:
    return numpy.dtype(getattr(ml_dtypes, name, name))
