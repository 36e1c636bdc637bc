"""Checks another project's ops beside the built-in ones."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from .check import Checked, check
from .faults import Faults, Place, unknown
from .formula import resolve
from .load import load
from .model import Generation, Op, Registry, Row
from .sources import Sources, code_of

BUILT_IN_FILES = ("ops.yaml", "backward.yaml", "xpu_op_list.yaml")


def _outline(op: Op) -> tuple[object, ...]:
    return (*(arg.type for arg in op.args), len(op.outputs))


def _check_names(op: Op, built_in: Registry, overrides: bool, faults: Faults) -> None:
    if op.name == "table":
        faults.add(op.place, "the op name 'table' collides with the name of the table of ops")
    for key, name in (("op", op.name), ("legacy_name", op.legacy_name)):
        other = built_in.by_any_name.get(name or "")
        if not other:
            continue
        if not overrides or other.name != op.name:
            advice = "rename it"
            if key == "op":
                renamed = "" if other.name == op.name else f"call it {other.name} and "
                advice += f", or {renamed}name {other.name} under OVERRIDE"
            cause = f"repeated op name '{name}'; {other.name} at {other.place} has it too; {advice}"
            faults.add(op.place_of(key), cause)
        elif _outline(op) != _outline(other):
            cause = f"an override must take and give what {other.signature} at {other.place} does"
            faults.add(op.place_of("args"), cause)


def _own_rows(
    generation: Generation, own: Registry, built_in: Registry, faults: Faults
) -> Generation:
    known = [each.name for each in built_in.generations]
    if generation.name not in known:
        faults.add(generation.place, unknown("generation", generation.name, known))
    rows = []
    for row in generation.rows:
        op = own.by_any_name.get(row.name)
        if op and op.invoke and op.invoke.target in built_in.ops:
            cause = f"{row.name} runs wherever {op.invoke.target} does; remove this row"
            faults.add(row.place, cause)
        elif not op and row.name in built_in.by_any_name:
            faults.add(row.place, f"{row.name} is built in, so only opmint's own list can have it")
        else:
            rows.append(row)
    return replace(generation, rows=tuple(rows))


def _has_device_twin(checked: Checked, row: Row, faults: Faults) -> bool:
    """A built-in device impl says nothing of what a project's CPU kernel of its name computes."""
    registry, sources = checked.registry, checked.sources
    kernel = checked.kernels.get(registry.resolve(registry.by_any_name[row.name]).name)
    if not kernel or not sources.is_own(sources.kernels[kernel.name]):
        return True
    if sources.is_own((sources.device_loops if kernel.is_loop else sources.launchers)[kernel.name]):
        return True
    lacking = f"{'element' if kernel.is_loop else 'launch'}_{kernel.name}"
    cause = f"{row.name} has a CPU kernel of its own, but {sources.home}/xpu/ lacks {lacking}"
    faults.warn(row.place, f"{cause}, so it falls back to the CPU")
    return False


def _without_unmatched_rows(checked: Checked, faults: Faults) -> Checked:
    generations = tuple(
        replace(each, rows=tuple(r for r in each.rows if _has_device_twin(checked, r, faults)))
        for each in checked.registry.generations
    )
    return replace(checked, registry=replace(checked.registry, generations=generations))


def _warn_of_includes(impl: Path, faults: Faults) -> None:
    for path in impl.glob("xpu/*.cl"):
        for number, line in enumerate(code_of(path).splitlines(), 1):
            if re.match(r"\s*#\s*include", line):
                cause = "a device sees only this file's own text, so #include has no effect"
                faults.warn(Place(str(path), number), cause)


def check_beside(
    root: Path, files: list[Path], impl: Path, overrides: Collection[str], faults: Faults
) -> Checked | None:
    """`root` holds opmint's YAML and impls."""
    built_in, own = load([root / name for name in BUILT_IN_FILES], faults), load(files, faults)
    if not built_in or not own:
        return None
    built_in = check(built_in, Sources(root), faults, whole=True).registry
    named = resolve.add_derived(own, Faults())
    start = Place(str(files[0]), 1)
    if not named.ops and not faults:
        faults.add(start, "the files define no op")
    for name in set(overrides) - named.ops.keys() - own.broken:
        faults.add(start, f"OVERRIDE: {unknown('op', name, named.ops)}")
    for op in named.ops.values():
        _check_names(op, built_in, op.name in overrides, faults)
    generations = tuple(_own_rows(each, named, built_in, faults) for each in own.generations)
    own = replace(own, generations=generations)
    checked = check(own, Sources(root, impl), faults, whole=True, built_in=built_in)
    _warn_of_includes(impl, faults)
    return None if faults else _without_unmatched_rows(checked, faults)
