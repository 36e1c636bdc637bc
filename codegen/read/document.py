"""YAML as a tree of text that knows its lines. Nothing is converted: `on` and `1.0` are text."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import yaml

from ..model.diagnostics import Diagnostics, SourceError, SourceLocation, quoted, unknown

MAX_BYTES = 8 << 20
MAX_DEPTH = 16
MAX_NODES = 500_000  # with aliases expanded
MAX_ITEMS = 1000  # in a list of words

_STANDARD_TAGS = "tag:yaml.org,2002:"  # written `!!`
_HARMLESS_TAGS = ("!!str", "!!seq", "!!map", "!!int", "!!null", "!!merge")
_MERGE_KEY = "<<"
_SYNTAX_ADVICE = {
    rb"\W*```": "remove this Markdown fence, and the one that closes it",
    rb" *\t": "indent with spaces, not tabs",
    rb" *formula *: +!": "write `not` in place of `!`",
    rb" *formula *: [^?]*\?.*: ": "write `where(c, a, b)` in place of `c ? a : b`",
    rb" *doc *: +([`@%*&!\[{]|[^ '\"].*: )": "put the text in single quotes",
}


@dataclass(frozen=True, slots=True)
class Node:
    location: SourceLocation  # of its key, where it has one
    value: str | tuple[Node, ...] | dict[str, Node]
    text_line: int = 0  # where the text of a scalar begins
    tag: str = ""  # a formula's first word, if it begins with `!`
    as_written: str = ""  # a formula's lines of the file, with spaces for what comes before it

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise SourceError(self.location, f"{what} must be text, not a list or a mapping")
        return self.value.strip()

    def words(self, what: str) -> tuple[Node, ...]:
        """The items of `[a, b]`, or of `a, b`."""
        if isinstance(self.value, dict):
            raise SourceError(self.location, f"{what} must be a list, such as [a, b]")
        count = len(self.value) if isinstance(self.value, tuple) else self.value.count(",") + 1
        if count > MAX_ITEMS:
            raise SourceError(self.location, f"{what}: more than {MAX_ITEMS} items")
        if isinstance(self.value, tuple):
            return tuple(
                Node(item.location, item.text(f"an item of {what}")) for item in self.value
            )
        parts = (part.strip() for part in self.value.split(","))
        return tuple(Node(self.location, part) for part in parts if part)

    def mapping(self, what: str) -> dict[str, Node]:
        if self.value == "":
            return {}
        if not isinstance(self.value, dict):
            raise SourceError(self.location, f"{what} must be a mapping of `key : value` lines")
        return self.value

    def fields(self, what: str, keys: Collection[str], diagnostics: Diagnostics) -> dict[str, Node]:
        mapping = self.mapping(what)
        for key, node in mapping.items():
            if key not in keys:
                diagnostics.error(node.location, f"{what}: {unknown('key', key, keys)}")
        return mapping


class _Anchor(NamedTuple):
    node: Node
    node_count: int
    text_size: int


class _Builder:
    def __init__(self, file: str, data: bytes, diagnostics: Diagnostics) -> None:
        self.file = file
        self.events: Iterator[yaml.Event] = yaml.parse(data, Loader=yaml.CSafeLoader)
        self.lines = data.splitlines()
        self.diagnostics = diagnostics
        self.anchors: dict[str, _Anchor] = {}
        self.node_count = 0
        self.text_size = 0

    def location(self, event: yaml.Event) -> SourceLocation:
        return SourceLocation(self.file, event.start_mark.line + 1 if event.start_mark else 1)

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if root and node.value != "":
                    raise SourceError(
                        node.location, "a second YAML document; a file may hold only one"
                    )
                root = root or node
        if not root:
            self.diagnostics.warning(
                SourceLocation(self.file, 1), "the file is empty; write [] if that is meant"
            )
        return root or Node(SourceLocation(self.file, 1), "")

    def children(self) -> Iterator[yaml.NodeEvent]:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                return
            yield event

    def tag(self, event: yaml.NodeEvent, key: str) -> str:
        """No tag means anything here, but a formula may begin with C's `!`, so it keeps its own."""
        tag = (getattr(event, "tag", None) or "").replace(_STANDARD_TAGS, "!!")
        if not tag or tag in _HARMLESS_TAGS:
            return ""
        if key == "formula" and isinstance(event, yaml.ScalarEvent) and not event.style:
            return tag
        self.diagnostics.warning(
            self.location(event),
            f"YAML takes {quoted(tag)} for a tag, which is ignored; remove it, or put the value "
            "in quotes if it is part of the text",
        )
        return ""

    def as_written(self, event: yaml.NodeEvent, is_block: bool) -> str:
        start, end = event.start_mark, event.end_mark
        if not start or not end or not isinstance(event, yaml.ScalarEvent):
            return ""
        text = b"\n".join(self.lines[start.line + is_block : end.line + 1]).decode(errors="replace")
        return text if is_block else " " * start.column + text[start.column :]

    def node(self, event: yaml.NodeEvent, depth: int, key: str = "") -> Node:
        location = self.location(event)
        if depth > MAX_DEPTH:
            raise SourceError(location, f"nested more than {MAX_DEPTH} deep")
        nodes_before, text_before = self.node_count, self.text_size
        tag = self.tag(event, key)
        value: str | tuple[Node, ...] | dict[str, Node]
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = unknown("anchor", event.anchor or "", self.anchors)
                advice = "an alias `*name` needs an earlier `key: &name` in the same file"
                raise SourceError(location, f"{cause}; {advice}")
            anchor = self.anchors[event.anchor]
            value, tag = anchor.node.value, anchor.node.tag
            self.node_count += anchor.node_count
            self.text_size += anchor.text_size
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value
            self.text_size += len(value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = tuple(self.node(item, depth + 1) for item in self.children())
        else:
            value = self.pairs(depth + 1)
        self.node_count += 1
        if self.node_count > MAX_NODES:
            raise SourceError(
                location, f"more than {MAX_NODES} values, counting what aliases repeat"
            )
        if self.text_size > MAX_BYTES:
            message = f"more than {MAX_BYTES >> 20} MiB of text, counting what aliases repeat"
            raise SourceError(location, message)
        is_block = isinstance(event, yaml.ScalarEvent) and event.style in ("|", ">")
        as_written = self.as_written(event, is_block) if key == "formula" else ""
        node = Node(location, value, location.line + is_block, tag, as_written)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            sizes = self.node_count - nodes_before, self.text_size - text_before
            self.anchors[event.anchor] = _Anchor(node, *sizes)
        return node

    def pairs(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        events = self.children()
        for event in events:
            key = self.node(event, depth)
            name = key.text("a key")
            value = self.node(next(events), depth, name)
            if name in mapping:
                first = mapping[name].location.line
                advice = "; to merge several, write `<<: [*a, *b]`" if name == _MERGE_KEY else ""
                self.diagnostics.error(
                    key.location, f"repeated key {quoted(name)}; first on line {first}{advice}"
                )
            else:
                mapping[name] = replace(value, location=key.location)
        return _merged(mapping)


def _merged(mapping: dict[str, Node]) -> dict[str, Node]:
    """As YAML has it, a mapping's own key wins over a merged one, and an earlier merged one over
    a later."""
    if merge := mapping.pop(_MERGE_KEY, None):
        for source in merge.value if isinstance(merge.value, tuple) else (merge,):
            if not isinstance(source.value, dict):
                raise SourceError(
                    merge.location, "`<<` takes a mapping or a list of them, as in `<<: *name`"
                )
            for name, node in source.value.items():
                mapping.setdefault(name, node)
    return mapping


def _advice(line: bytes) -> str:
    """For a line that YAML cannot parse."""
    found = (text for pattern, text in _SYNTAX_ADVICE.items() if re.match(pattern, line))
    return "".join(f"; {text}" for text in islice(found, 1))


def read(path: Path, diagnostics: Diagnostics) -> Node:
    file = str(path)
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise SourceError(
            SourceLocation(file, 1), f"cannot read the file: {error.strerror}"
        ) from None
    if len(data) > MAX_BYTES:
        raise SourceError(SourceLocation(file, 1), f"the file is larger than {MAX_BYTES >> 20} MiB")
    try:
        return _Builder(file, data, diagnostics).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = error.context_mark
        context = f" ({error.context} from line {start.line + 1})" if start else ""
        advice = _advice(b"".join(data.splitlines()[line - 1 : line]))
        raise SourceError(
            SourceLocation(file, line), f"YAML syntax: {error.problem}{context}{advice}"
        ) from None
    except yaml.reader.ReaderError as error:
        location = SourceLocation(file, data.count(b"\n", 0, error.position) + 1)
        raise SourceError(location, f"the file is not UTF-8 text: {error.reason}") from None
