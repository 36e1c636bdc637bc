"""The small languages inside YAML values, as Paddle's dialect has them in full."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..model.diagnostics import SourceError, SourceLocation, quoted, unknown
from ..model.ops import ArgType, Invoke

MAX_LENGTH = 4096

# Each type of the dialect, and what it is here. None can be read, but not generated.
TYPES: dict[str, ArgType | None] = {
    **{kind.spelling: kind for kind in ArgType},
    **{"int": ArgType.INT, "float": ArgType.FLOAT},
    **{"int[]": ArgType.INTS, "int64_t[]": ArgType.INTS},
    **{f"Scalar({held})": ArgType.SCALAR for held in ("int", "int64_t", "float", "double")},
    **dict.fromkeys(("str", "Place", "DataLayout")),
    **{f"{item}[]": None for item in ("Scalar", "bool", "float", "double", "str")},
}

# The keys of the dialect that have keys of their own, and those.
SECTIONS = {
    "infer_meta": ("func", "param", "spmd_rule", "local_shape", "global_shape"),
    "kernel": ("func", "param", "data_type", "backend", "layout"),
    "data_transform": ("skip_transform", "support_trans_dtype"),
}
KEYS = (
    *("args", "output", "optional", "no_need_buffer", "intermediate", "inplace", "view"),
    *("backward", "invoke", "composite", "interfaces", "traits", *SECTIONS),
)


@dataclass(frozen=True)
class Declaration:
    """An argument or an output, as it is written."""

    type: str
    name: str
    default: str = ""
    size: str = ""  # of an output that is a list

    @property
    def holds_tensors(self) -> bool:
        return self.type in ("Tensor", "Tensor[]")

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + (f"={self.default}" if self.default else "")


@dataclass(frozen=True)
class Signature:
    name: str
    args: tuple[Declaration, ...]
    outputs: tuple[Declaration, ...]

    def __str__(self) -> str:
        outputs = ", ".join(f"{output.type}({output.name})" for output in self.outputs)
        return f"{self.name}({', '.join(map(str, self.args))}) -> {outputs}"


def _single_spaced(location: SourceLocation, text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise SourceError(location, f"{quoted(text)} is longer than {MAX_LENGTH} characters")
    return " ".join(text.split())


def _match(location: SourceLocation, pattern: str, text: str, form: str) -> tuple[str, ...]:
    match = re.fullmatch(pattern, _single_spaced(location, text), re.ASCII)
    if not match:
        raise SourceError(location, f"{quoted(text.strip())} is not of the form `{form}`")
    return match.groups("")


def split(text: str) -> list[str]:
    """Splits at the commas that stand outside brackets and strings."""
    parts, depth, start = [], 0, 0
    for token in re.finditer(r'"[^"]*"|[][(){},]', text):
        depth += (token[0] in ("(", "{", "[")) - (token[0] in (")", "}", "]"))
        if token[0] == "," and depth == 0:
            parts.append(text[start : token.start()].strip())
            start = token.end()
    return [*parts, text[start:].strip()] if text.strip() else []


def _argument(location: SourceLocation, text: str) -> Declaration:
    pattern = r"(\w+(?: ?\[ ?\]| ?\( ?\w+ ?\))?) ?\b([^ =]+)(?: ?= ?(.+))?"
    spelling, name, default = _match(location, pattern, text, "Type name[=default]")
    if spelling.replace(" ", "") not in TYPES:
        raise SourceError(location, unknown("argument type", spelling, TYPES))
    return Declaration(spelling.replace(" ", ""), name, default)


def arguments(location: SourceLocation, text: str) -> tuple[Declaration, ...]:
    (inside,) = _match(location, r"\((.*)\)", text, "(Type name, ...)")
    return tuple(_argument(location, part) for part in split(inside))


def _output(location: SourceLocation, text: str) -> Declaration:
    pattern = r"Tensor( ?\[ ?\])?(?: ?\( ?([^ ()]+) ?\))?(?(1)(?: ?\{(.+)\})?)"
    is_list, name, size = _match(location, pattern, text, "Tensor(name)")
    return Declaration("Tensor[]" if is_list else "Tensor", name or "out", size=size.strip())


def outputs(location: SourceLocation, text: str) -> tuple[Declaration, ...]:
    return tuple(_output(location, part) for part in split(_single_spaced(location, text)) or [""])


def signature(location: SourceLocation, text: str) -> Signature:
    form = "op (Type name, ...) -> Tensor(name), ..."
    name, args, results = _match(location, r"(\w+) ?(\(.*\)) ?-> ?(.+)", text, form)
    return Signature(name, arguments(location, args), outputs(location, results))


def call(location: SourceLocation, text: str) -> Invoke:
    target, args = _match(location, r"(\w+) ?\((.*)\)", text, "op(argument, ...)")
    return Invoke(location, target, tuple(split(args)))


def pairs(location: SourceLocation, text: str) -> tuple[tuple[str, str], ...]:
    pattern, form = r"\( ?(\w+) ?-> ?(\w+) ?\)", "(input -> output)"
    found = (
        _match(location, pattern, part, form) for part in split(_single_spaced(location, text))
    )
    return tuple((source, target) for source, target in found)


def kernels(location: SourceLocation, text: str) -> dict[str, frozenset[str]]:
    """From `a {dense -> dense}, b {sparse_coo -> dense}`, the kinds of tensor that each takes."""
    one = r"(\w+\b)(?: ?\{([\w ,]*->[\w ,]*)\})?"
    form = "kernel {dense, ... -> dense}, ..."
    _match(location, rf"{one}(?:(?: ?, ?|(?<=\}}) ?){one})*", text, form)
    found = re.findall(one, _single_spaced(location, text), re.ASCII)
    return {name: frozenset(re.findall(r"\w+", kinds)) for name, kinds in found}
