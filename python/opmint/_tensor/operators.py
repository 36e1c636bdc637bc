"""Python's operators, with NumPy's rules for the dtype of a result."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy

from .. import _dtypes
from .._errors import ArgumentTypeError, NoKernelError, reading_argument
from .._extension import core
from .._functions import BUILT_IN

_BOOL, _INTEGER, _FLOAT, _COMPLEX = range(4)
_NUMBER_KINDS = {bool: _BOOL, int: _INTEGER, float: _FLOAT, complex: _COMPLEX}


def _kind(dtype: str) -> int:
    return {"b": _BOOL, "i": _INTEGER, "u": _INTEGER, "c": _COMPLEX}.get(
        _dtypes.to_numpy(dtype).kind, _FLOAT
    )


def _promoted(a: str, b: str) -> str:
    return numpy.promote_types(_dtypes.to_numpy(a), _dtypes.to_numpy(b)).name


def _promoted_for_number(dtype: str, number: complex) -> str:
    """A Python number changes a tensor's dtype only if it is of a higher kind."""
    kind = _NUMBER_KINDS[type(number)]
    if kind <= _kind(dtype):
        return dtype
    if kind == _COMPLEX and _kind(dtype) == _FLOAT:
        return "complex128" if dtype == "float64" else "complex64"
    return numpy.dtype(type(number)).name


def _holds(dtype: str, number: complex) -> bool:
    if _kind(dtype) != _INTEGER:
        return True
    limits = numpy.iinfo(dtype)
    return bool(limits.min <= number.real <= limits.max)


def as_operand(value: Any) -> Any:
    """A Python number or a tensor; None for anything that an operator should leave to its type."""
    if type(value) in _NUMBER_KINDS:
        return value
    if isinstance(value, list | tuple):
        value = numpy.asarray(value)
    if isinstance(value, numpy.generic) or hasattr(value, "__dlpack__"):
        return core.import_tensor(value)
    return next((kind(value) for kind in _NUMBER_KINDS if isinstance(value, kind)), None)


def converted(operand: Any, dtype: str) -> Any:
    is_ready = not isinstance(operand, core.View) or operand.dtype == dtype
    return operand if is_ready else BUILT_IN["cast"](operand, dtype)


@dataclass(frozen=True)
class Operator:
    symbol: str
    ufunc: numpy.ufunc  # for the dtypes that `op` lacks
    op: str | None = None
    attributes: tuple[object, ...] = ()
    divides: bool = False  # so integers give floats
    compares: bool = False

    def _dtype(self, operands: list[Any]) -> str:
        dtype, *others = (each.dtype for each in operands if isinstance(each, core.View))
        for other in others:
            dtype = dtype if other == dtype else _promoted(dtype, other)
        for number in (each for each in operands if not isinstance(each, core.View)):
            dtype = _promoted_for_number(dtype, number)
            if self.compares and not _holds(dtype, number):
                dtype = "float64"
        return "float64" if self.divides and _kind(dtype) < _FLOAT else dtype

    def _by_numpy(self, operands: list[Any], dtype: str) -> Any:
        for each in operands:
            if isinstance(each, core.View) and each.device != "cpu":
                raise NoKernelError(
                    f"{self.symbol}: no op computes it for {dtype} on {each.device}; "
                    "call to('cpu') first"
                )
        with reading_argument(self.symbol, "operands"), numpy.errstate(all="ignore"):
            arrays = (numpy.asarray(each, _dtypes.to_numpy(dtype)) for each in operands)
            return core.import_tensor(numpy.asarray(self.ufunc(*arrays)))

    def _stored(self, result: core.View, out: core.View) -> Any:
        loses_sign = result.dtype.startswith("int") and out.dtype.startswith("uint")
        if loses_sign or _kind(result.dtype) > _kind(out.dtype):
            message = f"{self.symbol}=: the result is {result.dtype}, but the tensor is {out.dtype}"
            raise ArgumentTypeError(f"{message}; use cast")
        return BUILT_IN["cast"](result, out.dtype, out=out)

    def __call__(self, *values: Any, out: core.View | None = None) -> Any:
        with reading_argument(self.symbol, "operand"):
            operands = [as_operand(value) for value in values]
        if any(operand is None for operand in operands):
            return NotImplemented
        dtype = self._dtype(operands)
        if self.op and core.dtype_set(BUILT_IN[self.op], "cpu") >> _dtypes.NUMBERS[dtype] & 1:
            args = [*(converted(operand, dtype) for operand in operands), *self.attributes]
            if out is None or out.dtype == dtype:
                return BUILT_IN[self.op](*args, out=out)
            result = BUILT_IN[self.op](*args)
        else:
            result = self._by_numpy(operands, dtype)
        return result if out is None else self._stored(result, out)


Unary = Callable[[Any], Any]
Binary = Callable[[Any, Any], Any]


def _unary(symbol: str, ufunc: numpy.ufunc, op: str, *attributes: object) -> Unary:
    operator = Operator(symbol, ufunc, op, attributes)
    return lambda self: operator(self)


def _comparison(symbol: str, ufunc: numpy.ufunc, op: str) -> Binary:
    operator = Operator(symbol, ufunc, op, compares=True)
    return lambda self, other: operator(self, other)


def _binary(
    symbol: str, ufunc: numpy.ufunc, op: str | None = None, *, divides: bool = False
) -> tuple[Binary, Binary, Binary]:
    """The plain method, the reflected one and the one that works in place."""
    operator = Operator(symbol, ufunc, op, divides=divides)
    return (
        lambda self, other: operator(self, other),
        lambda self, other: operator(other, self),
        lambda self, other: operator(self, other, out=self),
    )


class Operators:
    """The methods, for the tensor to inherit."""

    __slots__ = ()

    __add__, __radd__, __iadd__ = _binary("+", numpy.add, "add")
    __sub__, __rsub__, __isub__ = _binary("-", numpy.subtract, "subtract")
    __mul__, __rmul__, __imul__ = _binary("*", numpy.multiply, "multiply")
    __truediv__, __rtruediv__, __itruediv__ = _binary("/", numpy.divide, "divide", divides=True)
    __floordiv__, __rfloordiv__, __ifloordiv__ = _binary("//", numpy.floor_divide)
    __mod__, __rmod__, __imod__ = _binary("%", numpy.remainder)
    __pow__, __rpow__, __ipow__ = _binary("**", numpy.power, "elementwise_pow")
    __matmul__, __rmatmul__, __imatmul__ = _binary("@", numpy.matmul, "matmul")
    __and__, __rand__, __iand__ = _binary("&", numpy.bitwise_and, "logical_and")
    __or__, __ror__, __ior__ = _binary("|", numpy.bitwise_or, "logical_or")
    __xor__, __rxor__, __ixor__ = _binary("^", numpy.bitwise_xor)
    __lshift__, __rlshift__, __ilshift__ = _binary("<<", numpy.left_shift)
    __rshift__, __rrshift__, __irshift__ = _binary(">>", numpy.right_shift)

    __neg__ = _unary("-", numpy.negative, "scale", -1, -0.0)  # adding -0 keeps the sign of a zero
    __pos__ = _unary("+", numpy.positive, "scale", 1, -0.0)
    __abs__ = _unary("abs", numpy.absolute, "abs")
    __invert__ = _unary("~", numpy.invert, "logical_not")

    __eq__ = _comparison("==", numpy.equal, "equal")
    __ne__ = _comparison("!=", numpy.not_equal, "not_equal")
    __lt__ = _comparison("<", numpy.less, "less_than")
    __le__ = _comparison("<=", numpy.less_equal, "less_equal")
    __gt__ = _comparison(">", numpy.greater, "greater_than")
    __ge__ = _comparison(">=", numpy.greater_equal, "greater_equal")
