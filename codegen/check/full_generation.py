"""The generation `full`, whose list is not written but follows from the device kernels."""

from __future__ import annotations

import re
from dataclasses import replace

from ..model.diagnostics import SourceError, SourceLocation
from ..model.dtypes import Dtype
from ..model.ops import Generation, ListEntry, Op, Registry
from ..read.impls import Definition, ImplIndex, code_of
from . import kernels
from .kernels import Kernel
from .shape_rules import ShapeRule

NAME = "full"


def is_written(registry: Registry) -> bool:
    """A list that is written under the name is a generation like any other."""
    return any(each.name == NAME and each.is_written for each in registry.generations)


def _device_impl(op: Op, kernel: Kernel, rule: ShapeRule, impls: ImplIndex) -> Definition | None:
    """No list has asked for it, so one that is missing or does not fit is no fault."""
    if not (impl := kernel.impl):
        return None
    try:
        device = kernels.device_impl(
            op.location, op, impl, rule, impls.user_folder, is_loop=kernel.is_loop
        )
    except SourceError:
        return None
    # A built-in device impl says nothing of what a project's CPU kernel of its name computes.
    return None if impl.cpu.file.is_own and not device.file.is_own else device


def _is_conditional(definition: Definition) -> bool:
    above = "\n".join(code_of(definition.file.path).splitlines()[: definition.location.line])
    return len(re.findall(r"(?m)^\s*#\s*if", above)) > len(re.findall(r"(?m)^\s*#\s*endif", above))


def _dtypes_of_own_impl(
    registry: Registry, op: Op, kernel: Kernel, device: Definition
) -> tuple[Dtype, ...]:
    """OpenCL code that is right for real numbers compiles for complex ones too, but multiplies them
    part by part; and a function under an #if may not exist for every kind of dtype. So there, a
    kind is taken only if a written list has it."""
    rows = (row for each in registry.generations for row in each.entries)
    kinds = {
        dtype.category
        for row in rows
        if (named := registry.by_any_name.get(row.name)) and registry.resolve(named) is op
        for dtype in row.dtypes
    }
    if not (kernel.is_loop and _is_conditional(device)):
        kinds |= {"bool", "int", "float"}
    return tuple(dtype for dtype in op.dtypes if kernel.by_size or dtype.category in kinds)


def add(
    registry: Registry,
    op_kernels: dict[str, Kernel],
    rules: dict[str, ShapeRule],
    impls: ImplIndex,
) -> tuple[Registry, list[Definition]]:
    """The registry with `full` as its last generation, and the device impls that this needs."""
    entries, used = [], []
    for name, kernel in op_kernels.items():
        op = registry.ops[name]
        dtypes = op.dtypes
        if kernel.impl:
            if not (device := _device_impl(op, kernel, rules[name], impls)):
                continue
            if device.file.is_own:
                dtypes = _dtypes_of_own_impl(registry, op, kernel, device)
            used += [device] if dtypes else []
        if dtypes:
            entries.append(ListEntry(op.location, name, dtypes))
    full = Generation(SourceLocation(NAME, 1), NAME, tuple(entries), is_written=False)
    return replace(registry, generations=(*registry.generations, full)), used
