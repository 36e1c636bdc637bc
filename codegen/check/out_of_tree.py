"""Checks another project's ops beside the built-in ones."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from ..model.diagnostics import Diagnostics, SourceLocation, unknown
from ..model.ops import Generation, ListEntry, Op, Registry
from ..read.impls import ImplIndex, code_of
from ..read.load import load
from . import resolve
from .checker import CheckedRegistry, check

BUILT_IN_FILES = ("ops.yaml", "backward.yaml", "xpu_op_list.yaml")


def _outline(op: Op) -> tuple[object, ...]:
    return (*(arg.type for arg in op.args), len(op.outputs))


def _check_names(op: Op, built_in: Registry, overrides: bool, diagnostics: Diagnostics) -> None:
    if op.name == "table":
        diagnostics.error(
            op.location, "the op name 'table' collides with the name of the table of ops"
        )
    for key, name in (("op", op.name), ("legacy_name", op.legacy_name)):
        other = built_in.by_any_name.get(name or "")
        if not other:
            continue
        if not overrides or other.name != op.name:
            advice = "rename it"
            if key == "op":
                renamed = "" if other.name == op.name else f"call it {other.name} and "
                advice += f", or {renamed}name {other.name} under OVERRIDE"
            message = (
                f"repeated op name '{name}'; {other.name} at {other.location} has it too; {advice}"
            )
            diagnostics.error(op.location_of(key), message)
        elif _outline(op) != _outline(other):
            message = (
                f"an override must take and give what {other.signature} at {other.location} does"
            )
            diagnostics.error(op.location_of("args"), message)


def _own_rows(
    generation: Generation, own: Registry, built_in: Registry, diagnostics: Diagnostics
) -> Generation:
    known = [each.name for each in built_in.generations]
    if generation.name not in known:
        diagnostics.error(generation.location, unknown("generation", generation.name, known))
    entries = []
    for entry in generation.entries:
        op = own.by_any_name.get(entry.name)
        if op and op.invoke and op.invoke.target in built_in.ops:
            message = f"{entry.name} runs wherever {op.invoke.target} does; remove this row"
            diagnostics.error(entry.location, message)
        elif not op and entry.name in built_in.by_any_name:
            diagnostics.error(
                entry.location, f"{entry.name} is built in, so only opmint's own list can have it"
            )
        else:
            entries.append(entry)
    return replace(generation, entries=tuple(entries))


def _has_device_twin(checked: CheckedRegistry, entry: ListEntry, diagnostics: Diagnostics) -> bool:
    """A built-in device impl says nothing of what a project's CPU kernel of its name computes."""
    registry, impls = checked.registry, checked.impls
    kernel = checked.kernels.get(registry.resolve(registry.by_any_name[entry.name]).name)
    if not kernel or not impls.is_own(impls.kernels[kernel.name]):
        return True
    if impls.is_own((impls.device_loops if kernel.is_loop else impls.launchers)[kernel.name]):
        return True
    lacking = f"{'element' if kernel.is_loop else 'launch'}_{kernel.name}"
    message = f"{entry.name} has a CPU kernel of its own, but {impls.home}/xpu/ lacks {lacking}"
    diagnostics.warning(entry.location, f"{message}, so it falls back to the CPU")
    return False


def _without_unmatched_rows(checked: CheckedRegistry, diagnostics: Diagnostics) -> CheckedRegistry:
    generations = tuple(
        replace(
            each,
            entries=tuple(r for r in each.entries if _has_device_twin(checked, r, diagnostics)),
        )
        for each in checked.registry.generations
    )
    return replace(checked, registry=replace(checked.registry, generations=generations))


def _warn_of_includes(impl: Path, diagnostics: Diagnostics) -> None:
    for path in impl.glob("xpu/*.cl"):
        for number, line in enumerate(code_of(path).splitlines(), 1):
            if re.match(r"\s*#\s*include", line):
                message = "a device sees only this file's own text, so #include has no effect"
                diagnostics.warning(SourceLocation(str(path), number), message)


def check_out_of_tree(
    root: Path, files: list[Path], impl: Path, overrides: Collection[str], diagnostics: Diagnostics
) -> CheckedRegistry | None:
    """`root` holds opmint's YAML and impls."""
    built_in, own = (
        load([root / name for name in BUILT_IN_FILES], diagnostics),
        load(files, diagnostics),
    )
    if not built_in or not own:
        return None
    built_in = check(built_in, ImplIndex(root), diagnostics, whole=True).registry
    named = resolve.add_derived(own, Diagnostics())
    start = SourceLocation(str(files[0]), 1)
    if not named.ops and not diagnostics.has_errors:
        diagnostics.error(start, "the files define no op")
    for name in set(overrides) - named.ops.keys() - own.broken:
        diagnostics.error(start, f"OVERRIDE: {unknown('op', name, named.ops)}")
    for op in named.ops.values():
        _check_names(op, built_in, op.name in overrides, diagnostics)
    generations = tuple(_own_rows(each, named, built_in, diagnostics) for each in own.generations)
    own = replace(own, generations=generations)
    checked = check(own, ImplIndex(root, impl), diagnostics, whole=True, built_in=built_in)
    _warn_of_includes(impl, diagnostics)
    return None if diagnostics.has_errors else _without_unmatched_rows(checked, diagnostics)
