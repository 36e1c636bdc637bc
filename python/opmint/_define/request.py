"""The arguments of `define`, checked and reduced to plain data."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy

from .. import _dtypes
from .._errors import ArgumentError, ArgumentTypeError, reading_argument

DEFAULT_NAME = "fused"
MAX_NAME_LENGTH = 32  # which leaves room for the hash and for `_quintuple_grad`

_TYPES = {bool: "bool", int: "int64_t", float: "double", list: "IntArray", tuple: "IntArray"}
_NOT_FOR_FORMULAS = ("backward", "backward_op", "forward", "invoke", "kernel")


def _identifier(name: object) -> str:
    if not isinstance(name, str):
        raise ArgumentTypeError(f"a name must be a string, not {type(name).__name__}")
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise ArgumentError(
            f"{name!r} must be lower-case letters, digits and underscores, starting with a letter"
        )
    return name


def _words(value: Any) -> list[Any]:
    if isinstance(value, str):
        return value.replace(",", " ").split()
    return list(value) if isinstance(value, list | tuple) else [value]


def _plain(value: Any) -> Any:
    """As YAML and JSON can both hold it."""
    if isinstance(value, numpy.generic):
        value = value.item()
    if isinstance(value, Mapping):
        return {_identifier(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    for kind in (bool, int, float, str):
        if isinstance(value, kind):
            return kind(value)
    raise ArgumentTypeError(f"cannot hold a value of the type {type(value).__name__}")


def _declaration(name: str, default: Any) -> str:
    if isinstance(default, type) and default in _TYPES:
        return f"{_TYPES[default]} {name}"
    value = _plain(default) if isinstance(default, (*_TYPES, numpy.generic)) else None
    if type(value) in (bool, int, float):
        return f"{_TYPES[type(value)]} {name}={str(value).lower()}"
    if isinstance(value, list) and all(type(item) is int for item in value):
        return f"IntArray {name}={{{', '.join(map(str, value))}}}"
    raise ArgumentTypeError(
        f"the default of {name} must be a bool, an int, a float or a list of ints, not "
        f"{default!r}; a tensor goes in `inputs`"
    )


def _dtype_name(dtype: object) -> str:
    """A string may be a group, which the generator knows."""
    return dtype if isinstance(dtype, str) else _dtypes.NAMES[_dtypes.NUMBERS[dtype] - 1]


def _value(key: str, value: Any) -> Any:
    if key in _NOT_FOR_FORMULAS:
        raise ArgumentError("is not for a formula; `derive` gives it gradients")
    if key == "dtypes":
        return [_dtype_name(dtype) for dtype in _words(value)]
    if key != "formula":
        return _plain(value)
    if not isinstance(value, str):
        raise ArgumentTypeError(f"must be a string, not {type(value).__name__}")
    return textwrap.dedent(value.replace("\r\n", "\n")).strip()


def _name(name: object) -> str:
    checked = _identifier(name)
    if len(checked) > MAX_NAME_LENGTH:
        raise ArgumentError(f"is longer than {MAX_NAME_LENGTH} characters")
    return checked


@dataclass(frozen=True)
class Request:
    keys: dict[str, Any]  # of the YAML entry
    inputs: list[str] | None
    attributes: dict[str, str]  # the declaration of each

    @property
    def name(self) -> str:
        return str(self.keys["op"])

    @staticmethod
    def of(name: Any, inputs: Any, attrs: Any, outputs: Any, given: dict[str, Any]) -> Request:
        shorthands = {"op": name, "args": inputs or attrs, "output": outputs}
        for key, others in (("op", "name"), ("args", "inputs or attrs"), ("output", "outputs")):
            if shorthands[key] is not None and key in given:
                raise ArgumentTypeError(f"define: give {key} or {others}, but not both")
        with reading_argument("define", "name"):
            keys: dict[str, Any] = {"op": _name(given.get("op", name or DEFAULT_NAME))}
        with reading_argument("define", "outputs"):
            if outputs is not None:
                keys["output"] = ", ".join(f"Tensor({_identifier(n)})" for n in _words(outputs))
        for key, value in given.items():
            is_absent = key != "formula" and (value is None or (key == "derive" and not value))
            with reading_argument("define", key):
                keys |= {} if is_absent else {key: _value(key, value)}
        with reading_argument("define", "inputs"):
            names = None if inputs is None else [_identifier(each) for each in _words(inputs)]
        with reading_argument("define", "attrs"):
            if not isinstance(attrs or {}, Mapping):
                raise ArgumentTypeError("must map each name to its default, as in {'a': 1.0}")
            attributes = {_identifier(n): _declaration(n, d) for n, d in (attrs or {}).items()}
        return Request(keys, names, attributes)
