"""Values and users' text, spelled so that they stay what they are in C and in Markdown."""

from __future__ import annotations

import math
import re
import textwrap
from collections.abc import Iterable

from ..model.dtypes import Dtype
from ..model.ops import ArgType, Constant, Op, Param

WIDTH = 100


def string(text: str | None) -> str:
    if text is None:
        return "NULL"
    plain = {byte: chr(byte) for byte in range(32, 127)}
    spelled = plain | {ord('"'): '\\"', ord("\\"): "\\\\", ord("\n"): "\\n"}
    body = "".join(spelled.get(byte, f"\\{byte:03o}") for byte in text.encode(errors="replace"))
    return '"' + body.replace("??", "?\\077") + '"'  # two question marks may start a trigraph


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


def number(value: int | float) -> str:
    if math.isnan(value):
        return "NAN"
    if math.isinf(value):
        return "INFINITY" if value > 0 else "-INFINITY"
    return "INT64_MIN" if repr(value) == str(-(2**63)) else repr(value)


def scalar(value: int | float) -> str:
    """The initialiser of an `opmint_scalar`."""
    held = "int64" if isinstance(value, int) else "float64"
    return f"{{OPMINT_{held.upper()}, {{.{held} = {number(value)}}}}}"


def dtype_set(dtypes: Iterable[Dtype], head: str, tail: str, macro: str) -> str:
    bits = [f"{macro}({dtype.name.upper()})" for dtype in dtypes] or ["0"]
    return wrapped(head, bits, tail, separator=" |")


def argument(constant: Constant) -> str:
    """The initialiser of an `opmint_arg`."""
    value = constant.value
    if isinstance(value, tuple):
        items = ", ".join(map(number, value))
        text = f"{{(const int64_t[]){{{items}}}, {len(value)}}}" if value else "{NULL, 0}"
    elif isinstance(value, Dtype) or value is None:
        text = value.constant if value else "OPMINT_DTYPE_NONE"
    elif isinstance(value, bool):
        text = str(value).lower()
    else:
        text = scalar(value) if constant.type is ArgType.SCALAR else number(value)
    return f"{{OPMINT_ARG_{constant.type.name}, {{.{constant.type.member} = {text}}}}}"


def job_arg(op: Op, param: Param, args: str = "job->args") -> str:
    return f"{args}[{op.positions[param.name]}].as.{param.type.member}"


def bits(flags: Iterable[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)
