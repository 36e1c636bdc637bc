"""Rewrites the products that would be NaN only because an intermediate value is infinite.

Both rewrites change the other factor only where one factor is exactly zero, so a result that was
a number stays that number. They come after differentiation, which never sees them.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from typing import TypeVar

from ..model.ops import Op, Origin, Param, Registry
from .graph import MAX_NODES, Formula, Graph, TooLarge
from .guards import guarded
from .intervals import ANY, ZERO, Interval, intervals
from .node import Node, Type
from .primitives import (
    ABS,
    ADD,
    AND,
    DIV,
    EXP,
    EXPM1,
    INPUT,
    LT,
    MAXIMUM,
    MINIMUM,
    MUL,
    NEG,
    OR,
    POW,
    POWER,
    SIGN,
    SUB,
    WHERE,
)

_TAIL = 1024  # where exp(-x) is zero even in float64, and x ** 12 still fits float32
_SMALLEST, _LARGEST = 2.0**-149, 2.0**128  # of float32
_OVERFLOWS = _LARGEST * 256  # a small constant factor does not count
_ARITHMETIC = (ADD, SUB, MUL, DIV, NEG, WHERE)
_DEFINED_EVERYWHERE = (ADD, SUB, MUL, NEG, WHERE, ABS, MINIMUM, MAXIMUM)

Mark = TypeVar("Mark")


def _rewritten(
    formula: Formula,
    marks_of_operands: Callable[[Node, frozenset[Mark]], list[frozenset[Mark]]],
    finish: Callable[[Graph, Node, Node, frozenset[Mark]], Node],
) -> Formula:
    """Marks pass down from the outputs. A node is copied once for each set of marks that reaches
    it, and `finish(graph, node, copy, marks)` gives what takes its place."""
    none: frozenset[Mark] = frozenset()
    versions: dict[Node, dict[frozenset[Mark], list[frozenset[Mark]]]] = {
        node: {none: []} if node in formula.outputs else {} for node in formula.nodes
    }
    count = 0
    for node in reversed(formula.nodes):
        if (count := count + len(versions[node])) > MAX_NODES:
            raise TooLarge(f"{MAX_NODES} operations")
        for marks in versions[node]:
            versions[node][marks] = marks_of_operands(node, marks)
            for operand, inner in zip(node.operands, versions[node][marks], strict=True):
                versions[operand].setdefault(inner, [])
    if not any(marks for each in versions.values() for marks in each):
        return formula
    graph = Graph()
    copies: dict[tuple[Node, frozenset[Mark]], Node] = {}
    for node in formula.nodes:
        for marks, inners in versions[node].items():
            copy = graph.copy(node, [copies[k] for k in zip(node.operands, inners, strict=True)])
            copies[node, marks] = finish(graph, node, copy, marks) if marks else copy
    return Formula(graph, tuple(copies[output, none] for output in formula.outputs))


def _varying(
    formula: Formula, x: Node, span: Interval, others: Callable[[Node], Interval]
) -> dict[Node, Interval | None]:
    return intervals(formula, lambda node: span if node is x else others(node))


class _Tail:
    """The nodes that vanish, and those that grow, while one input is beyond a bound."""

    def __init__(self, formula: Formula, x: Node, bound: int) -> None:
        self.bound = bound
        beyond, at_bound = (
            _varying(formula, x, Interval(*sorted((bound, end))), lambda _: ANY)
            for end in (bound * math.inf, bound)
        )
        self.zero = {node for node in formula.nodes if beyond[node] == ZERO}
        self.growing = {x}
        for node in formula.nodes:
            # Clamping must not move an operand onto a pole, or out of a function's domain.
            is_safe = node.op in _DEFINED_EVERYWHERE or (at_bound[node] or ANY).size < _LARGEST
            is_unbounded = (beyond[node] or ZERO).size == math.inf
            if is_safe and is_unbounded and self.growing.intersection(node.operands):
                self.growing.add(node)


def _with_bounded_tails(formula: Formula) -> Formula:
    """Where one factor is zero for every x past a bound, the other one is computed from x clamped
    to that bound: x * sigmoid(x) becomes maximum(x, -1024) * sigmoid(x)."""
    inputs = [node for node in formula.nodes if node.op is INPUT and node.type is Type.NUMBER]
    tails = [_Tail(formula, x, bound) for x in inputs for bound in (-_TAIL, _TAIL)]
    anywhere = intervals(formula, lambda _: ANY)

    def marks_of_operands(node: Node, marks: frozenset[_Tail]) -> list[frozenset[_Tail]]:
        if node.op is MUL:
            factors = [each for each in node.operands if anywhere[each] != ZERO]  # x * 0 stays
            marks |= {tail for tail in tails if tail.zero.intersection(factors)}
        return [frozenset(t for t in marks if operand in t.growing) for operand in node.operands]

    def finish(g: Graph, node: Node, copy: Node, marks: frozenset[_Tail]) -> Node:
        for bound in sorted(tail.bound for tail in marks if node.op is INPUT):
            copy = g(MINIMUM if bound > 0 else MAXIMUM, copy, g.constant(bound))
        return copy

    return _rewritten(formula, marks_of_operands, finish)


def _overflowing(formula: Formula, free: list[Node]) -> set[Node]:
    """The nodes that may overflow for finite, nonzero values of the `free` inputs, while the other
    arguments are small. A node is safe if cutting some one input's range in pieces shows it."""
    pieces = [Interval(*ends) for ends in pairwise((_SMALLEST, 1, _TAIL, 2.0**64, _LARGEST))]
    pieces += [Interval(-high, -low) for low, high in pieces]

    def others(node: Node) -> Interval:
        return Interval(-_LARGEST, _LARGEST) if node in free else Interval(-1, 1)

    found = set(formula.nodes) if free else set()
    for x in free:
        ranges = [_varying(formula, x, piece, others) for piece in pieces]
        found = {n for n in found if any((each[n] or ZERO).size > _OVERFLOWS for each in ranges)}
    return found


def _with_zeros_kept(formula: Formula, gradients: list[Node], free: list[Node]) -> Formula:
    """Where a gradient is zero, so is the first factor of what it multiplies: g * (x / y / y)
    becomes g * (x * k / y / y), with k = 0 there and 1 elsewhere. A pole still gives NaN."""
    overflowing = _overflowing(formula, free)
    none: frozenset[Node] = frozenset()
    factors: dict[Node, frozenset[Node]] = {}  # the gradients that a node is a multiple of
    for node in formula.nodes:
        parts = {MUL: node.operands, NEG: node.operands, DIV: node.operands[:1]}.get(node.op, ())
        factors[node] = none.union([node] * (node in gradients), *map(factors.__getitem__, parts))

    def passes_on(node: Node) -> bool:
        return node in overflowing and node.op in _ARITHMETIC

    def marks_of_operands(node: Node, marks: frozenset[Node]) -> list[frozenset[Node]]:
        if not passes_on(node):
            return [none for _ in node.operands]
        if node.op is MUL:
            a, b = node.operands
            if overflowing.isdisjoint(node.operands):
                return [marks - factors[node], none]
            return [
                (marks | factors[other]) - factors[own] if own in overflowing else none
                for own, other in ((a, b), (b, a))
            ]
        return {DIV: [marks, none], WHERE: [none, marks, marks]}.get(
            node.op, [marks for _ in node.operands]
        )

    def finish(g: Graph, node: Node, copy: Node, marks: frozenset[Node]) -> Node:
        if passes_on(node):
            return copy
        zero = g.constant(0)
        # Every generation lists less_than, so a composite with these stays on its device.
        each = [g.copy(gradient, []) for gradient in sorted(marks, key=lambda n: n.id)]
        tests = [g(OR, g(LT, gradient, zero), g(LT, zero, gradient)) for gradient in each]
        nonzero = reduce(lambda a, b: g(AND, a, b), tests)
        if node in overflowing and node.op in (EXP, EXPM1, POW, POWER):
            copy = g(WHERE, nonzero, copy, g(SIGN, copy))
        return g(MUL, copy, g(WHERE, nonzero, g.constant(1), zero))

    return _rewritten(formula, marks_of_operands, finish)


def _first_origin(registry: Registry, op: Op, arg: Param) -> Origin:
    """What an argument was at the lowest order that has it."""
    while arg.origin is Origin.ARG and op.forward and op.forward.name in registry.ops:
        op = registry.ops[op.forward.name]
        arg = op.args[arg.origin_index]
    return arg.origin


def _with_both(registry: Registry, op: Op, formula: Formula) -> Formula:
    formula = _with_bounded_tails(formula)
    if op.rows:  # nothing bounds a reduction, so every product with one would count as overflowing
        return formula
    origins = {
        node: _first_origin(registry, op, op.args[int(node.value)])
        for node in formula.nodes
        if node.op is INPUT and node.type is Type.NUMBER
    }
    gradients = [node for node in origins if origins[node] is Origin.OUTPUT_GRADIENT]
    free = [n for n in origins if origins[n] not in (Origin.OUTPUT_GRADIENT, Origin.OUTPUT)]
    return _with_zeros_kept(formula, gradients, free) if gradients else formula


def with_limits(registry: Registry, op: Op, formula: Formula) -> Formula:
    """A formula that fits the limits on size only as it is written stays as it is."""
    if any(dtype.kind != "float" for dtype in op.dtypes):
        return formula
    try:
        result = _with_both(registry, op, formula)
        if result is not formula:
            result.expanded(fused=False)
            guarded(op, result.expanded(fused=True))
    except TooLarge:
        return formula
    return result
