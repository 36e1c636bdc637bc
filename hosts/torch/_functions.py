"""A Python function for each op, which takes what opmint's own functions take."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, reduce
from inspect import Parameter, Signature
from itertools import accumulate
from numbers import Number
from typing import Any

import numpy
import opmint
import torch
from opmint import ArgumentError, ArgumentTypeError, Param, _context, _dtypes
from opmint._errors import reading_argument
from opmint._functions import BUILT_IN
from opmint._names import exported, python_name

from . import _library
from ._operator import DTYPES, Operator, find

Function = Callable[..., Any]

_OWN_NAMES = ("trace", "wrap")
_NUMBERS = (Number, torch.SymInt, torch.SymFloat, torch.SymBool)
_READY = {"tensor": (torch.Tensor,), "tensors": (), "dtype": (torch.dtype,), "ints": (tuple,)}

_by_name: dict[str, Function] = {}  # a plain lookup, which torch.compile can follow


def _is_tensor(value: object) -> bool:
    return isinstance(value, torch.Tensor) or hasattr(value, "__torch_function__")


def _dtype_for(number: Any, param: Param, dtype: Any) -> Any:
    is_bool = isinstance(number, bool)
    if param.dtype_rule == "bool" or (param.dtype_rule == "value_or_bool" and is_bool):
        return torch.bool
    if param.dtype_rule == "integer":
        return torch.int64
    return torch.promote_types(dtype, torch.float32) if param.dtype_rule == "computed" else dtype


def _fits(number: Any, dtype: Any) -> bool:
    if dtype.is_floating_point or dtype.is_complex:
        return dtype.is_complex or not isinstance(number, complex)
    low, high = (0, 1) if dtype == torch.bool else (torch.iinfo(dtype).min, torch.iinfo(dtype).max)
    return not isinstance(number, complex) and low <= number <= high and number == int(number)


def _as_tensor(op: Operator, values: list[Any], position: int) -> Any:
    """A number takes the dtype of the other inputs."""
    number, param = values[position], op.inputs[position]
    where = f"{op.name}: {op.keywords[position]}"
    if not isinstance(number, _NUMBERS):
        raise ArgumentTypeError(f"{where}: must be a torch.Tensor, not {type(number).__name__}")
    own = [values[i] for i, each in enumerate(op.inputs) if not each.dtype_rule]
    tensors = [value for value in own if isinstance(value, torch.Tensor)]
    dtypes = [tensor.dtype for tensor in tensors] or [
        torch.full((), value).dtype for value in (number, *own) if isinstance(value, _NUMBERS)
    ]
    dtype = _dtype_for(number, param, reduce(torch.promote_types, dtypes))
    if not _fits(number, dtype):
        raise ArgumentError(f"{where}: {number} does not fit {dtype}; use cast")
    devices = [value.device for value in values if isinstance(value, torch.Tensor)]
    return torch.full((), number, dtype=dtype, device=devices[0] if devices else None)


def _as_dtype(op: Operator, value: object, position: int) -> Any:
    if isinstance(value, str) and value in DTYPES:  # the case that torch.compile can follow
        return DTYPES[value]
    with reading_argument(op.name, op.keywords[position]):
        return DTYPES[_dtypes.NAMES[_dtypes.NUMBERS[value] - 1]]


def _bind(op: Operator, args: tuple[Any, ...], keywords: dict[str, Any]) -> list[Any]:
    if len(args) > len(op.keywords):
        count = len(op.keywords)
        raise ArgumentTypeError(f"{op.name}: takes {count} arguments, but got {len(args)}")
    values = [*args, *op.defaults[len(args) :]]
    for keyword, value in keywords.items():
        if keyword not in op.keywords:
            raise ArgumentTypeError(f"{op.name}: has no argument {keyword!r}")
        if (position := op.keywords.index(keyword)) < len(args):
            raise ArgumentTypeError(f"{op.name}: got {keyword!r} twice")
        values[position] = value
    return values


def _as_tensors(op: Operator, value: object, position: int) -> list[Any]:
    if not isinstance(value, list | tuple) or not all(map(_is_tensor, value)):
        where = f"{op.name}: {op.keywords[position]}"
        raise ArgumentTypeError(f"{where}: must be a list or tuple of torch.Tensors")
    return list(value)


def _convert(op: Operator, values: list[Any], position: int) -> Any:
    param, value = op.info.args[position], values[position]
    if value is None and not param.optional:
        raise ArgumentTypeError(f"{op.name}: {op.keywords[position]}: is required")
    if value is None:
        return op.defaults[position]
    if param.type == "tensor":
        return value if _is_tensor(value) else _as_tensor(op, values, position)
    if param.type == "tensors":
        return _as_tensors(op, value, position)
    if param.type == "dtype":
        return _as_dtype(op, value, position)
    if isinstance(value, torch.Tensor) and value.requires_grad:
        raise ArgumentError(
            f"{op.name}: {op.keywords[position]}: requires a gradient, which an attribute cannot "
            "have; make it an input of the op, or detach() it"
        )
    if isinstance(value, torch.Tensor | numpy.ndarray | numpy.generic):
        value = value.tolist()
    if param.type != "ints":
        return value
    return tuple(value) if isinstance(value, list | range) else (value,)


def _ready_classes(param: Param) -> tuple[type, ...]:
    """Those of the values that need no converting."""
    classes = _READY.get(param.type, (int, float))
    return (*classes, type(None)) if param.optional and param.default is None else classes


def _signature(op: Operator) -> Signature:
    optional = [arg.optional for arg in op.info.args] + [True] * op.has_output_mask
    triples = zip(op.keywords, op.defaults, accumulate(optional, max), strict=True)
    kind = Parameter.POSITIONAL_OR_KEYWORD
    return Signature(
        [Parameter(name, kind, default=v if has else Parameter.empty) for name, v, has in triples]
    )


@cache
def _function_of(op: Operator) -> Function:
    call, defaults, count = op.call, op.defaults, len(op.defaults)
    ready = tuple(enumerate(map(_ready_classes, op.info.args)))

    def function(*args: Any, **keywords: Any) -> Any:
        if keywords or len(args) > count:
            values = _bind(op, args, keywords)
        else:
            values = [*args, *defaults[len(args) :]]
        for position, classes in ready:
            if not isinstance(values[position], classes):
                values[position] = _convert(op, values, position)
        return call(*values)

    name = python_name(op.name, _OWN_NAMES)
    # torch.compile counts its compilations by code object.
    function.__code__ = function.__code__.replace(co_name=name)
    function.__name__ = function.__qualname__ = name
    function.__module__ = __package__
    function.__signature__ = _signature(op)  # type: ignore[attr-defined]
    function.__doc__ = f"{op.info.signature}\n\n{op.info.doc}"
    return function


class _BuiltIn:
    def __getattr__(self, name: str) -> Function:
        return _function_of(find(name, True))


built_in = _BuiltIn()  # for this package's own use


def wrap(op: opmint.DefinedOp | Function | str) -> Function:
    """The function on PyTorch's tensors for what `opmint.define` gave, or for an op's name."""
    given = op.name if isinstance(op, opmint.DefinedOp) else op
    if isinstance(given, str):
        return _by_name.get(given) or _by_name[opmint.describe(given).name]
    for name, function in BUILT_IN.items():
        if op is function:
            return _function_of(find(name, True))
    raise ArgumentTypeError(f"wrap: op: must be an opmint op or its name, not {type(op).__name__}")


def export_to(namespace: dict[str, Any]) -> None:
    """Puts a function for each op there, now and whenever a plug-in is loaded."""

    def export_new_ops() -> None:
        for op in _library.register_new_ops():
            function = _by_name[op.info.name] = _function_of(op)
            namespace.setdefault(function.__name__, function)
            if op.info.legacy_name and not op.is_built_in:
                _by_name[op.info.legacy_name] = function

    _context.plugin_listeners.append(export_new_ops)
    export_new_ops()
    namespace["__all__"] = exported(namespace)
