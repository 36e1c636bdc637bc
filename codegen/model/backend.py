"""The op lists of a backend that is not opmint's own, and what it states of its accuracy."""

from __future__ import annotations

from dataclasses import dataclass

from .diagnostics import SourceLocation
from .dtypes import Dtype
from .ops import Generation

DIFFERENCES = ("nan", "infinity", "signed_zero", "subnormal", "out_of_range")  # opmint_difference


@dataclass(frozen=True)
class StatedAccuracy:
    location: SourceLocation
    generation: str
    op: str
    dtypes: tuple[Dtype, ...]
    ulps: float
    absolute: float
    differs_at: tuple[str, ...]
    note: str | None


@dataclass(frozen=True)
class BackendLists:
    name: str
    op_set: int
    generations: tuple[Generation, ...]
    accuracy: tuple[StatedAccuracy, ...]
