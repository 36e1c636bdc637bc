"""Paddle's kernels: those of kernels.yaml, and the ops that may be Paddle's as they are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from codegen.model.diagnostics import Diagnostics, SourceError, SourceLocation, unknown
from codegen.model.dtypes import DTYPES, Dtype
from codegen.model.ops import Invoke
from codegen.read import document, names, op_entry, paddle, syntax
from codegen.read.document import Node
from codegen.read.syntax import Declaration

_KEYS = (
    *("kernel", "leave", "args", "output", "optional", "requires", "unused", "anywhere"),
    *("ops", "call", "adapter", "on_cpu", "dtypes", "always"),
)


@dataclass(frozen=True)
class Entry:
    location: SourceLocation
    name: str
    args: tuple[Declaration, ...]
    outputs: tuple[Declaration, ...]
    optional: tuple[str, ...]
    ops: tuple[str, ...]
    is_listed: bool = False
    requires: dict[str, str] = field(default_factory=dict)
    unused: tuple[str, ...] = ()
    anywhere: tuple[str, ...] = ()
    call: Invoke | None = None
    has_adapter: bool = False
    on_cpu: bool = False
    dtypes: tuple[Dtype, ...] = tuple(DTYPES.values())
    always: bool = False

    @property
    def params(self) -> tuple[Declaration, ...]:
        return (*self.args, *self.outputs)


def _words(keys: dict[str, Node], key: str) -> tuple[str, ...]:
    return tuple(item.text(key) for item in keys[key].words(key)) if key in keys else ()


def _flag(keys: dict[str, Node], key: str) -> bool:
    if _words(keys, key) not in ((), ("true",)):
        raise SourceError(keys[key].location, f"`{key}` must be true, or be left out")
    return key in keys


def _signature(name: str, keys: dict[str, Node], own: dict[str, Entry]) -> Entry:
    location = keys["kernel"].location
    if "args" in keys and "output" in keys:
        args = syntax.arguments(keys["args"].location, keys["args"].text("args"))
        outputs = syntax.outputs(keys["output"].location, keys["output"].text("output"))
        return Entry(location, name, args, outputs, _words(keys, "optional"), (name,))
    if name not in own or keys.keys() & {"args", "output", "optional"}:
        raise SourceError(location, f"{name} needs both `args` and `output`")
    return replace(own[name], location=location)


def _listed(entry: Entry, keys: dict[str, Node], diagnostics: Diagnostics) -> Entry:
    call = syntax.call(keys["call"].location, keys["call"].text("call")) if "call" in keys else None
    requires = keys["requires"].mapping("requires") if "requires" in keys else {}
    entry = replace(
        entry,
        is_listed=True,
        ops=(call.target,) if call else _words(keys, "ops") or entry.ops,
        requires={name: value.text(name) for name, value in requires.items()},
        unused=_words(keys, "unused"),
        anywhere=_words(keys, "anywhere"),
        call=call,
        has_adapter=_flag(keys, "adapter"),
        on_cpu=_flag(keys, "on_cpu"),
        always=_flag(keys, "always"),
    )
    if "dtypes" in keys:
        entry = replace(entry, dtypes=tuple(op_entry.dtype_list(keys["dtypes"], diagnostics)))
    known = [names.identifier(entry.location, "the name", param.name) for param in entry.params]
    for name in (*entry.optional, *entry.requires, *entry.unused, *entry.anywhere):
        if name not in known:
            raise SourceError(entry.location, f"{entry.name}: {unknown('parameter', name, known)}")
    return entry


def _own(paths: Iterable[Path], diagnostics: Diagnostics) -> Iterator[Entry]:
    """As they are spelled, since `int` and `int64_t` are one type to opmint and two to Paddle."""
    for op in paddle.read(paths, diagnostics):
        args, outputs = op.signature.args, op.signature.outputs
        yield Entry(op.location, op.name, args, outputs, tuple(op.words("optional")), (op.name,))


def read(path: Path, op_files: Iterable[Path], diagnostics: Diagnostics) -> list[Entry]:
    own = {entry.name: entry for entry in _own(op_files, diagnostics)}
    listed: dict[str, Entry | None] = {}
    root = document.read(path, diagnostics)
    if not isinstance(root.value, tuple):
        raise SourceError(root.location, "the file must hold a list of kernels")
    for node in root.value:
        with diagnostics.recover():
            keys = node.fields("an entry", _KEYS, diagnostics)
            if "kernel" not in keys:
                raise SourceError(node.location, "an entry needs the key `kernel`")
            for name in _words(keys, "kernel"):
                if names.word(node.location, "the kernel name", name) in listed:
                    raise SourceError(node.location, f"repeated kernel '{name}'")
                listed[name] = None
                if "leave" not in keys:
                    listed[name] = _listed(_signature(name, keys, own), keys, diagnostics)
    return [entry for _, entry in sorted({**own, **listed}.items()) if entry]
