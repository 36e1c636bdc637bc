"""Reads what a selective build is asked for: calls files, or YAML lists of ops and dtypes."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from . import document, entries
from .check import Checked
from .document import Node
from .dtypes import DTYPES, Dtype
from .faults import Fault, Faults, Place, unknown
from .model import ArgType, Op

MAX_LINE = 16 << 20
_BLANK = b" \t\r\n\xef\xbb\xbf"  # and a byte order mark


@dataclass(frozen=True)
class Wish:
    op: Op | None  # None for an op that is not built in
    dtypes: frozenset[Dtype]  # of its kernels
    touched: frozenset[Dtype] = frozenset()  # of whatever else the call has


def _listed(checked: Checked, name: str, node: Node, faults: Faults) -> Wish:
    registry = checked.registry
    if name not in registry.by_any_name:
        raise Fault(node.place, unknown("op", name, registry.by_any_name))
    op = registry.by_any_name[name]
    has = frozenset(registry.resolve(op).dtypes)
    words = {word.text("a dtype").lower() for word in node.words("the dtypes")}
    asked = frozenset(entries.dtype_list(node, faults)) if words else has
    lacking = [
        dtype.name for dtype in sorted(asked - has) if dtype.name in words or not asked & has
    ]
    if lacking:
        place = registry.resolve(op).place_of("dtypes")
        raise Fault(node.place, f"{name} lacks {', '.join(lacking)}; its dtypes are at {place}")
    return Wish(op, asked & has)


def _rows(node: Node) -> dict[str, Node]:
    """`op`, `op: [dtypes]`, or the two keys of an entry of ops.yaml."""
    nothing = Node(node.place, "")
    if isinstance(node.value, str):
        return {name.text("an op"): nothing for name in node.words("the ops")}
    rows = node.mapping("an item")
    if {"op", "inputs"} <= rows.keys():
        raise Fault(
            node.place, "this is a list of calls; a calls file has one on each line, and no [ ]"
        )
    if "op" in rows and rows.keys() <= {"op", "dtypes"}:
        return {rows["op"].text("op"): rows.get("dtypes", nothing)}
    return rows


def _read_list(checked: Checked, path: Path, faults: Faults) -> Iterator[Wish]:
    root = document.read(path, faults)
    for item in root.value if isinstance(root.value, tuple) else (root,):
        for name, dtypes in _rows(item).items():
            with faults.caught():
                yield _listed(checked, name, dtypes, faults)


def _dtype(place: Place, name: object) -> Dtype:
    if not isinstance(name, str) or name.strip().lower() not in DTYPES:
        raise Fault(place, unknown("dtype", str(name), DTYPES))
    return DTYPES[name.strip().lower()]


def _section(place: Place, call: dict[str, Any], key: str) -> dict[str, Any]:
    section = call.get(key, {})
    if not isinstance(section, dict):
        raise Fault(place, f"{key} must be an object")
    return section


def _tensor_dtypes(place: Place, call: dict[str, Any], key: str) -> dict[str, Dtype]:
    tensors = _section(place, call, key)
    return {name: _dtype(place, _section(place, tensors, name).get("dtype")) for name in tensors}


def _own_call(checked: Checked, place: Place, call: dict[str, Any]) -> Iterator[Wish]:
    """A call of an out-of-tree op. A trace says which built-in kernels it `needs`."""
    tensors = (_tensor_dtypes(place, call, key).values() for key in ("inputs", "outputs"))
    touched = frozenset(chain(*tensors))
    yield Wish(None, frozenset(), touched)
    for name, listed in _section(place, call, "needs").items():
        if not isinstance(listed, list):
            raise Fault(place, f"needs must give {name} a list of dtypes")
        if op := checked.registry.by_any_name.get(name):
            yield Wish(op, frozenset(_dtype(place, dtype) for dtype in listed), touched)


def _called(checked: Checked, place: Place, call: dict[str, Any], faults: Faults) -> Wish:
    given = _tensor_dtypes(place, call, "inputs")
    results = _tensor_dtypes(place, call, "outputs").values()
    op = checked.registry.by_any_name[call["op"]]
    attributes = _section(place, call, "attrs")
    for arg in (arg for arg in op.args if arg.type is ArgType.DTYPE):
        if attributes.get(arg.name, "none") not in ("none", None):
            given[arg.name] = _dtype(place, attributes[arg.name])
        elif arg.default and isinstance(arg.default.value, Dtype):
            given[arg.name] = arg.default.value
    key = op.args[checked.dtype_arg(op)].name
    if key not in given:
        raise Fault(place, f"the call lacks {key}, whose dtype chooses the kernel")
    has = frozenset(checked.registry.resolve(op).dtypes)
    if given[key] not in has:
        faults.warn(place, f"{op.name} has no kernel for {given[key].name}")
    return Wish(op, has & {given[key]}, frozenset([*given.values(), *results]))


def _parse(place: Place, line: bytes) -> dict[str, Any]:
    try:
        call = json.loads(line.decode("utf-8-sig"), parse_int=float)
    except (ValueError, RecursionError) as error:
        raise Fault(place, f"the line is not JSON: {error}") from None
    if not isinstance(call, dict) or not isinstance(call.get("op"), str):
        raise Fault(place, 'a call must be an object with the key "op"')
    return call


def _read_calls(checked: Checked, path: Path, faults: Faults) -> Iterator[Wish]:
    known = checked.registry.by_any_name
    foreign: set[str] = set()
    with path.open("rb") as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE + 1), b""), 1):
            place = Place(str(path), number)
            if len(line) > MAX_LINE:
                raise Fault(place, f"the line is longer than {MAX_LINE >> 20} MiB")
            if not line.strip(_BLANK):
                continue
            with faults.caught():
                call = _parse(place, line)
                if call.get("error") is True:
                    continue  # it is refused with or without a kernel
                if call["op"] in known and "needs" not in call:
                    yield _called(checked, place, call, faults)
                    continue
                if "needs" not in call and call["op"] not in foreign:
                    foreign.add(call["op"])
                    cause = unknown("op", call["op"], known)
                    faults.warn(place, f"{cause} (only the conversions of its dtypes are kept)")
                yield from _own_call(checked, place, call)


def _holds_calls(path: Path) -> bool:
    with path.open("rb") as stream:
        starts_as_one = stream.read(4096).lstrip(_BLANK).startswith(b"{")
    return path.suffix == ".jsonl" or (starts_as_one and path.suffix not in (".yaml", ".yml"))


def read(checked: Checked, paths: list[Path], faults: Faults) -> set[Wish]:
    wishes: set[Wish] = set()
    for path in paths:
        with faults.caught():
            wishes.update(
                (_read_calls if _holds_calls(path) else _read_list)(checked, path, faults)
            )
    if not wishes and not faults:
        faults.add(Place(str(paths[0]), 1), "the selection names no op")
    return wishes
