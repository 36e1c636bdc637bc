"""The small languages inside YAML values: arguments, outputs, constants and calls."""

from __future__ import annotations

import math
import re
from itertools import pairwise

from . import names
from .dtypes import DTYPES
from .faults import Fault, Place, quoted, unknown
from .model import ArgType, Constant, Forward, Invoke, Param

MAX_LENGTH = 4096

_TYPES = {kind.spelling: kind for kind in ArgType} | {
    "int": ArgType.INT,
    "float": ArgType.FLOAT,
    "int[]": ArgType.INTS,
    "int64_t[]": ArgType.INTS,
    **{f"Scalar({held})": ArgType.SCALAR for held in ("int", "int64_t", "float", "double")},
}


def _match(place: Place, pattern: str, text: str, form: str) -> tuple[str, ...]:
    if len(text) > MAX_LENGTH:
        raise Fault(place, f"{quoted(text)} is longer than {MAX_LENGTH} characters")
    match = re.fullmatch(pattern, " ".join(text.split()), re.ASCII)
    if not match:
        raise Fault(place, f"{quoted(text.strip())} is not of the form `{form}`")
    return match.groups("")


def split(text: str) -> list[str]:
    """Splits at the commas that stand outside brackets."""
    parts, depth, start = [], 0, 0
    for position, character in enumerate(text):
        depth += (character in "({[") - (character in ")}]")
        if character == "," and depth == 0:
            parts.append(text[start:position].strip())
            start = position + 1
    return [*parts, text[start:].strip()] if text.strip() else []


def _integer(place: Place, text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,19}", text) or not -(2**63) <= int(text) < 2**63:
        raise Fault(place, f"{quoted(text)} is not a 64-bit integer")
    return int(text)


def _real(place: Place, text: str) -> float:
    number = re.fullmatch(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)f?", text, re.ASCII)
    if not number or not math.isfinite(float(number[1])):
        raise Fault(place, f"{quoted(text)} is not a finite number")
    return float(number[1])


def constant(place: Place, kind: ArgType, text: str) -> Constant:
    if kind is ArgType.BOOL:
        if text.lower() not in ("true", "false"):
            raise Fault(place, f"{quoted(text)} is not true or false")
        return Constant(kind, text.lower() == "true", text.lower())
    if kind is ArgType.INT or (kind is ArgType.SCALAR and re.fullmatch(r"[-+]?\d+", text)):
        return Constant(kind, _integer(place, text), text)
    if kind in (ArgType.FLOAT, ArgType.SCALAR):
        return Constant(kind, _real(place, text), text)
    if kind is ArgType.INTS:
        items = split(text[1:-1]) if text[:1] + text[-1:] in ("{}", "[]") else [text]
        values = tuple(_integer(place, item) for item in items)
        return Constant(kind, values, "{" + ", ".join(map(str, values)) + "}")
    if kind is ArgType.DTYPE:
        name = text.removeprefix("DataType::").lower()
        if name not in DTYPES and name not in ("undefined", "none"):
            raise Fault(place, unknown("dtype", name, DTYPES))
        return Constant(kind, DTYPES.get(name), name if name in DTYPES else "none")
    raise Fault(place, f"a Tensor cannot be the constant {quoted(text)}")


def _argument(place: Place, text: str) -> Param:
    pattern = r"(\w+(?: ?\[ ?\]| ?\( ?\w+ ?\))?) ?\b([^ =]+)(?: ?= ?(.+))?"
    spelling, name, default = _match(place, pattern, text, "Type name[=default]")
    kind = _TYPES.get(spelling.replace(" ", ""))
    if kind is None:
        raise Fault(place, unknown("argument type", spelling, _TYPES))
    names.identifier(place, "the argument name", name)
    return Param(name, kind, constant(place, kind, default) if default else None)


def arguments(place: Place, text: str) -> tuple[Param, ...]:
    (inside,) = _match(place, r"\((.*)\)", text, "(Type name, ...)")
    params = tuple(_argument(place, part) for part in split(inside))
    for before, param in pairwise(params):
        if param.is_tensor and not before.is_tensor:
            raise Fault(place, f"the tensor '{param.name}' must come before every attribute")
    return params


def outputs(place: Place, text: str) -> tuple[Param, ...]:
    found = [
        _match(place, r"Tensor(?: ?\( ?([^ ()]+) ?\))?", part, "Tensor(name)")[0] or "out"
        for part in split(text) or [""]
    ]
    return tuple(Param(names.identifier(place, "the output name", name)) for name in found)


def forward(place: Place, text: str) -> Forward:
    form = "op (Type name, ...) -> Tensor(name), ..."
    name, args, results = _match(place, r"(\w+) ?(\(.*\)) ?-> ?(.+)", text, form)
    return Forward(place, name, arguments(place, args), outputs(place, results))


def invoke(place: Place, text: str) -> Invoke:
    target, args = _match(place, r"(\w+) ?\((.*)\)", text, "op(argument, ...)")
    return Invoke(place, target, tuple(split(args)))


def inplace(place: Place, text: str) -> tuple[tuple[str, str], ...]:
    pattern, form = r"\( ?(\w+) ?-> ?(\w+) ?\)", "(input -> output)"
    pairs = (_match(place, pattern, part, form) for part in split(text))
    return tuple((source, target) for source, target in pairs)
