"""What the templates lay text out with. Users' text stays inert in a comment and in Markdown."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable

from ..model.dtypes import Dtype

WIDTH = 100


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def comment(text: str) -> str:
    lines = textwrap.wrap(_printable(text).replace("??/", "? ?/"), WIDTH - 4)
    # A backslash at the end would carry the comment on into the next line.
    return "\n".join("// " + (line + "." if line.endswith("\\") else line) for line in lines)


def markdown(text: str) -> str:
    """Keeps `code`, and makes all else inert."""
    parts = re.split(r"(`[^`]+`)", _printable(text))
    parts[::2] = [re.sub(r"([\\`*_\[\]<>|#!&~]|^[-+=])", r"\\\1", part) for part in parts[::2]]
    return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", "".join(parts))  # or it would start a list


def wrapped(
    head: str, items: Iterable[str], tail: str, indent: int | None = None, separator: str = ","
) -> str:
    """`head`, the items, and `tail`, in lines that fit."""
    margin = " " * (len(head) if indent is None else indent)
    lines = [head]
    for position, item in enumerate(items):
        if position == 0:
            lines[-1] += item
        elif len(lines[-1]) + len(item) + len(tail) + 2 * len(separator) > WIDTH:
            lines[-1] += separator
            lines.append(margin + item)
        else:
            lines[-1] += f"{separator} {item}"
    return "\n".join(lines) + tail


def dtype_set(dtypes: Iterable[Dtype], head: str, tail: str, macro: str) -> str:
    bits = [f"{macro}({dtype.name.upper()})" for dtype in dtypes] or ["0"]
    return wrapped(head, bits, tail, separator=" |")
