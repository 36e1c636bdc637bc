"""An entry in the whole of Paddle's dialect. Only what cannot be parsed is an error."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ..model.diagnostics import Diagnostics, SourceError, SourceLocation, unknown
from ..model.ops import Invoke
from . import document, op_entry, syntax
from .document import Node
from .syntax import Signature

T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    location: SourceLocation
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

    def location_of(self, key: str) -> SourceLocation:
        return self.keys[key].location

    def words(self, key: str) -> list[str]:
        return [item.text(key) for item in self.keys[key].words(key)] if key in self.keys else []

    def describe(self) -> dict[str, object]:
        optional = set(self.words("optional"))
        return {
            "name": self.name,
            "file": self.location.file,
            "line": self.location.line,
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


def _flattened(node: Node, kind: str, name: str, diagnostics: Diagnostics) -> dict[str, Node]:
    keys = dict(node.mapping(name))
    scopes = [("", name, op_entry.keys_of(kind), node)]
    scopes += [(f"{k}.", k, known, keys[k]) for k, known in op_entry.SECTIONS.items() if k in keys]
    for prefix, what, known, scope in scopes:
        for key, value in scope.mapping(what).items():
            keys[prefix + key] = value
            if key not in known:
                diagnostics.warning(value.location, f"{what}: {unknown('key', key, known)}")
    return keys


def _entry(node: Node, diagnostics: Diagnostics) -> Entry:
    kind, name = op_entry.entry_name(node)
    keys = _flattened(node, kind, name, diagnostics)

    def required(key: str, parse: Callable[[SourceLocation, str], T]) -> T:
        value = op_entry.required(keys, key, node.location, name)
        return parse(value.location, value.text(key))

    def given(key: str, parse: Callable[[SourceLocation, str], T]) -> T | None:
        return required(key, parse) if key in keys else None

    args, outputs = required("args", syntax.arguments), required("output", syntax.outputs)
    return Entry(
        location=keys[kind].location,
        signature=Signature(name, args, outputs),
        forward=required("forward", syntax.signature) if kind != "op" else None,
        backward=keys["backward"].text("backward") if "backward" in keys else None,
        invoke=given("invoke", syntax.call),
        composite=given("composite", syntax.call),
        kernels=tuple(given("kernel.func", syntax.kernels) or ()),
        keys=keys,
    )


def read(paths: Iterable[Path], diagnostics: Diagnostics) -> list[Entry]:
    found = []
    for path in paths:
        with diagnostics.recover():
            root = document.read(path, diagnostics)
            if root.value and not isinstance(root.value, tuple):
                raise SourceError(root.location, "the file must hold a list of ops")
            for node in root.value if isinstance(root.value, tuple) else ():
                with diagnostics.recover():
                    found.append(_entry(node, diagnostics))
    return found
