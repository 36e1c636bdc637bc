"""Checks another project's ops beside the built-in ones."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from ..model.diagnostics import Diagnostics, SourceLocation, unknown
from ..model.ops import Generation, ListEntry, Op, Registry
from ..read.impls import ImplIndex
from ..read.load import load
from . import impl_files
from .checker import CheckedRegistry, check
from .formulas import resolve

BUILT_IN_FILES = ("ops.yaml", "backward.yaml", "xpu_op_list.yaml")


def _interface(op: Op) -> tuple[object, ...]:
    return (*(arg.type for arg in op.args), len(op.outputs))


def _replaces(op: Op, built_in: Registry) -> bool:
    """Whether it fits as an override of a built-in op."""
    other = built_in.ops.get(op.name)
    return other is not None and _interface(op) == _interface(other)


def _check_override(op: Op, built_in: Registry, diagnostics: Diagnostics) -> None:
    other = built_in.by_any_name.get(op.name)
    if not other or _replaces(op, built_in):
        return
    # It may have been written for another table's op, before a built-in one took the name.
    report = diagnostics.error if other.since == 1 else diagnostics.warning
    if other.name != op.name:
        message = f"'{op.name}' is the legacy name of {other.name} at {other.location}"
        report(op.location, f"{message}; to override that op, call yours {other.name}")
    else:
        message = f"an override must take and give what {other.signature} at {other.location} does"
        report(op.location_of("args"), message)


def _check_entry(op: Op, built_in: Registry, overrides: bool, diagnostics: Diagnostics) -> None:
    if op.name == "table":
        diagnostics.error(
            op.location, "the op name 'table' collides with the name of the table of ops"
        )
    if "since" in op.locations:
        diagnostics.warning(op.location_of("since"), "since has no effect on an op of your own")
    if overrides:
        _check_override(op, built_in, diagnostics)
    for key, name in (("op", op.name), ("legacy_name", op.legacy_name)):
        other = built_in.by_any_name.get(name or "")
        if other and not (overrides and op.name in (name, other.name)):
            message = (
                f"the built-in op at {other.location} has the name '{name}' too; "
                "in a context that has this table, a lookup of that name finds yours"
            )
            diagnostics.warning(op.location_of(key), message)


def _own_targets(own: Registry, built_in: Registry, overrides: Collection[str]) -> frozenset[str]:
    """An invoke means the project's op if it can, so a later built-in op changes nothing."""
    return frozenset(
        op.name
        for op in own.ops.values()
        if not op.invoke and not (op.name in overrides and _replaces(op, built_in))
    )


def _first_impls(built_in: CheckedRegistry) -> set[str]:
    """The names of the kernels and shape rules of the first op set."""
    first = {op.name for op in built_in.registry.ops.values() if op.since == 1}
    impls = (kernel.impl for name, kernel in built_in.kernels.items() if name in first)
    rules = (rule.function for name, rule in built_in.shape_rules.items() if name in first)
    return {each.name for each in (*impls, *rules) if each}


def _own_entries(
    generation: Generation,
    own: Registry,
    own_targets: Collection[str],
    built_in: Registry,
    diagnostics: Diagnostics,
) -> Generation:
    known = [each.name for each in built_in.generations]
    if generation.name not in known:
        diagnostics.error(generation.location, unknown("generation", generation.name, known))
    entries = []
    for entry in generation.entries:
        op = own.by_any_name.get(entry.name)
        if op and op.invoke and op.invoke.target in built_in.ops.keys() - own_targets:
            message = f"{entry.name} runs wherever {op.invoke.target} does; remove this row"
            diagnostics.error(entry.location, message)
        elif not op and entry.name in built_in.by_any_name:
            diagnostics.error(
                entry.location, f"{entry.name} is built in, so only opmint's own list can have it"
            )
        else:
            entries.append(entry)
    return replace(generation, entries=tuple(entries))


def _device_impl_matches(
    checked: CheckedRegistry, entry: ListEntry, diagnostics: Diagnostics
) -> bool:
    """A built-in device impl says nothing of what a project's CPU kernel of its name computes."""
    registry, folder = checked.registry, checked.impls.user_folder
    kernel = checked.kernels.get(registry.resolve(registry.by_any_name[entry.name]).name)
    if not kernel or not (impl := kernel.impl) or not impl.cpu.file.is_own:
        return True
    if impl.device and impl.device.file.is_own:
        return True
    lacking = f"{'element' if kernel.is_loop else 'launch'}_{impl.name}"
    message = f"{entry.name} has a CPU kernel of its own, but {folder}/xpu/ lacks {lacking}"
    diagnostics.warning(entry.location, f"{message}, so it falls back to the CPU")
    return False


def _without_unmatched_entries(
    checked: CheckedRegistry, diagnostics: Diagnostics
) -> CheckedRegistry:
    generations = tuple(
        replace(
            each,
            entries=tuple(e for e in each.entries if _device_impl_matches(checked, e, diagnostics)),
        )
        for each in checked.registry.generations
    )
    return replace(checked, registry=replace(checked.registry, generations=generations))


def check_out_of_tree(
    root: Path,
    own: Registry | None,
    start: SourceLocation,
    impl: Path,
    overrides: Collection[str],
    diagnostics: Diagnostics,
    *,
    complete: bool = True,
) -> CheckedRegistry | None:
    """`root` holds opmint's YAML and impls. `start` is for an error that belongs to no line."""
    built_in = load([root / name for name in BUILT_IN_FILES], diagnostics)
    if not built_in or not own:
        return None
    library = check(built_in, ImplIndex(root), diagnostics, complete=True)
    built_in = library.registry
    with_derived = resolve.add_derived(own, Diagnostics(), built_in)
    if not with_derived.ops and not diagnostics.has_errors:
        diagnostics.error(start, "the files define no op")
    for name in set(overrides) - with_derived.ops.keys() - own.failed:
        diagnostics.error(start, f"OVERRIDE: {unknown('op', name, with_derived.ops)}")
    for op in with_derived.ops.values():
        _check_entry(op, built_in, op.name in overrides, diagnostics)
    own_targets = _own_targets(with_derived, built_in, overrides)
    generations = tuple(
        _own_entries(each, with_derived, own_targets, built_in, diagnostics)
        for each in own.generations
    )
    own = replace(own, generations=generations)
    impls = ImplIndex(root, impl, _first_impls(library))
    checked = check(
        own, impls, diagnostics, complete=complete, built_in=built_in, own_targets=own_targets
    )
    impl_files.warn_of_includes(checked.impls, checked.used, diagnostics)
    return None if diagnostics.has_errors else _without_unmatched_entries(checked, diagnostics)
