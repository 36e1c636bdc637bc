"""The primitives that look along a row, and those for exact positions and integers.

Their CPU code is in src/impl/cpu/formula/, and their OpenCL code in src/impl/xpu/rows.cl.
"""

from __future__ import annotations

import ast

from .node import Absence, ChainRule, Conditions, Dtypes, Level, Node, Primitive, Terms, Type
from .primitives import (
    ADD,
    DIV,
    EQ,
    ISNAN,
    LE,
    LT,
    MUL,
    NE,
    OR,
    SUB,
    WHERE,
    define,
    piecewise_constant,
)

# Each of these is a cut: the differentiator stops at it, and `transpose` carries a gradient across.


def _to_the_extremes(chain: ChainRule, node: Node, gradient: Terms) -> Terms:
    """Ties share it equally, and so do the NaNs of a row that has some."""
    g, (x,) = chain.graph, node.operands
    wins = g(OR, g(EQ, x, node), g(ISNAN, x))
    ties = g(SUM, g(WHERE, wins, g.constant(1), g.constant(0)))
    return chain.selected(wins, {key: g(DIV, term, ties) for key, term in gradient.items()}, {})


def _summed_over_the_row(chain: ChainRule, node: Node, gradient: Terms) -> Terms:
    """A condition that holds for a whole row stays outside the sum, as a condition."""
    groups: dict[Conditions, Terms] = {}
    for conditions, term in gradient.items():
        inside = tuple(each for each in conditions if each[0].level is Level.ELEMENT)
        outside = tuple(each for each in conditions if each not in inside)
        groups.setdefault(outside, {})[inside] = term
    return {key: chain.graph(SUM, chain.joined(terms)) for key, terms in groups.items()}


def _reduction(name: str) -> Primitive:
    is_sum = name == "sum"
    return define(
        Primitive(
            name=name,
            syntax=ast.Call,
            operands=(Type.NUMBER,),
            level=Level.ROW,
            dtypes=Dtypes.NUMERIC,
            derivative=piecewise_constant,
            transpose=(lambda chain, node, gradient: gradient) if is_sum else _to_the_extremes,
            modular=is_sum,
            absence=Absence.PRODUCT if is_sum else Absence.NEVER,
            composite_op=name,
        )
    )


SUM: Primitive = _reduction("sum")
MAX: Primitive = _reduction("max")
MIN: Primitive = _reduction("min")
REDUCTIONS = (SUM, MAX, MIN)

# A per-row value where it meets the elements. It stands in a graph only during differentiation.
BROADCAST: Primitive = define(
    Primitive(
        name="broadcast",
        syntax=None,
        operands=(Type.NUMBER,),
        level=Level.ELEMENT,
        dtypes=Dtypes.ALL,
        derivative=piecewise_constant,
        transpose=_summed_over_the_row,
        composite_op=None,
    )
)

# Indices


def _on_indices(
    name: str,
    operands: tuple[Type, ...],
    result: Type,
    *,
    level: Level | None = None,
    composite_op: str | None = None,
) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=None,
            operands=operands,
            result=result,
            level=level,
            dtypes=Dtypes.FLOATS,
            derivative=piecewise_constant,
            absence=Absence.PRODUCT if result is Type.NUMBER else Absence.NEVER,
            composite_op=composite_op,
        )
    )


INDEX: Primitive = _on_indices("index", (), Type.INDEX, level=Level.ELEMENT)
COUNT: Primitive = _on_indices("count", (), Type.INDEX, level=Level.UNIFORM)
TO_NUMBER: Primitive = _on_indices("to_number", (Type.INDEX,), Type.NUMBER)
# Of a whole constant or an integer attribute, which so keeps all its bits.
TO_INDEX: Primitive = _on_indices("to_index", (Type.NUMBER,), Type.INDEX)

# What each of these primitives becomes when its operands are indices.
INDEX_FORMS = {
    each: _on_indices(
        f"index_{each.name}",
        (Type.INDEX, Type.INDEX),
        Type.BOOL if each.result is Type.BOOL else Type.INDEX,
        composite_op=each.composite_op,
    )
    for each in (ADD, SUB, MUL, LT, LE, EQ, NE)
}


def looks_along_a_row(node: Node) -> bool:
    return node.op in (*REDUCTIONS, INDEX, COUNT)
