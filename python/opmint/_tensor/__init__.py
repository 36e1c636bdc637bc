"""The tensor, the ways to make one, and its export to NumPy and through DLPack."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, cast

import numpy

from .. import _dtypes
from .._errors import (
    ArgumentError,
    ArgumentTypeError,
    CopyNeededError,
    ExportError,
    checked_name,
    reading_argument,
)
from .._extension import core
from .._functions import BUILT_IN
from .._types import DtypeLike, Ints, TensorLike
from .indexing import subscript
from .operators import Operators, as_operand, converted

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_DLPACK_CPU = (1, 0)
_DLPACK_OTHER_DEVICE = (12, 0)


class Tensor(core.View, Operators):
    """A view of memory on the CPU or a device. Ops, `from_dlpack` and `empty` make one."""

    __slots__ = ("__weakref__",)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def T(self) -> Tensor:
        """A view with the axes in reverse order."""
        perm = range(self.ndim)[::-1]
        return cast(Tensor, core.derive_view("view_transpose", self, ("perm", perm)))

    def to(self, device: str, *, copy: bool = False) -> Tensor:
        """This tensor if it is on `device` and `copy` is false; else a row-major copy there."""
        if checked_name("to", "device", device).removesuffix(":0") == self.device and not copy:
            return self
        target = core.allocate(self.shape, _dtypes.NUMBERS[self.dtype], device)
        return cast(Tensor, core.copy(self, target))

    def numpy(self) -> NDArray[Any]:
        """An array that shares this CPU tensor's memory, and keeps it alive."""
        if self.device != "cpu":
            raise ExportError(f"the tensor is on {self.device}; call to('cpu') first")
        dtype = _dtypes.to_numpy(self.dtype)
        if not self.size:
            empty_array = numpy.empty(self.shape, dtype)
            empty_array.flags.writeable = not self.readonly
            return empty_array
        interface = {
            "version": 3,
            "data": (self._address, self.readonly),
            "typestr": f"|V{dtype.itemsize}",
            "shape": self.shape,
            "strides": tuple(stride * dtype.itemsize for stride in self.strides),
        }
        return numpy.asarray(SimpleNamespace(__array_interface__=interface, owner=self)).view(dtype)

    def tolist(self) -> Any:
        return self.to("cpu").numpy().tolist()

    def item(self) -> Any:
        if self.size != 1:
            raise ArgumentError(f"a tensor of shape {self.shape} is not one value")
        return self.to("cpu").numpy().item()

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __index__(self) -> int:
        return operator.index(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec else repr(self)

    def __len__(self) -> int:
        if not self.shape:
            raise ArgumentTypeError("a 0-d tensor has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self[index] for index in range(len(self)))

    def __contains__(self, value: object) -> bool:
        equal = self == value
        return isinstance(equal, Tensor) and bool(BUILT_IN["any"](equal))

    def __getitem__(self, key: Any) -> Tensor:
        return cast(Tensor, subscript(self, key))

    def __setitem__(self, key: Any, value: Any) -> None:
        target = self[key]
        with reading_argument("[]=", "value"):
            if (source := as_operand(value)) is None:
                raise ArgumentTypeError(f"must be a tensor or a number, not {type(value).__name__}")
        if isinstance(source, Tensor):
            source = source.to(self.device)
        BUILT_IN["expand_as"](converted(source, self.dtype), target, out=target)

    __hash__ = object.__hash__

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy:
            return numpy.array(self.to("cpu").numpy(), dtype)
        if copy is False and self.device != "cpu":
            raise CopyNeededError(f"the tensor is on {self.device}; call to('cpu') first")
        if (
            copy is False
            and dtype is not None
            and numpy.dtype(dtype) != _dtypes.to_numpy(self.dtype)
        ):
            raise CopyNeededError(f"a {self.dtype} tensor cannot become {dtype} without a copy")
        return numpy.asarray(self.numpy(), dtype)

    def __dlpack_device__(self) -> tuple[int, int]:
        return _DLPACK_CPU if self.device == "cpu" else _DLPACK_OTHER_DEVICE

    def __dlpack__(
        self,
        *,
        stream: object = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Shares the memory. What a consumer cannot take safely is copied, if `copy` allows."""
        # PyTorch names no device even when its caller does, so none means the CPU too.
        if stream not in (None, -1) or tuple(dl_device or _DLPACK_CPU) != _DLPACK_CPU:
            raise ExportError(f"a tensor on {self.device} can be exported only to the CPU")
        versioned = max_version is not None and max_version[0] >= 1
        reason = self._why_not_shareable(versioned)
        if reason and copy is False:
            raise ExportError(f"the tensor {reason}, so it cannot be exported without a copy")
        is_copy = bool(reason or copy)
        return core.export_tensor(self.to("cpu", copy=is_copy), versioned, is_copy)

    def _why_not_shareable(self, versioned: bool) -> str | None:
        if self.device != "cpu":
            return f"is on {self.device}"
        if any(step < 0 and size > 1 for size, step in zip(self.shape, self.strides, strict=True)):
            return "has a negative stride"
        if self.readonly and not versioned:
            return "is read-only, which this consumer's DLPack cannot say"
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.to("cpu").numpy(), self.device)

    def __repr__(self) -> str:
        opening = "opmint.Tensor("
        array = self.to("cpu").numpy()
        values = numpy.array2string(array, separator=", ", prefix=opening)
        details = f"shape={self.shape}, dtype={self.dtype}, device={self.device}"
        return f"{opening}{values}, {details}{', read-only' * self.readonly})"


def _unpickle(array: NDArray[Any], device: str) -> Tensor:
    return from_dlpack(array).to(device, copy=True)


def from_dlpack(x: TensorLike, /) -> Tensor:
    """A tensor that shares the memory of a NumPy array, a DLPack producer or a capsule."""
    with reading_argument("from_dlpack", "x"):
        return cast(Tensor, core.import_tensor(x))


def empty(shape: Ints, dtype: DtypeLike = "float32", device: str = "cpu") -> Tensor:
    """A new, uninitialised, row-major tensor."""
    with reading_argument("empty", "dtype"):
        number = _dtypes.NUMBERS[dtype]
    checked_name("empty", "device", device)
    with reading_argument("empty", "shape and device"):
        return cast(Tensor, core.allocate(shape, number, device))


core.set_tensor_class(Tensor)
