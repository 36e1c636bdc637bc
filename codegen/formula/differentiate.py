"""A backward op's formula from that of its forward op.

A derivative is kept as terms, each under the conditions of the selects that it has passed through.
The conditions are applied last, after the whole chain rule and the incoming gradient, so a branch
that is not taken contributes an exact zero even where its factors are infinite or NaN.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from ..model.diagnostics import SourceError
from ..model.ops import Op, Origin
from .graph import Formula, Graph, Node, TooLarge, reachable
from .parse import arguments

MAX_TERMS = 256

Conditions = tuple[tuple[Node, bool], ...]
Terms = dict[Conditions, Node]


def _grows_with(node: Node, variable: Node) -> bool:
    growing = {variable}
    for each in reachable([node]):
        if each.op != "sign" and not each.is_bool and growing.intersection(each.operands):
            growing.add(each)
    return node in growing


class _Differentiator:
    def __init__(self, formula: Formula, variable: Node) -> None:
        self.variable = variable
        self.g = formula.graph
        self.nodes = formula.nodes
        self.outputs = formula.outputs

    def times(self, a: Node, b: Node) -> Node:
        """As the graph's product, but a reciprocal becomes a division, and constants combine."""
        if a.op == b.op == "constant":
            return self.g.constant(a.value * b.value)
        for factor, other in ((a, b), (b, a)):
            if factor.op == "neg":
                return self.g("neg", self.times(factor.operands[0], other))
            if factor.op == "div" and factor.operands[0].equals(1):
                return self.g("div", other, factor.operands[1])
        return self.g("mul", a, b)

    def plus(self, a: Node, b: Node) -> Node:
        if a.op == b.op == "constant":
            return self.g.constant(a.value + b.value)
        return self.times(a, self.g.constant(2)) if a is b else self.g("add", a, b)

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
        parts = [{key: self.g("where", condition, yes[key], no[key]) for key in yes if key in no}]
        for taken, own, other in ((True, yes, no), (False, no, yes)):
            for key, term in own.items():
                if key not in other and (condition, not taken) not in key:
                    conditions = sorted({*key, (condition, taken)}, key=lambda pair: pair[0].id)
                    parts.append({tuple(conditions): term})
        return self.total(*parts)

    def slope(self, node: Node) -> Node:
        """The derivative of a smooth function of one operand, in a form that does not cancel."""
        g, one = self.g, self.g.constant(1)
        (x,) = node.operands
        match node.op:
            case "neg":
                return g.constant(-1)
            case "pow":
                lower = g.constant(node.value - 1).value
                return self.times(g.power(x, lower) if lower else one, g.constant(node.value))
            case "sqrt":
                return g("div", g.constant(0.5), node)
            case "exp" | "expm1":
                return g("exp", x)
            case "log":
                return g("div", one, x)
            case "log1p":
                return g("div", one, g("add", x, one))
            case "sin":
                return g("cos", x)
            case "cos":
                return g("neg", g("sin", x))
            case "sigmoid":
                return g("mul", node, g("sigmoid", g("neg", x)))
            case "tanh":
                doubled = g("sigmoid", g("mul", x, g.constant(2)))
                return g("mul", self.slope(doubled), g.constant(4))
        height = (2 if node.op == "erf" else -2) / math.sqrt(math.pi)
        return g("mul", g("exp", g("neg", g.power(x, 2))), g.constant(height))

    def quotient(self, node: Node, da: Terms, db: Terms) -> Terms:
        """As (da - db * a / b) / b, which cannot overflow. But where `a` and `b` are linear,
        piece by piece, as in x / (1 + abs(x)), it subtracts before anything is rounded."""
        g, (a, b) = self.g, node.operands
        is_plain = list(da) == list(db) == [()] and da[()].op == "constant"
        if is_plain and not _grows_with(db[()], self.variable):
            exact = g("sub", self.times(da[()], b), self.times(db[()], a))
            return {(): g("div", g("div", exact, b), b)}
        above = self.total(da, self.scaled(db, lambda: g("neg", node)))
        return {key: g("div", term, b) for key, term in above.items()}

    def rule(self, node: Node, inner: list[Terms]) -> Terms:
        g, operands = self.g, node.operands
        match node.op:
            case "add":
                return self.total(*inner)
            case "sub":
                return self.total(inner[0], self.scaled(inner[1], lambda: g.constant(-1)))
            case "mul":
                return self.total(
                    self.scaled(inner[0], lambda: operands[1]),
                    self.scaled(inner[1], lambda: operands[0]),
                )
            case "div":
                return self.quotient(node, *inner)
            case "where":
                return self.selected(operands[0], inner[1], inner[2])
            case "minimum":
                return self.selected(g("lt", *operands), *inner)
            case "maximum":
                return self.selected(g("lt", *reversed(operands)), *inner)
            case "abs":
                signed = self.scaled(inner[0], lambda: g("sign", operands[0]))
                if node not in self.outputs:  # so that its term can cancel against the others
                    return signed
                return self.selected(g("ne", operands[0], g.constant(0)), signed, {})
        if node.op == "sign" or (node.op == "pow" and node.value == 0):
            return {}
        return self.scaled(inner[0], lambda: self.slope(node))

    def derivatives(self) -> dict[Node, Terms]:
        found: dict[Node, Terms] = {self.variable: {(): self.g.constant(1)}}
        for node in self.nodes:
            inner = [found.get(operand, {}) for operand in node.operands]
            if any(inner) and not node.is_bool:
                found[node] = self.rule(node, inner)
        return found

    def gradient(self, incoming: dict[int, Node]) -> Node:
        derivatives = self.derivatives()
        zero = self.g.constant(0)
        terms = self.total(
            *(
                {key: self.times(gradient, term)}
                for index, gradient in incoming.items()
                for key, term in derivatives.get(self.outputs[index], {}).items()
            )
        )
        result = None
        while terms:
            conditions = next(iter(terms))
            term = terms.pop(conditions)
            if conditions:  # the two sides of one select join in one `where`
                *outer, (condition, taken) = conditions
                other = terms.pop((*outer, (condition, not taken)), zero)
                term = self.g("where", condition, *((term, other) if taken else (other, term)))
                terms = self.total(terms, {tuple(outer): term})
            else:
                result = self.g("add", result, term) if result else term
        return result or zero


def differentiate(op: Op, forward: Op, formula: Formula) -> Formula:
    # The work is done in a scratch graph of the forward's arguments, then carried over.
    scratch = Graph()
    theirs = {node.value: node for node in arguments(scratch, forward).values()}
    leaves = {n: theirs[n.value] for n in formula.nodes if n.op in ("input", "attribute")}
    copy = Formula(scratch, tuple(scratch.rebuild(formula.outputs, leaves)))

    graph = Graph()
    own = arguments(graph, op)
    known: dict[Node, Node] = {}
    saved: dict[Node, Node] = {}
    incoming: dict[int, Node] = {}
    for position, arg in enumerate(op.args):
        if arg.name not in own or arg.shape_only:
            continue
        if arg.origin is Origin.ARG:
            known[theirs[arg.origin_index]] = own[arg.name]
        elif arg.origin is Origin.OUTPUT:
            if copy.outputs[arg.origin_index].is_bool == own[arg.name].is_bool:
                saved[copy.outputs[arg.origin_index]] = own[arg.name]
        elif arg.origin is Origin.OUTPUT_GRADIENT:
            if copy.outputs[arg.origin_index].is_bool:
                raise SourceError(
                    op.location, f"{forward.name} cannot be differentiated: its output is a bool"
                )
            incoming[arg.origin_index] = scratch.argument("gradient", position, is_bool=False)
            known[incoming[arg.origin_index]] = own[arg.name]

    gradients = []
    for output in op.outputs:
        variable = theirs[output.origin_index]
        if variable.is_bool:
            raise SourceError(op.location, f"{forward.name} cannot be differentiated by its mask")
        gradients.append(_Differentiator(copy, variable).gradient(incoming))

    # A saved output stands in only where the inputs are not there to work from.
    lacking = [n for n in reachable(gradients) if n.op in ("input", "attribute") and n not in known]
    try:
        return Formula(graph, tuple(graph.rebuild(gradients, (saved if lacking else {}) | known)))
    except KeyError:
        names = ", ".join(forward.args[int(node.value)].name for node in lacking)
        message = f"{forward.name} cannot be differentiated without the data of its {names}"
        raise SourceError(
            op.location_of("args"), f"{message}; add that to {op.name}, or give a formula"
        ) from None
