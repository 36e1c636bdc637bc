"""When each node of a formula has to be computed.

An absent optional input contributes no term: it removes a product that it is a factor of, and a sum
carries on without it. Anywhere else it counts as zero.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from ..model.ops import Op
from .graph import Formula, TooLarge
from .node import Absence, Cost, Node
from .primitives import (
    INPUT,
)

_MAX_CASES = 256


@dataclass(frozen=True)
class Guard:
    """It holds if all the operands in one of its cases are given. Outputs follow the inputs."""

    cases: frozenset[frozenset[int]]

    @staticmethod
    @lru_cache(maxsize=256)
    def of(cases: frozenset[frozenset[int]]) -> Guard:
        if len(cases) > _MAX_CASES:
            raise TooLarge(f"{_MAX_CASES} combinations of absent operands")
        return Guard(frozenset(case for case in cases if not any(other < case for other in cases)))

    def __or__(self, other: Guard) -> Guard:
        return Guard.of(self.cases | other.cases)

    def __and__(self, other: Guard) -> Guard:
        return Guard.of(frozenset(a | b for a in self.cases for b in other.cases))

    def implies(self, other: Guard) -> bool:
        return all(any(theirs <= own for theirs in other.cases) for own in self.cases)


ALWAYS = Guard(frozenset([frozenset()]))
NEVER = Guard(frozenset())


def given(operand: int) -> Guard:
    return Guard(frozenset([frozenset([operand])]))


def factors(node: Node) -> tuple[Node, ...]:
    """The operands without any of which the node is absent."""
    by_rule = {Absence.PRODUCT: node.operands, Absence.QUOTIENT: node.operands[:1]}
    return by_rule.get(node.op.absence, ())


def presence(op: Op, formula: Formula) -> dict[Node, Guard]:
    found: dict[Node, Guard] = {}
    for node in formula.nodes:
        guard = ALWAYS
        if node.op is INPUT and op.args[int(node.value)].optional:
            guard = given(int(node.value))
        elif node.op.absence in (Absence.SUM, Absence.DIFFERENCE):
            guard = found[node.operands[0]] | found[node.operands[1]]
        for factor in factors(node):
            guard &= found[factor]
        found[node] = guard
    return found


def wanted(op: Op, index: int) -> Guard:
    return given(len(op.inputs) + index) if len(op.outputs) > 1 else ALWAYS


def activity(op: Op, formula: Formula, present: dict[Node, Guard]) -> dict[Node, Guard]:
    """A node is computed when it is present, and some node that is computed needs it. For a load,
    or for one cheap operation that several share, asking who needs it would cost as much."""
    found = dict.fromkeys(present, NEVER)
    for index, output in enumerate(formula.outputs):
        found[output] |= wanted(op, index)
    for node in reversed(formula.nodes):
        is_cheap = node.op.cost is Cost.CHEAP
        unconditional = node.op is INPUT or (is_cheap and formula.uses[node] > 1)
        found[node] = present[node] if unconditional else found[node] & present[node]
        for operand in node.operands:
            found[operand] |= found[node]
    return found


@dataclass(frozen=True)
class GuardedFormula:
    formula: Formula
    present: dict[Node, Guard]
    active: dict[Node, Guard]


def guarded(op: Op, formula: Formula) -> GuardedFormula:
    present = presence(op, formula)
    return GuardedFormula(formula, present, activity(op, formula, present))
