"""Values and users' text, spelled so that they stay what they are in C."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ..model.dtypes import Dtype
from ..model.ops import ArgType, Constant, Op, Param

_SPELLED = {byte: chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}" for byte in range(256)}
_SPELLED |= {ord('"'): '\\"', ord("\\"): "\\\\", ord("\n"): "\\n"}


def string(text: str | None) -> str:
    if text is None:
        return "NULL"
    body = "".join(map(_SPELLED.__getitem__, text.encode(errors="replace")))
    return '"' + body.replace("??", "?\\077") + '"'  # two question marks may start a trigraph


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


def job_outputs(op: Op, one: str, flat: str, count: str) -> list[str]:
    """The arguments for an op's outputs. `one` is the form of a single one, with {} for its number.
    A list is the rest of the array `flat`, which has `count` entries."""
    return [
        f"{flat} + {index}, {count} - {index}" if output.is_list else one.format(index)
        for index, output in enumerate(op.outputs)
    ]


def bits(flags: Iterable[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)
