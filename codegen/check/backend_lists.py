"""Reads a backend's op lists, and checks them against the ops as the XPU's lists are checked."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..model.backend import BackendLists, StatedAccuracy
from ..model.diagnostics import Diagnostics, SourceError, SourceLocation
from ..model.ops import Generation, ListEntry, Registry
from ..read import document, names, op_entry
from ..read.document import Node
from ..read.impls import ImplIndex
from ..read.keys import accuracy
from ..read.load import load
from . import gradients
from .checker import CheckedRegistry, check_generation
from .formulas import resolve

_OP_FILES = ("ops.yaml", "backward.yaml")


class _Reader:
    def __init__(self, diagnostics: Diagnostics) -> None:
        self.diagnostics = diagnostics
        self.generations: dict[str, Generation] = {}
        self.accuracy: list[StatedAccuracy] = []

    def entry(self, generation: str, name: str, node: Node) -> ListEntry:
        """`op: [dtypes]`, or a mapping that has them under `dtypes`."""
        fields = {"dtypes": node}
        if isinstance(node.value, dict):
            fields = node.fields(name, ("dtypes", "accuracy"), self.diagnostics)
        dtypes = op_entry.required(fields, "dtypes", node.location, name)
        entry = ListEntry(node.location, name, tuple(op_entry.dtype_list(dtypes, self.diagnostics)))
        if "accuracy" in fields:
            with self.diagnostics.recover():
                self.accuracy += accuracy.read(
                    generation, entry, fields["accuracy"], self.diagnostics
                )
        return entry

    def add_generation(self, name: str, node: Node) -> None:
        names.word(node.location, "the generation name", name)
        if first := self.generations.get(name):
            message = f"repeated generation '{name}'; first at {first.location}"
            raise SourceError(node.location, message)
        entries = []
        for op, listed in node.mapping(f"the generation {name}").items():
            with self.diagnostics.recover():
                entries.append(self.entry(name, op, listed))
        self.generations[name] = Generation(node.location, name, tuple(entries))

    def add_file(self, path: Path) -> None:
        root = document.read(path, self.diagnostics)
        for name, node in root.mapping("an op list").items():
            with self.diagnostics.recover():
                self.add_generation(name, node)


def _with_gradients(
    paths: Sequence[Path], built_in: Registry | None, diagnostics: Diagnostics
) -> Registry | None:
    registry = load(paths, diagnostics)
    if not registry:
        return None
    derived = resolve.add_derived(registry, diagnostics, built_in)
    return gradients.link(derived, diagnostics, complete=True)


def _nameable_ops(
    root: Path, own_files: Sequence[Path], op_set: int, diagnostics: Diagnostics
) -> Registry | None:
    """As in the library, a name means the built-in op if the backend's op set has it."""
    built_in = _with_gradients([root / name for name in _OP_FILES], None, diagnostics)
    own = built_in and _with_gradients(own_files, built_in, diagnostics)
    if not built_in or not own:
        return None
    known = {name: op for name, op in built_in.ops.items() if op.since <= op_set}
    return Registry(built_in.ops | own.ops | known, (), own.failed)


def _check_op_set(ops: Registry, entry: ListEntry, op_set: int, diagnostics: Diagnostics) -> None:
    op = ops.by_any_name.get(entry.name)
    since = max(op.since, ops.resolve(op).since) if op else 1
    if since > op_set:
        message = f"{entry.name} is from op set {since}, but the backend's is {op_set}; raise it"
        diagnostics.error(entry.location, message)


def read(
    root: Path,
    name: str,
    op_set: int,
    files: Sequence[Path],
    own_ops: Sequence[Path],
    diagnostics: Diagnostics,
) -> BackendLists:
    """`root` holds opmint's YAML, and `own_ops` define any other ops that the lists name."""
    reader = _Reader(diagnostics)
    for path in files:
        with diagnostics.recover():
            reader.add_file(path)
    if not reader.generations and not diagnostics.has_errors:
        diagnostics.error(SourceLocation(str(files[0]), 1), "there is no generation, such as `v1:`")
    if ops := _nameable_ops(root, own_ops, op_set, diagnostics):
        # It knows of no kernel, so it asks for none of the XPU's.
        checked = CheckedRegistry(ops, ImplIndex(root))
        for generation in reader.generations.values():
            check_generation(checked, generation, diagnostics)
            for entry in generation.entries:
                _check_op_set(ops, entry, op_set, diagnostics)
    return BackendLists(name, op_set, tuple(reader.generations.values()), tuple(reader.accuracy))
