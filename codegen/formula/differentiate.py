"""A backward op's formula from that of its forward op.

A derivative is kept as terms, each under the conditions of the selects that it has passed through.
The conditions are applied last, after the whole chain rule and the incoming gradient, so a branch
that is not taken contributes an exact zero even where its factors are infinite or NaN.

That works among values of one level. A reduction, and a per-row value that meets the elements, are
*cuts*: each is differentiated by as an input is, from the last to the first, and its gradient then
comes in at its operand as that of an output does.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from ..model.diagnostics import SourceError
from ..model.ops import Op, Origin
from .graph import Formula, Graph, TooLarge, reachable
from .node import Level, Node, Terms, Type
from .parse import arguments
from .primitives import (
    ADD,
    ATTRIBUTE,
    CONSTANT,
    DIV,
    GRADIENT,
    INPUT,
    MUL,
    NEG,
    SUB,
    WHERE,
    is_constant,
    piecewise_constant,
)
from .row_primitives import BROADCAST

MAX_TERMS = 256

Seeds = list[tuple[Node, Terms]]  # nodes, each with the gradient that comes in there


def _grows_with(node: Node, variable: Node) -> bool:
    growing = {variable}
    for each in reachable([node]):
        varies = each.op.derivative is not piecewise_constant and not each.is_bool
        if varies and growing.intersection(each.operands):
            growing.add(each)
    return node in growing


class _Differentiator:
    """The `ChainRule` that the derivatives in primitives.py are written against."""

    def __init__(self, formula: Formula, variable: Node) -> None:
        self.variable = variable
        self.graph = formula.graph
        self.nodes = formula.nodes
        self.outputs = formula.outputs

    def is_output(self, node: Node) -> bool:
        return node in self.outputs

    def times(self, a: Node, b: Node) -> Node:
        """As the graph's product, but a reciprocal becomes a division, and constants combine."""
        if a.op is b.op is CONSTANT:
            return self.graph.constant(a.value * b.value)
        for factor, other in ((a, b), (b, a)):
            if factor.op is NEG:
                return self.graph(NEG, self.times(factor.operands[0], other))
            if factor.op is DIV and is_constant(factor.operands[0], 1):
                return self.graph(DIV, other, factor.operands[1])
        return self.graph(MUL, a, b)

    def plus(self, a: Node, b: Node) -> Node:
        if a.op is b.op is CONSTANT:
            return self.graph.constant(a.value + b.value)
        return self.times(a, self.graph.constant(2)) if a is b else self.graph(ADD, a, b)

    def total(self, *parts: Terms) -> Terms:
        found: Terms = {}
        for terms in parts:
            for conditions, term in terms.items():
                found[conditions] = (
                    self.plus(found[conditions], term) if conditions in found else term
                )
        if len(found) > MAX_TERMS:  # nested selects can double them without making a node
            raise TooLarge(f"{MAX_TERMS} separately selected terms in a derivative")
        return found

    def scaled(self, terms: Terms, factor: Callable[[], Node]) -> Terms:
        return {conditions: self.times(term, factor()) for conditions, term in terms.items()}

    def selected(self, condition: Node, yes: Terms, no: Terms) -> Terms:
        parts = [{key: self.graph(WHERE, condition, yes[key], no[key]) for key in yes if key in no}]
        for taken, own, other in ((True, yes, no), (False, no, yes)):
            for key, term in own.items():
                if key not in other and (condition, not taken) not in key:
                    conditions = sorted({*key, (condition, taken)}, key=lambda pair: pair[0].id)
                    parts.append({tuple(conditions): term})
        return self.total(*parts)

    def quotient(self, node: Node, da: Terms, db: Terms) -> Terms:
        """As (da - db * a / b) / b, which cannot overflow. But where `a` and `b` are linear,
        piece by piece, as in x / (1 + abs(x)), it subtracts before anything is rounded."""
        g, (a, b) = self.graph, node.operands
        is_plain = list(da) == list(db) == [()] and da[()].op is CONSTANT
        if is_plain and not _grows_with(db[()], self.variable):
            exact = g(SUB, self.times(da[()], b), self.times(db[()], a))
            return {(): g(DIV, g(DIV, exact, b), b)}
        numerator = self.total(da, self.scaled(db, lambda: g(NEG, node)))
        return {key: g(DIV, term, b) for key, term in numerator.items()}

    def derivatives(self) -> dict[Node, Terms]:
        found: dict[Node, Terms] = {self.variable: {(): self.graph.constant(1)}}
        for node in self.nodes:
            inner = [found.get(operand, {}) for operand in node.operands]
            if any(inner) and node.type is Type.NUMBER and not node.op.transpose:
                if not node.op.derivative:
                    raise TypeError(f"the primitive {node.op.name} has no derivative")
                found[node] = node.op.derivative(self, node, inner)
        return found

    def gradient(self, seeds: Seeds) -> Terms:
        derivatives = self.derivatives()
        parts = []
        for node, incoming in seeds:
            for (outer, gradient), (inner, term) in product(
                incoming.items(), derivatives.get(node, {}).items()
            ):
                if not any((condition, not taken) in inner for condition, taken in outer):
                    conditions = sorted({*outer, *inner}, key=lambda pair: pair[0].id)
                    parts.append({tuple(conditions): self.times(gradient, term)})
        return self.total(*parts)

    def joined(self, terms: Terms) -> Node:
        """Their sum, with each under its conditions."""
        zero, terms = self.graph.constant(0), dict(terms)
        result = None
        while terms:
            conditions = next(iter(terms))
            term = terms.pop(conditions)
            if conditions:  # the two sides of one select join in one `where`
                *outer, (condition, taken) = conditions
                other = terms.pop((*outer, (condition, not taken)), zero)
                term = self.graph(WHERE, condition, *((term, other) if taken else (other, term)))
                terms = self.total(terms, {tuple(outer): term})
            else:
                result = self.graph(ADD, result, term) if result else term
        return result or zero


def _with_broadcasts(formula: Formula, forward: Op) -> Formula:
    """In the same graph."""
    g = formula.graph
    copies: dict[Node, Node] = {}

    def at_level(node: Node, level: Level) -> Node:
        is_cut = (node.level, level, node.type) == (Level.ROW, Level.ELEMENT, Type.NUMBER)
        return g(BROADCAST, copies[node]) if is_cut else copies[node]

    for node in formula.nodes:
        level = Level.ELEMENT if node.op.transpose else node.level
        copies[node] = g.copy(node, [at_level(operand, level) for operand in node.operands])
    levels = (Level.ROW if output.per_row else Level.ELEMENT for output in forward.outputs)
    return Formula(g, tuple(map(at_level, formula.outputs, levels)))


def _through_cuts(formula: Formula, incoming: dict[int, Node]) -> Seeds:
    seeds: Seeds = [(formula.outputs[index], {(): node}) for index, node in incoming.items()]
    for cut in reversed(formula.nodes):
        if cut.op.transpose and (
            gradient := (chain := _Differentiator(formula, cut)).gradient(seeds)
        ):
            seeds.append((cut.operands[0], cut.op.transpose(chain, cut, gradient)))
    return seeds


def differentiate(op: Op, forward: Op, formula: Formula) -> Formula:
    # The work is done in a scratch graph of the forward's arguments, then carried over.
    scratch = Graph()
    forward_args = {node.value: node for node in arguments(scratch, forward).values()}
    leaves = {n: forward_args[n.value] for n in formula.nodes if n.op in (INPUT, ATTRIBUTE)}
    copy = Formula(scratch, tuple(scratch.substitute(formula.outputs, leaves)))
    copy = _with_broadcasts(copy, forward) if forward.rows else copy

    graph = Graph()
    own = arguments(graph, op)
    known: dict[Node, Node] = {}
    saved: dict[Node, Node] = {}
    incoming: dict[int, Node] = {}
    for position, arg in enumerate(op.args):
        if arg.name not in own or arg.shape_only:
            continue
        if arg.origin is Origin.ARG:
            known[forward_args[arg.origin_index]] = own[arg.name]
        elif arg.origin is Origin.OUTPUT:
            if copy.outputs[arg.origin_index].is_bool == own[arg.name].is_bool:
                saved[copy.outputs[arg.origin_index]] = own[arg.name]
        elif arg.origin is Origin.OUTPUT_GRADIENT:
            if copy.outputs[arg.origin_index].is_bool:
                raise SourceError(
                    op.location, f"{forward.name} cannot be differentiated: its output is a bool"
                )
            level = own[arg.name].level
            incoming[arg.origin_index] = scratch.argument(GRADIENT, position, Type.NUMBER, level)
            known[incoming[arg.origin_index]] = own[arg.name]

    gradients, seeds = [], _through_cuts(copy, incoming)
    for output in op.outputs:
        variable = forward_args[output.origin_index]
        if variable.type is not Type.NUMBER:
            what = "mask" if variable.is_bool else "integer input"
            raise SourceError(op.location, f"{forward.name} cannot be differentiated by its {what}")
        chain = _Differentiator(copy, variable)
        gradients.append(chain.joined(chain.gradient(seeds)))

    # A saved output stands in only where the inputs are not there to work from.
    missing = [n for n in reachable(gradients) if n.op in (INPUT, ATTRIBUTE) and n not in known]
    try:
        return Formula(
            graph, tuple(graph.substitute(gradients, (saved if missing else {}) | known))
        )
    except KeyError:
        names = ", ".join(forward.args[int(node.value)].name for node in missing)
        message = f"{forward.name} cannot be differentiated without the data of its {names}"
        raise SourceError(
            op.location_of("args"), f"{message}; add that to {op.name}, or give a formula"
        ) from None
