"""Declarations into parameters, where they are of a kind that can be generated."""

from __future__ import annotations

from itertools import pairwise

from ..model.diagnostics import SourceError, SourceLocation, unsupported
from ..model.ops import ForwardSignature, Param
from . import names, syntax
from .constants import constant
from .syntax import Declaration


def _param(location: SourceLocation, role: str, declared: Declaration) -> Param:
    kind = syntax.TYPES[declared.type]
    name = names.identifier(location, f"the {role} name", declared.name)
    if kind is None:
        raise unsupported(location, f"the type {declared.type} of the {role} '{name}'")
    default = constant(location, kind, declared.default) if declared.default else None
    return Param(name, kind, default, length=declared.size.replace(" ", ""))


def _arguments(location: SourceLocation, declared: tuple[Declaration, ...]) -> tuple[Param, ...]:
    params = tuple(_param(location, "argument", each) for each in declared)
    for before, param in pairwise(params):
        if param.is_tensor and not before.is_tensor:
            raise SourceError(
                location, f"the tensor '{param.name}' must come before every attribute"
            )
    return params


def _outputs(location: SourceLocation, declared: tuple[Declaration, ...]) -> tuple[Param, ...]:
    return tuple(_param(location, "output", each) for each in declared)


def arguments(location: SourceLocation, text: str) -> tuple[Param, ...]:
    return _arguments(location, syntax.arguments(location, text))


def outputs(location: SourceLocation, text: str) -> tuple[Param, ...]:
    return _outputs(location, syntax.outputs(location, text))


def forward(location: SourceLocation, text: str) -> ForwardSignature:
    line = syntax.signature(location, text)
    return ForwardSignature(
        location, line.name, _arguments(location, line.args), _outputs(location, line.outputs)
    )
