"""An entry in the whole of Paddle's dialect. Only what cannot be parsed is an error."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from .. import document, entries, syntax
from ..document import Node
from ..faults import Fault, Faults, Place, unknown
from ..model import Invoke
from ..syntax import Signature

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    place: Place
    signature: Signature
    forward: Signature | None
    backward: str | None
    invoke: Invoke | None
    composite: Invoke | None
    kernels: tuple[str, ...]
    keys: dict[str, Node]  # a key within another is `kernel.param`

    @property
    def name(self) -> str:
        return self.signature.name

    def place_of(self, key: str) -> Place:
        return self.keys[key].place

    def words(self, key: str) -> list[str]:
        return [item.text(key) for item in self.keys[key].words(key)] if key in self.keys else []

    def describe(self) -> dict[str, object]:
        optional = set(self.words("optional"))
        return {
            "name": self.name,
            "file": self.place.file,
            "line": self.place.line,
            "signature": str(self.signature),
            "args": [
                {"name": a.name, "type": a.type, "default": a.default or None}
                | {"optional": a.name in optional}
                for a in self.signature.args
            ],
            "outputs": [
                {"name": o.name, "type": o.type, "size": o.size or None}
                for o in self.signature.outputs
            ],
            "kernels": self.kernels,
            "invoke": self.invoke and self.invoke.target,
            "forward": self.forward and self.forward.name,
            "backward": self.backward,
        }


def _flattened(node: Node, kind: str, name: str, faults: Faults) -> dict[str, Node]:
    keys = dict(node.mapping(name))
    scopes = [("", name, entries.keys_of(kind), node)]
    scopes += [(f"{k}.", k, known, keys[k]) for k, known in entries.SECTIONS.items() if k in keys]
    for prefix, what, known, scope in scopes:
        for key, value in scope.mapping(what).items():
            keys[prefix + key] = value
            if key not in known:
                faults.warn(value.place, f"{what}: {unknown('key', key, known)}")
    return keys


def _entry(node: Node, faults: Faults) -> Entry:
    kind, name = entries.entry_name(node)
    keys = _flattened(node, kind, name, faults)

    def required(key: str, parse: Callable[[Place, str], T]) -> T:
        value = entries.required(keys, key, node.place, name)
        return parse(value.place, value.text(key))

    def given(key: str, parse: Callable[[Place, str], T]) -> T | None:
        return required(key, parse) if key in keys else None

    args, outputs = required("args", syntax.arguments), required("output", syntax.outputs)
    return Entry(
        place=keys[kind].place,
        signature=Signature(name, args, outputs),
        forward=required("forward", syntax.signature) if kind != "op" else None,
        backward=keys["backward"].text("backward") if "backward" in keys else None,
        invoke=given("invoke", syntax.call),
        composite=given("composite", syntax.call),
        kernels=tuple(given("kernel.func", syntax.kernels) or ()),
        keys=keys,
    )


def read(paths: Iterable[Path], faults: Faults) -> list[Entry]:
    found = []
    for path in paths:
        with faults.caught():
            root = document.read(path, faults)
            if root.value and not isinstance(root.value, tuple):
                raise Fault(root.place, "the file must hold a list of ops")
            for node in root.value if isinstance(root.value, tuple) else ():
                with faults.caught():
                    found.append(_entry(node, faults))
    return found
