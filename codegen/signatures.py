"""Declarations into parameters, where they are of a kind that can be generated."""

from __future__ import annotations

from itertools import pairwise

from . import names, syntax
from .constants import constant
from .faults import Fault, Place, unsupported
from .model import Forward, Param
from .syntax import Declaration


def _param(place: Place, role: str, declared: Declaration) -> Param:
    kind = syntax.TYPES[declared.type]
    name = names.identifier(place, f"the {role} name", declared.name)
    if kind is None:
        raise unsupported(place, f"the type {declared.type} of the {role} '{name}'")
    return Param(name, kind, constant(place, kind, declared.default) if declared.default else None)


def _arguments(place: Place, declared: tuple[Declaration, ...]) -> tuple[Param, ...]:
    params = tuple(_param(place, "argument", each) for each in declared)
    for before, param in pairwise(params):
        if param.is_tensor and not before.is_tensor:
            raise Fault(place, f"the tensor '{param.name}' must come before every attribute")
    return params


def _outputs(place: Place, declared: tuple[Declaration, ...]) -> tuple[Param, ...]:
    return tuple(_param(place, "output", each) for each in declared)


def arguments(place: Place, text: str) -> tuple[Param, ...]:
    return _arguments(place, syntax.arguments(place, text))


def outputs(place: Place, text: str) -> tuple[Param, ...]:
    return _outputs(place, syntax.outputs(place, text))


def forward(place: Place, text: str) -> Forward:
    line = syntax.signature(place, text)
    return Forward(place, line.name, _arguments(place, line.args), _outputs(place, line.outputs))
