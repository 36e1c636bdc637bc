"""An op's samples as the table that the command and the tests read."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.ops import Constant, Param, SampleArg, SampleTensor
from . import c_text
from .translation_unit import TranslationUnit


@dataclass(frozen=True)
class SampleTable:
    name: str
    index: int  # of the op in its registry
    rows: list[list[str]]  # the initialisers of each sample's arguments


def _tensor(value: SampleTensor) -> str:
    dtype = value.dtype.constant if value.dtype else "0"
    return f"SHAPED({dtype}, {len(value.shape)}, {', '.join(map(str, value.shape or [0]))})"


def _argument(arg: Param, value: SampleArg) -> str:
    if isinstance(value, Constant):
        return c_text.argument(value)
    if value is None:
        return f"ABSENT({arg.type.name})"
    if isinstance(value, tuple):
        return f"TENSORS({len(value)}, {', '.join(map(_tensor, value))})"
    return f"TENSOR({_tensor(value)})"


def tables(translation_unit: TranslationUnit) -> list[SampleTable]:
    return [
        SampleTable(op.name, index, [list(map(_argument, op.args, row)) for row in op.samples])
        for index, op in enumerate(translation_unit.checked.registry.ops.values())
        if op.samples
    ]
