"""A row formula as C for the row driver, which calls the functions of impl/cpu/formula/rows.h."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from functools import partial, reduce

from ...formula.guards import ALWAYS, GuardedFormula
from ...formula.node import Node
from ...formula.primitives import INPUT
from ...formula.row_primitives import COUNT, INDEX, REDUCTIONS
from ...model.ops import Op
from . import stages
from .body import Result
from .cpu import CpuBody
from .stages import Stage, Stages

MAX_KEPT = 16  # as the runtime's OPMINT_MAX_KEPT


@dataclass(frozen=True)
class Step:
    setup: list[str]
    statements: list[str]


@dataclass(frozen=True)
class Pass:
    setup: list[str]
    needed_if: str  # a test, or empty
    per_group: list[str]
    statements: list[str]
    reductions: list[str]
    first_total: int
    operands: int  # a bit for each that it reads or writes


@dataclass(frozen=True)
class RowKernel:
    name: str
    needs_floats: bool
    stages: list[tuple[Step | None, Pass | None]]
    reductions: list[str]
    slot_count: int
    kept_count: int
    uses_index: bool
    cost: int


def _reduction(total: Node) -> str:
    return f"OPMINT_REDUCE_{total.op.name.upper()}"


class _RowBody(CpuBody):
    args = "tile->args"

    def __init__(self, op: Op, fused: GuardedFormula, plan: Stages) -> None:
        super().__init__(op, fused)
        self.plan = plan

    def is_given(self, operand: int) -> str:
        name = f"has_{self.operands[operand].name}"
        self.setup[f"const bool {name} = tile->given >> {operand} & 1;"] = None
        return name

    def invariant(self, node: Node) -> str:
        if node.op is not COUNT:
            return super().invariant(node)
        self.setup["const INDICES count = MATH(splat_index)(tile->count);"] = None
        return "count"

    def from_slot(self, node: Node, read: str) -> str:
        """`read` has {} for the number of a slot."""
        slot = self.plan.slots[node]
        if node.is_index:
            return f"MATH(indices_of)({read.format(slot)}, {read.format(slot + 1)})"
        return "(MASK)" * node.is_bool + read.format(slot)


class _StepBody(_RowBody):
    def address(self, operand: int) -> str:
        c_type, name = self.element_type(operand), self.operands[operand].name
        self.setup[f"{c_type} *const p_{name} = group_start(tile, {operand}, 0);"] = None
        return super().address(operand)

    def value_word(self, word: str) -> str:
        return f"OF({word})"

    def load(self, node: Node) -> str:
        if node.op is INPUT:
            return super().load(node)
        return self.from_slot(node, "OF(load_slot)(tile, {}, i)")

    def to_slot(self, node: Node, value: str) -> str:
        halves = [f"{value}.low", f"{value}.high"] if node.is_index else [value]
        cast = "(V)" * (node.is_bool or node.is_index)
        return " ".join(
            f"OF(store_slot)(tile, {slot}, i, {cast}{half});"
            for slot, half in enumerate(halves, self.plan.slots[node])
        )

    def lower(self, stage: Stage) -> Step | None:
        results = [self.stored(node, partial(self.to_slot, node)) for node in stage.values]
        results += [self.output(index) for index in stage.row_outputs]
        loaded = self.plan.slots.keys() - stage.values
        statements = self.statements(results, loaded=loaded)
        return Step(list(self.setup), statements) if results else None


class _PassBody(_RowBody):
    def __init__(self, op: Op, fused: GuardedFormula, plan: Stages) -> None:
        super().__init__(op, fused, plan)
        self.per_group: dict[str, None] = {}
        self.touched = 0

    def walk(self, name: str, c_type: str, operand: int) -> str:
        """The address of the current vector of an operand or a kept value."""
        self.setup[f"const int64_t step_{name} = tile->operands[{operand}].step;"] = None
        self.per_group[f"{c_type} *const {name} = group_start(tile, {operand}, group);"] = None
        return f"{name} + (i * step_{name} - run.back)"

    def address(self, operand: int) -> str:
        self.touched |= 1 << operand
        return self.walk(f"p_{self.operands[operand].name}", self.element_type(operand), operand)

    def kept_address(self, node: Node) -> str:
        index = self.plan.kept[node]
        return self.walk(f"kept{index}", "COMPUTED", len(self.operands) + index)

    def value_word(self, word: str) -> str:
        return f"OF({word})"

    def load(self, node: Node) -> str:
        if node.op is INDEX:
            self.setup["const INDICES first = MATH(first_indices)(tile);"] = None
            self.setup["const int64_t index_step = tile->across ? 1 : LANE_COUNT;"] = None
            return "MATH(indices_at)(first, i * index_step - run.back)"
        if node.op is INPUT:
            return super().load(node)
        return f"MATH(load)({self.kept_address(node)})"

    def invariant(self, node: Node) -> str:
        if node not in self.plan.slots:
            return super().invariant(node)
        name = f"r{self.plan.slots[node]}"
        value = self.from_slot(node, "MATH(row_value)(tile, {}, group)")
        if node.op in REDUCTIONS and self.present[node] != ALWAYS:  # its pass may not have run
            value = f"{self.test(self.present[node])} ? {value} : {self.absent(node)}"
        self.per_group[f"const {self.type_of(node)} {name} = {value};"] = None
        return name

    def accumulate(self, number: int, total: Node, value: str) -> str:
        return f"part{number} = MATH(accumulate)({_reduction(total)}, part{number}, {value});"

    def keep(self, node: Node, value: str) -> str:
        return f"MATH(store)({self.kept_address(node)}, {value});"

    def lower(self, stage: Stage) -> Pass | None:
        results = [
            *(
                Result(node, self.active[node], partial(self.keep, node), keeps_absence=True)
                for node in stage.kept
            ),
            *(
                self.term(total, partial(self.accumulate, number, total))
                for number, total in enumerate(stage.totals)
            ),
            *(self.output(index) for index in stage.outputs),
        ]
        if not results:
            return None
        loaded = self.plan.kept.keys() - stage.kept
        statements = self.statements(results, loaded=loaded, fixed=self.plan.slots)
        needed = reduce(operator.or_, (result.guard for result in results))
        needed_if = "" if needed == ALWAYS else self.test(needed)
        return Pass(
            list(self.setup),
            needed_if,
            list(self.per_group),
            statements,
            [_reduction(total) for total in stage.totals],
            self.plan.slots[stage.totals[0]] if stage.totals else 0,
            self.touched,
        )


def row_kernel(op: Op, fused: GuardedFormula, *, needs_floats: bool, cost: int) -> RowKernel:
    plan = stages.plan(op, fused.formula, most_kept=MAX_KEPT)
    return RowKernel(
        op.name,
        needs_floats,
        [
            (_StepBody(op, fused, plan).lower(stage), _PassBody(op, fused, plan).lower(stage))
            for stage in plan.stages
        ],
        [_reduction(total) for stage in plan.stages for total in stage.totals],
        plan.slot_count,
        len(plan.kept),
        any(node.op is INDEX for node in fused.formula.nodes),
        cost,
    )
