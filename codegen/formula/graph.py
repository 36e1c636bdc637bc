"""A formula as a graph in which equal subexpressions are one node."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

MAX_NODES = 5000

COMPARISONS = ("lt", "le", "eq", "ne")
CONNECTIVES = ("and", "or", "not")
TRANSCENDENTAL = ("exp", "expm1", "log", "log1p", "sin", "cos", "tanh", "sigmoid", "erf", "erfc")
_COMMUTATIVE = ("add", "mul", "eq", "ne", "and", "or")

Number = int | float


class TooLarge(Exception):
    """Its text names the limit."""


@dataclass(frozen=True, eq=False)
class Node:
    """`value` is the position of an `input` or `attribute`, a `constant`, or a power's exponent."""

    id: int  # above those of its operands
    op: str
    operands: tuple[Node, ...] = ()
    value: Number = 0
    is_bool: bool = False

    def equals(self, number: Number) -> bool:
        return self.op == "constant" and self.value == number


def reachable(roots: Iterable[Node]) -> list[Node]:
    """The roots and all that they need, operands first."""
    found = set(roots)
    pending = list(found)
    while pending:
        fresh = set(pending.pop().operands) - found
        found |= fresh
        pending += fresh
    return sorted(found, key=lambda node: node.id)


class Graph:
    """Builds nodes. A rewrite here never changes a result's bits, but for those inside a NaN.

    Negation `wraps` in an integer dtype, so there it cannot move through a division or an `abs`.
    """

    def __init__(self, *, wraps: bool = False) -> None:
        self.wraps = wraps
        self._nodes: dict[tuple[object, ...], Node] = {}

    def _intern(self, op: str, operands: tuple[Node, ...], value: Number, is_bool: bool) -> Node:
        key = (op, operands, repr(value))  # repr tells 0.0 from -0.0
        if key not in self._nodes:
            if len(self._nodes) == MAX_NODES:
                raise TooLarge(f"{MAX_NODES} operations")
            self._nodes[key] = Node(len(self._nodes), op, operands, value, is_bool)
        return self._nodes[key]

    def argument(self, op: str, position: int, *, is_bool: bool) -> Node:
        return self._intern(op, (), position, is_bool)

    def constant(self, value: Number) -> Node:
        if abs(value) >= 2**63:  # C has no such integer
            value = float(value)
        whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
        return self._intern(
            "constant", (), int(value) if whole and repr(value) != "-0.0" else value, False
        )

    def power(self, base: Node, exponent: Number) -> Node:
        return base if exponent == 1 else self._intern("pow", (base,), exponent, False)

    def __call__(self, op: str, *operands: Node) -> Node:
        simpler = self._simplified(op, *operands)
        if simpler:
            return simpler
        if op in _COMMUTATIVE:
            operands = tuple(sorted(operands, key=lambda node: (node.op == "constant", node.id)))
        is_bool = op in (*COMPARISONS, *CONNECTIVES, "isnan") or operands[-1].is_bool
        return self._intern(op, operands, 0, is_bool)

    def _simplified(self, op: str, a: Node, *rest: Node) -> Node | None:
        if op in ("neg", "not") and a.op == op:
            return a.operands[0]
        if op == "abs" and a.op == "neg" and not self.wraps:
            return self("abs", a.operands[0])
        if op == "neg" and a.op == "constant":
            return self.constant(-a.value if a.value else -float(a.value))
        if op == "where" and a.op == "not":
            return self("where", a.operands[0], rest[1], rest[0])
        if op == "mul" or (op == "div" and (not self.wraps or rest[0].equals(1))):
            return self._simplified_product(op, a, rest[0])
        if op in ("add", "sub") and rest[0].op == "neg":
            return self("sub" if op == "add" else "add", a, rest[0].operands[0])
        if op == "add" and a.op == "neg":
            return self("sub", rest[0], a.operands[0])
        return None

    def _simplified_product(self, op: str, a: Node, b: Node) -> Node | None:
        """Signs move outwards, where a sum can absorb them."""
        for factor, other in ((b, a), (a, b)) if op == "mul" else ((b, a),):
            if factor.equals(1) or factor.equals(-1):
                return other if factor.equals(1) else self("neg", other)
            if factor.op == "neg":
                inner = factor.operands[0]
                return self("neg", self(op, other, inner))
        return None

    def rebuild(self, roots: Iterable[Node], known: dict[Node, Node]) -> list[Node]:
        """Copies nodes of another graph into this one. `known` must cover their arguments."""
        roots = list(roots)
        copies = dict(known)
        for node in reachable(roots):
            if node in copies or not all(operand in copies for operand in node.operands):
                continue
            operands = [copies[operand] for operand in node.operands]
            if node.op == "constant":
                copies[node] = self.constant(node.value)
            elif node.op == "pow":
                copies[node] = self.power(operands[0], node.value)
            elif operands:
                copies[node] = self(node.op, *operands)
        return [copies[root] for root in roots]


@dataclass(frozen=True)
class Formula:
    graph: Graph
    outputs: tuple[Node, ...]

    @cached_property
    def nodes(self) -> list[Node]:
        return reachable(self.outputs)

    @cached_property
    def uses(self) -> Counter[Node]:
        return Counter([*self.outputs, *(operand for n in self.nodes for operand in n.operands)])

    @property
    def approximate(self) -> bool:
        return any(
            node.op in TRANSCENDENTAL or (node.op == "pow" and isinstance(node.value, float))
            for node in self.nodes
        )

    @property
    def needs_floats(self) -> bool:
        return self.approximate or any(
            node.op == "sqrt" or (node.op == "pow" and node.value < 0) or not _fits_integers(node)
            for node in self.nodes
        )

    def expanded(self, *, sigmoids: bool) -> Formula:
        """The same formula with each integer power as multiplications, and with `sigmoids`, each
        sigmoid in two parts, of which sigmoid(x) and sigmoid(-x) share the costly one."""
        graph = Graph(wraps=self.graph.wraps)
        known: dict[Node, Node] = {}
        for node in self.nodes:
            operands = [known[operand] for operand in node.operands]
            if node.op == "pow":
                known[node] = _multiplied_out(graph, operands[0], node.value)
            elif node.op == "sigmoid" and sigmoids:
                small = graph("exp_of_negative", graph("abs", operands[0]))
                known[node] = graph("sigmoid_given", operands[0], small)
            elif node.op == "constant":
                known[node] = graph.constant(node.value)
            elif operands:
                known[node] = graph(node.op, *operands)
            else:
                known[node] = graph.argument(node.op, int(node.value), is_bool=node.is_bool)
        return Formula(graph, tuple(known[output] for output in self.outputs))


def _fits_integers(node: Node) -> bool:
    return node.op != "constant" or isinstance(node.value, int) or node.value == 0


def _multiplied_out(graph: Graph, base: Node, exponent: Number) -> Node:
    if isinstance(exponent, float):
        return graph.power(base, exponent)
    if exponent < 0:
        return graph("div", graph.constant(1), _multiplied_out(graph, base, -exponent))
    if exponent < 2:
        return base if exponent else graph.constant(1)
    root = _multiplied_out(graph, base, exponent // 2)
    square = graph("mul", root, root)
    return graph("mul", square, base) if exponent % 2 else square
