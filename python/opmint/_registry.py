"""Which ops exist, what they take, and where and how they run. No query needs a device."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import _dtypes
from ._errors import checked_name, reading_argument
from ._extension import core
from ._types import DtypeLike


@dataclass(frozen=True)
class Param:
    """An argument or an output of an op."""

    name: str
    type: str  # tensor, tensors, bool, int, float, ints, scalar or dtype
    optional: bool  # it may be absent, or has a default
    default: Any
    shape_only: bool
    mask: bool
    origin: str | None  # to the forward op: arg, output, arg_gradient or output_gradient
    origin_index: int
    dtype_rule: str | None = None  # its kind in the YAML, unless that is `value`
    per_row: bool = False  # it has the reduced shape
    saturates: bool = False  # it is clamped to an integer dtype's range, and does not wrap


@dataclass(frozen=True)
class Op:
    args: tuple[Param, ...]
    outputs: tuple[Param, ...]
    name: str
    legacy_name: str | None
    signature: str
    doc: str
    formula: str | None
    forward: str | None
    backward: str | None
    invokes: str | None
    overrides: bool = False
    since: int = 0  # the op set that it came with, or 0 if it is not built in
    row_axis: str | None = None  # of a row op: last_axis, given_axes or from_axis
    axis_arg: str | None = None  # the argument that gives the row's axis
    keepdim_arg: str | None = None
    elementwise: bool = False  # its inputs broadcast against each other
    dtype_arg: str = ""  # the argument whose dtype chooses the kernel


class Explanation(str):
    """The reasons, as text."""

    route: str  # native, composite, fallback or none


@dataclass(frozen=True)
class CallCounts:
    """How an op's calls on devices have run in this process."""

    native: int
    composite: int
    fallback: int
    fallback_bytes: int


def ops() -> list[str]:
    return core.names()["ops"]


def devices() -> list[str]:
    """The CPU and every generation that has an op list, whether or not its hardware is here."""
    return ["cpu", *core.names()["generations"]]


def describe_op(name_or_function: str | Callable[..., Any]) -> Op:
    args, outputs, *rest = core.describe(name_or_function)
    return Op(tuple(Param(*p) for p in args), tuple(Param(*p) for p in outputs), *rest)


def describe(op: str) -> Op:
    return describe_op(checked_name("describe", "op", op))


def dtypes(op: str, device: str = "cpu") -> list[str]:
    """The dtypes that are registered for an op on a device."""
    members = core.dtype_set(
        checked_name("dtypes", "op", op), checked_name("dtypes", "device", device)
    )
    return [name for name in _dtypes.NAMES if members >> _dtypes.NUMBERS[name] & 1]


def _route_and_reasons(function: str, op: str, dtype: DtypeLike, device: str) -> tuple[str, str]:
    with reading_argument(function, "dtype"):
        number = _dtypes.NUMBERS[dtype]
    return core.explain(
        checked_name(function, "op", op), number, checked_name(function, "device", device)
    )


def supports(op: str, dtype: DtypeLike, device: str = "cpu") -> bool:
    """Whether a call would get the device's own kernel."""
    route, _ = _route_and_reasons("supports", op, dtype, device)
    return route == "native"


def explain(op: str, dtype: DtypeLike, device: str = "cpu") -> Explanation:
    """Which kernel a call would get, and why."""
    route, reasons = _route_and_reasons("explain", op, dtype, device)
    explanation = Explanation(reasons)
    explanation.route = route
    return explanation


def call_counts(op: str) -> CallCounts:
    """An op that invokes another shares its counts."""
    return CallCounts(*core.count_calls(checked_name("call_counts", "op", op)))


def fallback_counts() -> dict[str, int]:
    """For each op that has fallen back from a device to the CPU, how often."""
    counts = {op: call_counts(op).fallback for op in ops()}
    return {op: count for op, count in counts.items() if count and not describe(op).invokes}
