"""When each node of a formula has to be computed.

An absent optional input contributes no term: it removes a product that it is a factor of, and a sum
carries on without it. Anywhere else it counts as zero.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from ..model.ops import Op
from .graph import TRANSCENDENTAL, Formula, Node, TooLarge

_MAX_CASES = 256
_COSTLY = (*TRANSCENDENTAL, "div", "sqrt", "pow", "exp_of_negative", "sigmoid_given")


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
    return {"mul": node.operands, "neg": node.operands, "div": node.operands[:1]}.get(node.op, ())


def presence(op: Op, formula: Formula) -> dict[Node, Guard]:
    found: dict[Node, Guard] = {}
    for node in formula.nodes:
        guard = ALWAYS
        if node.op == "input" and op.args[int(node.value)].optional:
            guard = given(int(node.value))
        elif node.op in ("add", "sub"):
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
        is_cheap = node.op not in _COSTLY
        regardless = node.op == "input" or (is_cheap and formula.uses[node] > 1)
        found[node] = present[node] if regardless else found[node] & present[node]
        for operand in node.operands:
            found[operand] |= found[node]
    return found
