"""Applies primitives to operands as a formula's text means it: whole numbers stay exact while they
meet only each other, and become floats where they meet one."""

from __future__ import annotations

from ..model.ops import ArgType, Op
from .graph import Graph, reachable
from .node import Node, Primitive
from .primitives import ATTRIBUTE, CONSTANT, DIV, EQ, NEG, POWER, SUB
from .row_primitives import COUNT, INDEX_FORMS, SUM, TO_INDEX, TO_NUMBER

MAX_EXPONENT = 64  # that is multiplied out


class Operations:
    def __init__(self, op: Op, graph: Graph) -> None:
        self.op = op
        self.graph = graph

    def number(self, node: Node) -> Node:
        return self.graph(TO_NUMBER, node) if node.is_index else node

    def truth(self, value: bool) -> Node:
        return self.graph(EQ, self.graph.constant(int(value)), self.graph.constant(1))

    def _as_index(self, root: Node) -> Node | None:
        """If it is made of indices, whole constants and integer attributes by + - and *."""
        g = self.graph
        found: dict[Node, Node] = {}
        for node in reachable([root], lambda node: node.is_index):
            is_constant = node.op is CONSTANT and (isinstance(node.value, int) or node.value == 0)
            if node.is_index:
                found[node] = node
            elif is_constant:
                found[node] = g(TO_INDEX, g.constant(int(node.value)))
            elif node.op is ATTRIBUTE and self.op.args[int(node.value)].type is ArgType.INT:
                found[node] = g(TO_INDEX, node)
            elif node.op is NEG:
                zero = g(TO_INDEX, g.constant(0))
                found[node] = g(INDEX_FORMS[SUB], zero, found[node.operands[0]])
            elif node.op in INDEX_FORMS and not node.is_bool:
                found[node] = g(INDEX_FORMS[node.op], *(found[each] for each in node.operands))
            else:
                return None
        return found[root]

    def apply(self, op: Primitive, *operands: Node) -> Node:
        if op is NEG and operands[0].is_index:
            return self.apply(SUB, self.graph.constant(0), *operands)
        if op in INDEX_FORMS and any(operand.is_index for operand in operands):
            indices = [index for operand in operands if (index := self._as_index(operand))]
            if len(indices) == len(operands):
                return self.graph(INDEX_FORMS[op], *indices)
        return self.graph(op, *map(self.number, operands))

    def mean(self, operand: Node) -> Node:
        return self.apply(DIV, self.apply(SUM, operand), self.graph(COUNT))

    def power(self, base: Node, exponent: Node) -> Node:
        if exponent.op is CONSTANT and abs(exponent.value) <= MAX_EXPONENT:
            return self.graph.power(self.number(base), exponent.value or 0)
        return self.apply(POWER, base, exponent)
