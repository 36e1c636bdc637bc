"""YAML files into a registry. A list holds ops, and a mapping holds device generations."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from . import document, entries, names
from .document import Node
from .faults import Fault, Faults
from .model import Generation, Op, Registry, Row


def _read_generation(name: str, node: Node, faults: Faults) -> Generation:
    names.word(node.place, "the generation name", name)
    rows = []
    for op_name, dtypes in node.mapping(f"the generation {name}").items():
        with faults.caught():
            rows.append(Row(dtypes.place, op_name, tuple(entries.dtype_list(dtypes, faults))))
    return Generation(node.place, name, tuple(rows))


class _Loader:
    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self.ops: dict[str, Op] = {}
        self.owners: dict[str, Op] = {}  # of names and legacy names
        self.generations: dict[str, Generation] = {}
        self.broken: set[str] = set()

    def add_op(self, op: Op) -> None:
        for key, name in (("op", op.name), ("legacy_name", op.legacy_name)):
            if name in self.owners and name:
                first = self.owners[name]
                cause = f"repeated op name '{name}'; {first.name} at {first.place} has it too"
                raise Fault(op.place_of(key), cause)
            if name:
                self.owners[name] = op
                self.ops[op.name] = op

    def add_entry(self, node: Node) -> None:
        for key, value in node.mapping("an entry").items():
            if key in ("op", "backward_op", "legacy_name"):
                self.broken.add(value.text(key))
        self.add_op(entries.read_entry(node, self.faults))

    def add_generation(self, name: str, node: Node) -> None:
        if name in self.generations:
            first = self.generations[name].place
            raise Fault(node.place, f"repeated generation '{name}'; first at {first}")
        self.generations[name] = _read_generation(name, node, self.faults)

    def add_document(self, root: Node) -> None:
        if isinstance(root.value, tuple):
            for entry in root.value:
                with self.faults.caught():
                    self.add_entry(entry)
        elif isinstance(root.value, str) and root.value:
            raise Fault(root.place, "the file must hold a list of ops or a mapping of generations")
        else:
            for name, node in root.mapping("the file").items():
                with self.faults.caught():
                    self.add_generation(name, node)


def load(paths: Iterable[Path], faults: Faults) -> Registry | None:
    """None if some file cannot be read at all, since the others would only echo that."""
    loader = _Loader(faults)
    readable = True
    for path in paths:
        try:
            loader.add_document(document.read(path, faults))
        except Fault as fault:
            faults.add(fault.place, fault.cause)
            readable = False
    if not readable:
        return None
    return Registry(
        dict(sorted(loader.ops.items())),
        tuple(loader.generations.values()),
        frozenset(loader.broken - loader.owners.keys()),
    )
