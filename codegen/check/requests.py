"""Reads what a selective build is asked for: calls files, or YAML lists of ops and dtypes."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from ..model.diagnostics import Diagnostics, SourceError, SourceLocation, unknown
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import ArgType, Op
from ..read import document, op_entry
from ..read.document import Node
from .checker import CheckedRegistry

MAX_LINE = 16 << 20
_BLANK = b" \t\r\n\xef\xbb\xbf"  # and a byte order mark


@dataclass(frozen=True)
class Request:
    op: Op | None  # None for an op that is not built in
    dtypes: frozenset[Dtype]  # of its kernels
    operand_dtypes: frozenset[Dtype] = frozenset()  # of whatever else the call has


def _from_entry(
    checked: CheckedRegistry, name: str, node: Node, diagnostics: Diagnostics
) -> Request:
    registry = checked.registry
    if name not in registry.by_any_name:
        raise SourceError(node.location, unknown("op", name, registry.by_any_name))
    op = registry.by_any_name[name]
    supported = frozenset(registry.resolve(op).dtypes)
    words = {word.text("a dtype").lower() for word in node.words("the dtypes")}
    requested = frozenset(op_entry.dtype_list(node, diagnostics)) if words else supported
    lacking = [
        dtype.name
        for dtype in sorted(requested - supported)
        if dtype.name in words or not requested & supported
    ]
    if lacking:
        location = registry.resolve(op).location_of("dtypes")
        raise SourceError(
            node.location, f"{name} lacks {', '.join(lacking)}; its dtypes are at {location}"
        )
    return Request(op, requested & supported)


def _list_entries(node: Node) -> dict[str, Node]:
    """`op`, `op: [dtypes]`, or the two keys of an entry of ops.yaml."""
    empty = Node(node.location, "")
    if isinstance(node.value, str):
        return {name.text("an op"): empty for name in node.words("the ops")}
    entries = node.mapping("an item")
    if {"op", "inputs"} <= entries.keys():
        raise SourceError(
            node.location, "this is a list of calls; a calls file has one on each line, and no [ ]"
        )
    if "op" in entries and entries.keys() <= {"op", "dtypes"}:
        return {entries["op"].text("op"): entries.get("dtypes", empty)}
    return entries


def _read_list(checked: CheckedRegistry, path: Path, diagnostics: Diagnostics) -> Iterator[Request]:
    root = document.read(path, diagnostics)
    for item in root.value if isinstance(root.value, tuple) else (root,):
        for name, dtypes in _list_entries(item).items():
            with diagnostics.recover():
                yield _from_entry(checked, name, dtypes, diagnostics)


def _dtype(location: SourceLocation, name: object) -> Dtype:
    if not isinstance(name, str) or name.strip().lower() not in DTYPES:
        raise SourceError(location, unknown("dtype", str(name), DTYPES))
    return DTYPES[name.strip().lower()]


def _section(location: SourceLocation, call: dict[str, Any], key: str) -> dict[str, Any]:
    section = call.get(key, {})
    if not isinstance(section, dict):
        raise SourceError(location, f"{key} must be an object")
    return section


def _dtype_of(location: SourceLocation, tensors: dict[str, Any], name: str) -> Dtype | None:
    """The tensors of a list have one dtype. Those that a call does not want are null."""
    value = tensors[name]
    if isinstance(value, list) and not (value := next(filter(None, value), None)):
        return None
    return _dtype(location, _section(location, {name: value}, name).get("dtype"))


def _tensor_dtypes(location: SourceLocation, call: dict[str, Any], key: str) -> dict[str, Dtype]:
    tensors = _section(location, call, key)
    return {name: dtype for name in tensors if (dtype := _dtype_of(location, tensors, name))}


def _from_out_of_tree_call(
    checked: CheckedRegistry, location: SourceLocation, call: dict[str, Any]
) -> Iterator[Request]:
    """A call of an out-of-tree op. A trace says which built-in kernels it `needs`."""
    tensors = (_tensor_dtypes(location, call, key).values() for key in ("inputs", "outputs"))
    operand_dtypes = frozenset(chain(*tensors))
    yield Request(None, frozenset(), operand_dtypes)
    for name, listed in _section(location, call, "needs").items():
        if not isinstance(listed, list):
            raise SourceError(location, f"needs must give {name} a list of dtypes")
        if op := checked.registry.by_any_name.get(name):
            yield Request(
                op, frozenset(_dtype(location, dtype) for dtype in listed), operand_dtypes
            )


def _from_call(
    checked: CheckedRegistry,
    location: SourceLocation,
    call: dict[str, Any],
    diagnostics: Diagnostics,
) -> Request:
    given = _tensor_dtypes(location, call, "inputs")
    results = _tensor_dtypes(location, call, "outputs").values()
    op = checked.registry.by_any_name[call["op"]]
    attributes = _section(location, call, "attrs")
    for arg in (arg for arg in op.args if arg.type is ArgType.DTYPE):
        if attributes.get(arg.name, "none") not in ("none", None):
            given[arg.name] = _dtype(location, attributes[arg.name])
        elif arg.default and isinstance(arg.default.value, Dtype):
            given[arg.name] = arg.default.value
    key = op.args[checked.dtype_arg(op)].name
    if key not in given:
        raise SourceError(location, f"the call lacks {key}, whose dtype chooses the kernel")
    supported = frozenset(checked.registry.resolve(op).dtypes)
    if given[key] not in supported:
        diagnostics.warning(location, f"{op.name} has no kernel for {given[key].name}")
    return Request(op, supported & {given[key]}, frozenset([*given.values(), *results]))


def _may_be_own(op: Op, call: dict[str, Any]) -> bool:
    """Whether the call only shares its name with a built-in op that may be newer than it."""
    inputs = call.get("inputs")
    if op.since == 1 or not isinstance(inputs, dict):
        return False
    required = {arg.name for arg in op.inputs if not arg.optional}
    return not required <= inputs.keys() <= op.positions.keys()


def _parse(location: SourceLocation, line: bytes) -> dict[str, Any]:
    try:
        call = json.loads(line.decode("utf-8-sig"), parse_int=float)
    except (ValueError, RecursionError) as error:
        raise SourceError(location, f"the line is not JSON: {error}") from None
    if not isinstance(call, dict) or not isinstance(call.get("op"), str):
        raise SourceError(location, 'a call must be an object with the key "op"')
    return call


def _read_calls(
    checked: CheckedRegistry, path: Path, diagnostics: Diagnostics
) -> Iterator[Request]:
    known = checked.registry.by_any_name
    unknown_ops: set[str] = set()
    with path.open("rb") as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_LINE + 1), b""), 1):
            location = SourceLocation(str(path), number)
            if len(line) > MAX_LINE:
                raise SourceError(location, f"the line is longer than {MAX_LINE >> 20} MiB")
            if not line.strip(_BLANK):
                continue
            with diagnostics.recover():
                call = _parse(location, line)
                if call.get("error") is True:
                    continue  # it is refused with or without a kernel
                op = known.get(call["op"])
                if op and "needs" not in call and not _may_be_own(op, call):
                    yield _from_call(checked, location, call, diagnostics)
                    continue
                if "needs" not in call and call["op"] not in unknown_ops:
                    unknown_ops.add(call["op"])
                    message = (
                        f"the call does not fit {op.signature}"
                        if op
                        else unknown("op", call["op"], known)
                    )
                    diagnostics.warning(
                        location, f"{message} (only the conversions of its dtypes are kept)"
                    )
                yield from _from_out_of_tree_call(checked, location, call)


def _holds_calls(path: Path) -> bool:
    with path.open("rb") as stream:
        starts_as_one = stream.read(4096).lstrip(_BLANK).startswith(b"{")
    return path.suffix == ".jsonl" or (starts_as_one and path.suffix not in (".yaml", ".yml"))


def read(checked: CheckedRegistry, paths: list[Path], diagnostics: Diagnostics) -> set[Request]:
    requests: set[Request] = set()
    for path in paths:
        with diagnostics.recover():
            requests.update(
                (_read_calls if _holds_calls(path) else _read_list)(checked, path, diagnostics)
            )
    if not requests and not diagnostics.has_errors:
        diagnostics.error(SourceLocation(str(paths[0]), 1), "the selection names no op")
    return requests
