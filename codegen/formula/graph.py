"""A formula as a graph in which equal subexpressions are one node."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from .node import Cost, Dtypes, Level, Node, Number, Primitive, Type
from .primitives import (
    ARGUMENTS,
    AT_LEAST,
    AT_MOST,
    CONSTANT,
    DETACH,
    DIV,
    EXP,
    EXP_OF_NEGATIVE,
    MAXIMUM,
    MINIMUM,
    MUL,
    POW,
    SUB,
)
from .row_primitives import BROADCAST, MAX
from .simplify import simplified

MAX_NODES = 5000


class TooLarge(Exception):
    """Its text names the limit."""


def reachable(
    roots: Iterable[Node], is_leaf: Callable[[Node], bool] = lambda node: False
) -> list[Node]:
    """The roots and all that they need, operands first."""
    found = dict.fromkeys(roots)
    pending = list(found)
    while pending:
        if not is_leaf(node := pending.pop()):
            fresh = dict.fromkeys(operand for operand in node.operands if operand not in found)
            found |= fresh
            pending += fresh
    return sorted(found, key=lambda node: node.id)


class Graph:
    """Builds nodes, and simplifies them as it does. `wraps` says that they may be integers."""

    def __init__(self, *, wraps: bool = False) -> None:
        self.wraps = wraps
        self._nodes: dict[tuple[object, ...], Node] = {}

    def _intern(
        self,
        op: Primitive,
        operands: tuple[Node, ...],
        value: Number,
        result: Type = Type.NUMBER,
        level: Level | None = None,
    ) -> Node:
        key = (op, operands, repr(value))  # repr tells 0.0 from -0.0
        if key not in self._nodes:
            if len(self._nodes) == MAX_NODES:
                raise TooLarge(f"{MAX_NODES} operations")
            level = level or op.level or max((o.level for o in operands), default=Level.UNIFORM)
            self._nodes[key] = Node(len(self._nodes), op, operands, value, result, level)
        return self._nodes[key]

    def argument(self, op: Primitive, position: int, result: Type, level: Level) -> Node:
        return self._intern(op, (), position, result, level)

    def constant(self, value: Number) -> Node:
        if abs(value) >= 2**63:  # C has no such integer
            value = float(value)
        whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
        return self._intern(CONSTANT, (), int(value) if whole and repr(value) != "-0.0" else value)

    def power(self, base: Node, exponent: Number) -> Node:
        return base if exponent == 1 else self._intern(POW, (base,), exponent)

    def __call__(self, op: Primitive, *operands: Node) -> Node:
        if len(operands) != op.arity:
            raise TypeError(f"{op.name} takes {op.arity} operands, not {len(operands)}")
        if operands and (simpler := simplified(self, op, *operands)):
            return simpler
        if op.commutative:
            operands = tuple(sorted(operands, key=lambda node: (node.op is CONSTANT, node.id)))
        return self._intern(
            op, operands, 0, operands[-1].type if op.result is Type.ANY else op.result
        )

    def copy(self, node: Node, operands: list[Node]) -> Node:
        """What a node of another graph is in this one, given the copies of its operands."""
        if node.op is CONSTANT:
            return self.constant(node.value)
        if node.op is POW:
            return self.power(operands[0], node.value)
        if node.op is BROADCAST:  # which the levels imply
            return operands[0]
        if node.op in ARGUMENTS:
            return self.argument(node.op, int(node.value), node.type, node.level)
        return self(node.op, *operands)

    def substitute(self, roots: Iterable[Node], known: dict[Node, Node]) -> list[Node]:
        """Copies nodes into this graph. KeyError if they need an argument that is not `known`."""

        def copy(node: Node, operands: list[Node]) -> Node | None:
            return None if node.op in ARGUMENTS else self.copy(node, operands)

        return _transform(list(roots), known, copy)


def _transform(
    roots: list[Node], known: dict[Node, Node], copy: Callable[[Node, list[Node]], Node | None]
) -> list[Node]:
    """Maps each node that is not `known`, operands first. What needs a None is left out too."""
    copies = dict(known)
    for node in reachable(roots):
        if node in copies or not all(operand in copies for operand in node.operands):
            continue
        if result := copy(node, [copies[operand] for operand in node.operands]):
            copies[node] = result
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
    def transcendental_count(self) -> int:
        return sum(node.op.cost is Cost.TRANSCENDENTAL for node in self.nodes)

    @property
    def approximate(self) -> bool:
        return self.transcendental_count > 0 or any(
            node.op is POW and isinstance(node.value, float) for node in self.nodes
        )

    @property
    def needs_floats(self) -> bool:
        return self.approximate or any(
            node.op.dtypes is Dtypes.FLOATS
            or (node.op is POW and node.value < 0)
            or not _fits_integers(node)
            for node in self.nodes
        )

    def expanded(self, *, fused: bool) -> Formula:
        """The same formula with each whole power as products and, for a `fused` loop, each
        primitive that has an expansion as that."""
        graph = Graph(wraps=self.graph.wraps)

        def expand(node: Node, operands: list[Node]) -> Node:
            if node.op is POW:
                return _multiplied_out(graph, operands[0], node.value)
            if node.op is DETACH:
                return operands[0]
            if fused and node.op is EXP and _is_less_its_maximum(operands[0]):
                return graph(EXP_OF_NEGATIVE, graph(SUB, *reversed(operands[0].operands)))
            if fused and node.op.expansion:
                return node.op.expansion(graph, *operands)
            if fused and node.op in (MINIMUM, MAXIMUM) and not graph.wraps:
                bound = operands[1]
                if bound.op is CONSTANT and abs(bound.value) >= 1:  # so no dtype rounds it to zero
                    return graph(AT_MOST if node.op is MINIMUM else AT_LEAST, *operands)
            return graph.copy(node, operands)

        return Formula(graph, tuple(_transform(list(self.outputs), {}, expand)))


def _is_less_its_maximum(node: Node) -> bool:
    """Whether it is x - max(x), whose exponential cannot overflow."""
    return (
        node.op is SUB
        and node.operands[1].op is MAX
        and node.operands[1].operands == node.operands[:1]
    )


def _fits_integers(node: Node) -> bool:
    return node.op is not CONSTANT or isinstance(node.value, int) or node.value == 0


def _multiplied_out(graph: Graph, base: Node, exponent: Number) -> Node:
    if isinstance(exponent, float):
        return graph.power(base, exponent)
    if exponent < 0:
        return graph(DIV, graph.constant(1), _multiplied_out(graph, base, -exponent))
    if exponent < 2:
        return base if exponent else graph.constant(1)
    root = _multiplied_out(graph, base, exponent // 2)
    square = graph(MUL, root, root)
    return graph(MUL, square, base) if exponent % 2 else square
