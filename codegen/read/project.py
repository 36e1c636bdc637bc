"""What `check` finds out from the folder of its files: the other files, and whose ops they are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ..formula.parse import called_ops
from ..model.diagnostics import Diagnostics, SourceLocation, TooManyErrors
from ..model.ops import Registry
from .impls import Role
from .load import load

_USUAL_NAMES = ("ops.yaml", "backward.yaml")


def _yaml_in(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("[!.]*") if path.suffix in (".yaml", ".yml"))
    return sorted(filter(Path.is_file, found), key=lambda p: (p.name not in _USUAL_NAMES, p))


def files(paths: Iterable[Path], diagnostics: Diagnostics) -> list[Path]:
    """A folder stands for the YAML files in it."""
    found = []
    for path in paths:
        inside = _yaml_in(path) if path.is_dir() else [path]
        if not inside:
            diagnostics.error(SourceLocation(str(path), 1), "the folder has no YAML file")
        found += inside
    return found


def _undefined(names: set[str], registry: Registry) -> set[str]:
    stems = tuple(f"{op.name}_" for op in registry.ops.values() if op.derive)
    names = names - registry.by_any_name.keys() - registry.failed
    return {name for name in names if not (name.startswith(stems) and name.endswith("_grad"))}


def _called(registry: Registry) -> set[str]:
    """By an `invoke`, or in a formula."""
    ops = registry.ops.values()
    called = {name for op in ops if op.formula for name in called_ops(op.formula.text)}
    return called | {op.invoke.target for op in ops if op.invoke}


def _missing(registry: Registry) -> set[str]:
    named = {entry.name for each in registry.generations for entry in each.entries}
    named |= {op.forward.name for op in registry.ops.values() if op.forward}
    return _undefined(named | _called(registry), registry)


def _peek(paths: Iterable[Path]) -> Registry:
    """Nobody asked about these files, so their faults are not reported."""
    with suppress(TooManyErrors):
        if registry := load(paths, Diagnostics()):
            return registry
    return Registry({}, ())


def _completed(registry: Registry, paths: Iterable[Path], diagnostics: Diagnostics) -> Registry:
    candidates = {path: _peek([path]) for path in paths} if _missing(registry) else {}
    while missing := _missing(registry):
        useful = (
            path
            for path, other in candidates.items()
            if _undefined(missing, other) != missing
            and other.by_any_name.keys().isdisjoint(registry.by_any_name)
        )
        if not (path := next(useful, None)):
            break
        other = candidates.pop(path)
        load([path], diagnostics)  # now its faults matter
        ops = dict(sorted((registry.ops | other.ops).items()))
        registry = Registry(ops, registry.generations, registry.failed | other.failed)
    return registry


def with_named_ops(
    registry: Registry, given: Sequence[Path], built_in: Sequence[Path], diagnostics: Diagnostics
) -> Registry:
    """Adds the ops that the given files name but do not define, from the files beside them.
    Where that leaves op lists or gradients with no forward op at all, they are opmint's."""
    seen = {path.resolve() for path in given}
    folders = dict.fromkeys(path.parent for path in given)
    beside = (path for each in folders for path in _yaml_in(each) if path.resolve() not in seen)
    registry = _completed(registry, beside, diagnostics)
    if all(op.forward for op in registry.ops.values()):
        registry = _completed(registry, built_in, diagnostics)
    return registry


def is_out_of_tree(registry: Registry, folder: Path, built_in: Sequence[Path]) -> bool:
    """Whether the ops are for opmint_add_ops(), and not a version of opmint's own files."""
    theirs = _peek(built_in).ops
    forward = {name for name, op in theirs.items() if not op.forward}
    if 2 * len(forward & registry.ops.keys()) >= len(forward):
        return False
    cmake = folder / "CMakeLists.txt"
    return (
        any((folder / role.folder).is_dir() for role in Role)
        or (cmake.is_file() and b"opmint_add_ops(" in cmake.read_bytes())
        or not _undefined(_called(registry), registry).isdisjoint(theirs)
    )
