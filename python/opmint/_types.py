"""What the functions accept, for type checkers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias, TypeVar

import numpy


class SupportsDLPack(Protocol):
    @property
    def __dlpack__(self) -> Any: ...


TensorLike: TypeAlias = SupportsDLPack | numpy.generic
Operand: TypeAlias = TensorLike | complex
Tensors: TypeAlias = Sequence[TensorLike]
Ints: TypeAlias = SupportsIndex | Sequence[SupportsIndex]
DtypeLike: TypeAlias = object  # a name, or a dtype of NumPy, PyTorch or Paddle
Out = TypeVar("Out", bound=SupportsDLPack | tuple[Any, ...] | list[Any])
