"""Rewrites that never change a result's bits, but for those inside a NaN.

Negation wraps in an integer dtype, so there it cannot move through a division or an `abs`.
"""

from __future__ import annotations

from .node import Builder, Node, Primitive
from .primitives import ABS, ADD, CONSTANT, DIV, MUL, NEG, NOT, SUB, WHERE, is_constant, negated


def simplified(g: Builder, op: Primitive, a: Node, *rest: Node) -> Node | None:
    """A simpler node for `op` of these operands, if there is one."""
    if op in (NEG, NOT) and a.op is op:
        return a.operands[0]
    if op is ABS and a.op is NEG and not g.wraps:
        return g(ABS, a.operands[0])
    if op is NEG and a.op is CONSTANT:
        return g.constant(negated(a.value))
    if op is WHERE and a.op is NOT:
        return g(WHERE, a.operands[0], rest[1], rest[0])
    if op is MUL or (op is DIV and (not g.wraps or is_constant(rest[0], 1))):
        return _simplified_product(g, op, a, rest[0])
    if op in (ADD, SUB) and rest[0].op is NEG:
        return g(SUB if op is ADD else ADD, a, rest[0].operands[0])
    if op is ADD and a.op is NEG:
        return g(SUB, rest[0], a.operands[0])
    return None


def _simplified_product(g: Builder, op: Primitive, a: Node, b: Node) -> Node | None:
    """Signs move outwards, where a sum can absorb them."""
    for factor, other in ((b, a), (a, b)) if op is MUL else ((b, a),):
        if is_constant(factor, 1):
            return other
        if is_constant(factor, -1):
            return g(NEG, other)
        if factor.op is NEG:
            return g(NEG, g(op, other, factor.operands[0]))
    return None
