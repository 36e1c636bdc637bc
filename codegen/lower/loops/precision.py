"""Which functions of a formula need only the precision of a 16-bit result."""

from __future__ import annotations

import math
from collections import defaultdict

from ...formula.graph import Formula
from ...formula.node import Node
from ...formula.primitives import (
    ABS,
    DIV,
    ERFC,
    EXP,
    EXP_OF_NEGATIVE,
    MUL,
    NEG,
    SIGMOID_GIVEN,
    SQRT,
    WHERE,
)

# Those of src/impl/cpu/elementary/rough.h, and how many of their errors may add up.
_ROUGH = (EXP, EXP_OF_NEGATIVE, ERFC)
_MOST_ERRORS = 3
# The operands whose relative error comes out no larger. A difference, say, may cancel.
_PASSES_ERROR = {MUL: (0, 1), DIV: (0, 1), NEG: (0,), ABS: (0,), SQRT: (0,)}
_PASSES_ERROR |= {WHERE: (1, 2), SIGMOID_GIVEN: (1,)}


def rough_nodes(formula: Formula) -> frozenset[Node]:
    gain: dict[Node, float] = defaultdict(float)  # from a node's relative error to the outputs'
    for output in formula.outputs:
        gain[output] += 1
    for node in reversed(formula.nodes):
        for position, operand in enumerate(node.operands):
            passes = position in _PASSES_ERROR.get(node.op, ())
            gain[operand] += gain[node] if passes else math.inf
    found = [node for node in formula.nodes if node.op in _ROUGH and gain[node] < math.inf]
    return frozenset(found if sum(gain[node] for node in found) <= _MOST_ERRORS else ())
