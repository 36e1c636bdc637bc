"""A row formula as C for the row driver, which calls the functions of impl/cpu/formula/rows.h."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from functools import partial, reduce

from ...formula.guards import ALWAYS, GuardedFormula
from ...formula.node import Level, Node
from ...formula.primitives import INPUT
from ...formula.row_primitives import COUNT, INDEX, REDUCTIONS
from ...model.ops import Op, Origin
from ..c_text import bits
from . import stages
from .body import Result
from .cpu import CpuBody, cost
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
    rewinds: list[str]  # before a run that goes back
    statements: list[str]
    reductions: list[str]
    first_total: int
    operands: int  # a bit for each that it reads or writes
    cost: int
    tested: int  # a bit for each operand whose presence matters to it
    may_sum: int  # and for each output that may be summed


@dataclass(frozen=True)
class UsualCall:
    """The operands of the calls that models make. A pass has a copy without tests for these."""

    given: int
    summed: int


def usual_call(op: Op) -> UsualCall:
    """For a forward op or its first gradient. Only the first result is used, every input gets its
    gradient, and the inputs after the first are parameters, which the rows share."""
    given = [arg.origin is not Origin.OUTPUT_GRADIENT or not arg.origin_index for arg in op.inputs]
    given += [bool(op.forward) or not index for index in range(len(op.outputs))]
    summed = [False] * (len(op.inputs) + 1) + [True] * (len(op.outputs) - 1)
    return UsualCall(bits(given), bits(summed))


@dataclass(frozen=True)
class RowKernel:
    name: str
    needs_floats: bool
    stages: list[tuple[Step | None, Pass | None]]
    reductions: list[str]
    slot_count: int
    kept_count: int
    uses_index: bool
    usual: UsualCall | None


def _reduction(total: Node) -> str:
    return f"OPMINT_REDUCE_{total.op.name.upper()}"


class _RowBody(CpuBody):
    args = "tile->args"
    given = "tile->given"

    def __init__(self, op: Op, fused: GuardedFormula, plan: Stages) -> None:
        super().__init__(op, fused)
        self.plan = plan
        self.tested = 0

    def is_given(self, operand: int) -> str:
        name = f"has_{self.operands[operand].name}"
        self.setup[f"const bool {name} = {self.given} >> {operand} & 1;"] = None
        self.tested |= 1 << operand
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
    given = "given"

    def __init__(self, op: Op, fused: GuardedFormula, plan: Stages) -> None:
        super().__init__(op, fused, plan)
        self.per_group: dict[str, None] = {}
        self.walks: dict[str, None] = {}
        self.touched = 0
        self.counts = False
        self.may_sum = 0

    def walk(self, name: str, c_type: str, operand: int) -> str:
        """A pointer to the current vector of an operand or a kept value."""
        self.setup[f"const int64_t step_{name} = tile->operands[{operand}].step;"] = None
        self.per_group[f"{c_type} *{name} = group_start(tile, {operand}, group);"] = None
        self.walks[name] = None
        return name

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
            step = "MATH(splat_index)(tile->across ? 1 : LANE_COUNT)"
            self.setup[f"const INDICES index_step = {step};"] = None
            self.per_group["INDICES positions = first;"] = None
            self.counts = True
            return "positions"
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

    def store(self, operand: int, node: Node, value: str) -> str:
        if not self.op.forward or node.is_bool:
            return super().store(operand, node, value)
        flag = f"sums_{self.operands[operand].name}"
        self.setup[f"const bool {flag} = summed >> {operand} & 1;"] = None
        self.may_sum |= 1 << operand
        return f"OF(store_gradient)({self.address(operand)}, {value}, {flag}, &slice, run);"

    def accumulate(self, number: int, total: Node, value: str) -> str:
        return f"part{number} = MATH(extend)({_reduction(total)}, part{number}, {value});"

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
        rewinds = [f"{name} -= step_{name} * run.back / LANE_COUNT;" for name in self.walks]
        statements.append(" ".join(f"{name} += step_{name};" for name in self.walks))
        if self.counts:
            rewinds.append("positions = MATH(index_sub)(positions, MATH(splat_index)(run.back));")
            statements.append("positions = MATH(index_add)(positions, index_step);")
        computed = (
            node for node in self.uses if node not in loaded and node.level is Level.ELEMENT
        )
        return Pass(
            list(self.setup),
            needed_if,
            list(self.per_group),
            rewinds,
            list(filter(None, statements)),
            [_reduction(total) for total in stage.totals],
            self.plan.slots[stage.totals[0]] if stage.totals else 0,
            self.touched,
            cost(computed),
            self.tested,
            self.may_sum,
        )


def row_kernel(op: Op, fused: GuardedFormula, *, needs_floats: bool, is_common: bool) -> RowKernel:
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
        usual_call(op) if is_common else None,
    )
