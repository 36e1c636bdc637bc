"""Interval arithmetic in float64: the range of each node, given the ranges of the arguments."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .graph import Formula
from .node import Node, Primitive
from .primitives import (
    ABS,
    ADD,
    AND,
    CONSTANT,
    COS,
    DIV,
    LE,
    LT,
    MAXIMUM,
    MINIMUM,
    MUL,
    NEG,
    NOT,
    OR,
    POW,
    SIGN,
    SIN,
    SUB,
    WHERE,
)


class Interval(NamedTuple):
    """A bool's is within [0, 1]."""

    low: float
    high: float

    @property
    def size(self) -> float:
        return max(-self.low, self.high)


ANY = Interval(-math.inf, math.inf)
ZERO = Interval(0, 0)
_EITHER = Interval(0, 1)


def _hull(values: Iterable[float]) -> Interval:
    ends = list(values)
    return ANY if any(map(math.isnan, ends)) else Interval(min(ends), max(ends))


def _magnitude(a: Interval) -> Interval:
    return Interval(max(a.low, -a.high, 0), a.size)


def _product(a: Interval, b: Interval) -> Interval:
    """An infinite end stands for values that are only large, so zero times it is zero."""
    return _hull(p * q if p and q else 0.0 for p in a for q in b)


def _reciprocal(a: Interval) -> Interval:
    if a.low < 0 < a.high or a == ZERO:
        return ANY
    return Interval(1 / a.high if a.high else -math.inf, 1 / a.low if a.low else math.inf)


def _image(function: Callable[[float], float], a: Interval) -> Interval | None:
    """Under a monotonic function, which raises as those of `math` do. None if it is undefined."""

    def at(x: float) -> float | None:
        try:
            return function(x)
        except OverflowError:
            return math.inf
        except ValueError:
            return None

    low, high = at(a.low), at(a.high)
    if high is None:
        return None
    return _hull((-math.inf if low is None else low, high))


def _power(a: Interval, exponent: float) -> Interval | None:
    is_whole = isinstance(exponent, int)
    is_odd = is_whole and exponent % 2 == 1
    result = _image(lambda x: math.pow(x, abs(exponent) - is_odd), _magnitude(a) if is_whole else a)
    if result and is_odd:
        result = _product(result, a)
    return _reciprocal(result) if result and exponent < 0 else result


_RULES: dict[Primitive, Callable[..., Interval]] = {
    ADD: lambda a, b: _hull((a.low + b.low, a.high + b.high)),
    SUB: lambda a, b: _hull((a.low - b.high, a.high - b.low)),
    MUL: _product,
    DIV: lambda a, b: _product(a, _reciprocal(b)),
    NEG: lambda a: Interval(-a.high, -a.low),
    ABS: _magnitude,
    MINIMUM: lambda a, b: Interval(*map(min, a, b)),
    MAXIMUM: lambda a, b: Interval(*map(max, a, b)),
    LT: lambda a, b: Interval(a.high < b.low, a.low < b.high),
    LE: lambda a, b: Interval(a.high <= b.low, a.low <= b.high),
    AND: lambda a, b: Interval(*map(min, a, b)),
    OR: lambda a, b: Interval(*map(max, a, b)),
    NOT: lambda a: Interval(1 - a.high, 1 - a.low),
    **dict.fromkeys((SIGN, SIN, COS), lambda a: Interval(-1, 1)),
}


def _interval(node: Node, found: dict[Node, Interval | None]) -> Interval | None:
    if node.op is WHERE:
        condition, yes, no = (found[operand] for operand in node.operands)
        can_fail, can_hold = (not condition.low, condition.high) if condition else (True, True)
        ends = [*(yes if yes and can_hold else ()), *(no if no and can_fail else ())]
        return _hull(ends) if ends else None
    operands = [each for operand in node.operands if (each := found[operand])]
    if len(operands) < len(node.operands):
        return None
    if node.op is POW:
        return _power(operands[0], node.value)
    if node.op is MUL and node.operands[0] is node.operands[1]:
        return _power(operands[0], 2)
    if node.op.monotonic:
        return _image(node.op.monotonic, operands[0])
    if node.op in _RULES:
        return _RULES[node.op](*operands)
    return _EITHER if node.is_bool else ANY


def intervals(
    formula: Formula, of_argument: Callable[[Node], Interval]
) -> dict[Node, Interval | None]:
    """None for a node that is NaN throughout. A primitive without a rule here may give anything."""
    found: dict[Node, Interval | None] = {}
    for node in formula.nodes:
        if node.op is CONSTANT:
            found[node] = _hull([float(node.value)])
        elif node.operands:
            found[node] = _interval(node, found)
        else:
            found[node] = _EITHER if node.is_bool else of_argument(node)
    return found
