"""The key `accuracy`, in an entry of a backend's op list."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...model.backend import DIFFERENCES, StatedAccuracy
from ...model.diagnostics import Diagnostics, SourceError, quoted, unknown
from ...model.dtypes import Dtype
from ...model.ops import ListEntry
from .. import op_entry
from ..document import Node

_KEYS = ("dtypes", "ulps", "absolute", "differs_at", "note")


def _bound(key: str, node: Node | None) -> float:
    if not node:
        return 0.0
    text = node.text(key)
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise SourceError(node.location, f"{key} must be a positive number, not {quoted(text)}")
    return value


def _differences(node: Node | None) -> tuple[str, ...]:
    words = {
        word.text("differs_at").lower(): word for word in (node.words("differs_at") if node else ())
    }
    for name, word in words.items():
        if name not in DIFFERENCES:
            raise SourceError(word.location, unknown("kind of value", name, DIFFERENCES))
    return tuple(name for name in DIFFERENCES if name in words)


def _dtypes(entry: ListEntry, node: Node | None, diagnostics: Diagnostics) -> tuple[Dtype, ...]:
    if not node:
        return entry.dtypes
    dtypes = tuple(op_entry.dtype_list(node, diagnostics))
    if unlisted := [dtype.name for dtype in dtypes if dtype not in entry.dtypes]:
        raise SourceError(node.location, f"{entry.name} is not listed for {', '.join(unlisted)}")
    return dtypes


def _statement(
    generation: str, entry: ListEntry, node: Node, diagnostics: Diagnostics
) -> StatedAccuracy:
    fields = node.fields("accuracy", _KEYS, diagnostics)
    stated = StatedAccuracy(
        node.location,
        generation,
        entry.name,
        _dtypes(entry, fields.get("dtypes"), diagnostics),
        _bound("ulps", fields.get("ulps")),
        _bound("absolute", fields.get("absolute")),
        _differences(fields.get("differs_at")),
        fields["note"].text("note") if "note" in fields else None,
    )
    if not (stated.ulps or stated.absolute or stated.differs_at) and fields.keys() <= set(_KEYS):
        raise SourceError(node.location, "accuracy needs ulps, absolute or differs_at")
    return stated


def read(
    generation: str, entry: ListEntry, node: Node, diagnostics: Diagnostics
) -> Iterator[StatedAccuracy]:
    """One statement, or a list of them for different dtypes."""
    covered: set[Dtype] = set()
    for each in node.value if isinstance(node.value, tuple) else (node,):
        stated = _statement(generation, entry, each, diagnostics)
        if repeated := sorted(covered.intersection(stated.dtypes)):
            message = f"the accuracy of {entry.name} is stated twice for {repeated[0].name}"
            raise SourceError(each.location, message)
        covered.update(stated.dtypes)
        yield stated
