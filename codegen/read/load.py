"""YAML files into a registry. A list holds ops, and a mapping holds device generations."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from ..model.diagnostics import Diagnostics, SourceError
from ..model.ops import Generation, ListEntry, Op, Registry
from . import document, names, op_entry
from .document import Node


def _read_generation(name: str, node: Node, diagnostics: Diagnostics) -> Generation:
    names.word(node.location, "the generation name", name)
    entries = []
    for op_name, dtypes in node.mapping(f"the generation {name}").items():
        with diagnostics.recover():
            entries.append(
                ListEntry(dtypes.location, op_name, tuple(op_entry.dtype_list(dtypes, diagnostics)))
            )
    return Generation(node.location, name, tuple(entries))


class _Loader:
    def __init__(self, diagnostics: Diagnostics) -> None:
        self.diagnostics = diagnostics
        self.ops: dict[str, Op] = {}
        self.by_any_name: dict[str, Op] = {}
        self.generations: dict[str, Generation] = {}
        self.failed: set[str] = set()

    def add_op(self, op: Op) -> None:
        for key, name in (("op", op.name), ("legacy_name", op.legacy_name)):
            if name in self.by_any_name and name:
                first = self.by_any_name[name]
                message = f"repeated op name '{name}'; {first.name} at {first.location} has it too"
                raise SourceError(op.location_of(key), message)
            if name:
                self.by_any_name[name] = op
                self.ops[op.name] = op

    def add_entry(self, node: Node) -> None:
        for key, value in node.mapping("an entry").items():
            if key in ("op", "backward_op", "legacy_name"):
                self.failed.add(value.text(key))
        self.add_op(op_entry.read_entry(node, self.diagnostics))

    def add_generation(self, name: str, node: Node) -> None:
        if name in self.generations:
            first = self.generations[name].location
            raise SourceError(node.location, f"repeated generation '{name}'; first at {first}")
        self.generations[name] = _read_generation(name, node, self.diagnostics)

    def add_document(self, root: Node) -> None:
        if isinstance(root.value, tuple):
            for entry in root.value:
                with self.diagnostics.recover():
                    self.add_entry(entry)
        elif isinstance(root.value, str) and root.value:
            raise SourceError(
                root.location, "the file must hold a list of ops or a mapping of generations"
            )
        else:
            for name, node in root.mapping("the file").items():
                with self.diagnostics.recover():
                    self.add_generation(name, node)


def load(paths: Iterable[Path], diagnostics: Diagnostics) -> Registry | None:
    """None if some file cannot be read at all, since the others would only echo that."""
    loader = _Loader(diagnostics)
    readable = True
    for path in paths:
        try:
            loader.add_document(document.read(path, diagnostics))
        except SourceError as error:
            diagnostics.error(error.location, error.message)
            readable = False
    if not readable:
        return None
    return Registry(
        dict(sorted(loader.ops.items())),
        tuple(loader.generations.values()),
        frozenset(loader.failed - loader.by_any_name.keys()),
    )
