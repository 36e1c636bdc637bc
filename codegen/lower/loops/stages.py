"""The order in which a row formula is computed.

A node's stage is the number of reductions, one inside another, that it waits for. Each stage has a
*step*, which computes per-row values, and then a *pass* over the row. The last pass gives the
per-element outputs, and the others the reductions of the next stage.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...formula.graph import Formula, reachable
from ...formula.node import Cost, Level, Node
from ...formula.primitives import INPUT
from ...formula.row_primitives import REDUCTIONS
from ...model.ops import Op
from .body import INVARIANTS


@dataclass(frozen=True)
class Stage:
    values: list[Node]  # that the step leaves in slots
    row_outputs: list[int]
    totals: list[Node]  # the reductions that the pass gives
    kept: list[Node]  # the costly values that it leaves for a later pass
    outputs: list[int]


@dataclass(frozen=True)
class Stages:
    stages: list[Stage]
    slots: dict[Node, int]  # the reductions come first, stage by stage; an index takes two
    slot_count: int
    kept: dict[Node, int]


def _stage_numbers(formula: Formula) -> dict[Node, int]:
    found: dict[Node, int] = {}
    for node in formula.nodes:
        found[node] = max((found[o] for o in node.operands), default=0) + (node.op in REDUCTIONS)
    return found


def _kept(passes: list[list[Node]], limit: int) -> dict[Node, int]:
    """The costly nodes that several passes need, each with the first of them."""
    first: dict[Node, int] = {}
    kept: dict[Node, int] = {}

    def is_at_hand(node: Node) -> bool:
        if node in first and node.op.cost is not Cost.CHEAP and len(kept) < limit:
            kept[node] = first[node]
        return node in kept or node.level is not Level.ELEMENT

    for number, roots in enumerate(passes):
        computed = [n for n in reachable(roots, is_at_hand) if n.level is Level.ELEMENT]
        first = dict.fromkeys(computed, number) | first
    return dict(sorted(kept.items(), key=lambda pair: pair[0].id))


def plan(op: Op, formula: Formula, *, most_kept: int) -> Stages:
    number = _stage_numbers(formula)
    count = max(number.values()) + 1
    totals = [
        [node for node in formula.nodes if node.op in REDUCTIONS and number[node] == stage + 1]
        for stage in range(count)
    ]
    outputs = [index for index, output in enumerate(op.outputs) if not output.per_row]
    passes = [[total.operands[0] for total in each] for each in totals]
    passes[-1] = [formula.outputs[index] for index in outputs]
    kept = _kept(passes, most_kept)

    # A per-row value needs a slot if a pass reads it, or the step of a later stage.
    needed = {root for roots in passes for root in roots}
    for node in formula.nodes:
        if node.level is Level.ELEMENT:
            needed.update(node.operands)
        else:
            needed.update(
                o for o in node.operands if number[o] < number[node] and o.op is not INPUT
            )
    values = [
        node
        for node in formula.nodes
        if node in needed
        and node.level is not Level.ELEMENT
        and node.op not in (*INVARIANTS, *REDUCTIONS)
    ]
    slots, slot_count = {}, 0
    for node in (*(total for each in totals for total in each), *values):
        slots[node] = slot_count
        slot_count += 1 + node.is_index

    row_outputs = [index for index in range(len(op.outputs)) if index not in outputs]
    stages = [
        Stage(
            values=[node for node in values if number[node] == stage],
            row_outputs=[i for i in row_outputs if number[formula.outputs[i]] == stage],
            totals=totals[stage],
            kept=[node for node, first in kept.items() if first == stage],
            outputs=outputs if stage == count - 1 else [],
        )
        for stage in range(count)
    ]
    return Stages(stages, slots, slot_count, {node: index for index, node in enumerate(kept)})
