"""A formula as OpenCL C, which uses the words of src/impl/xpu/formula.cl and rows.cl."""

from __future__ import annotations

from ...formula.guards import GuardedFormula
from ...formula.node import Node, Number, Primitive
from ...formula.primitives import ATTRIBUTE, INPUT
from ...formula.row_primitives import COUNT, INDEX, TO_INDEX
from ...model.ops import Op
from ..c_text import number
from . import stages
from .body import LoopBody
from .stages import Stage, Stages


def whole_attributes(fused: GuardedFormula) -> set[int]:
    """The positions of the attributes that a kernel takes as `long`, since they meet indices."""
    operands = (node.operands[0] for node in fused.formula.nodes if node.op is TO_INDEX)
    return {int(node.value) for node in operands if node.op is ATTRIBUTE}


class _Body(LoopBody):
    function_format = "formula_{}"
    mask_type = "int"
    index_type = "long"

    def __init__(self, op: Op, fused: GuardedFormula) -> None:
        super().__init__(op, fused)
        self.whole = whole_attributes(fused)

    def operator(self, op: Primitive) -> str | None:
        return op.opencl_operator

    def is_given(self, operand: int) -> str:
        return f"p{operand}" if operand < len(self.op.inputs) else f"WANTED({operand})"

    def load(self, node: Node) -> str:
        return f"v{node.value}"

    def invariant(self, node: Node) -> str:
        if node.op is not TO_INDEX:
            return "(V)" * (node.value in self.whole) + f"a{node.value}"
        (whole,) = node.operands
        if whole.op is ATTRIBUTE:
            return f"a{whole.value}"
        return f"(long){number(whole.value).replace('INT64_MIN', 'LONG_MIN')}"

    def constant(self, value: Number) -> str:
        return f"(V){number(value)}"

    def store(self, operand: int, node: Node, value: str) -> str:
        return f"v{operand} = {value};"


class _RowBody(_Body):
    """Each work-item runs every step itself, and keeps the per-row values in variables."""

    def __init__(self, op: Op, fused: GuardedFormula, plan: Stages) -> None:
        super().__init__(op, fused)
        self.plan = plan

    def load(self, node: Node) -> str:
        if node.op is INPUT:
            return f"READ({node.value})"
        return "index" if node.op is INDEX else self.invariant(node)

    def invariant(self, node: Node) -> str:
        if node in self.plan.slots:
            return f"r{self.plan.slots[node]}"
        return "(long)plan.length" if node.op is COUNT else super().invariant(node)

    def store(self, operand: int, node: Node, value: str) -> str:
        word = "WRITE_PER_ROW" if self.operands[operand].per_row else "WRITE"
        return f"{word}({operand}, {value});"

    def step(self, stage: Stage) -> list[str]:
        names = {node: self.invariant(node) for node in stage.values}
        results = [self.stored(node, f"{name} = {{}};".format) for node, name in names.items()]
        results += [self.output(index) for index in stage.row_outputs]
        statements = self.statements(results, loaded=self.plan.slots.keys() - stage.values)
        declarations = [f"{self.type_of(node)} {name};" for node, name in names.items()]
        return [*declarations, "{ AT_ROW;", *statements, "}"] if results else []

    def row_pass(self, stage: Stage) -> list[str]:
        totals = {n: (f"REDUCE_{n.op.name.upper()}", self.plan.slots[n]) for n in stage.totals}
        results = [
            self.term(node, f"accumulate({kind}, &s{slot}, {{}});".format)
            for node, (kind, slot) in totals.items()
        ]
        results += [self.output(index) for index in stage.outputs]
        if not results:
            return []
        return [
            *(f"share s{slot} = no_share({kind}, plan.length);" for kind, slot in totals.values()),
            "EACH_ELEMENT { AT_ELEMENT;",
            *self.statements(results, fixed=self.plan.slots),
            "}",
            *(f"const V r{slot} = JOIN_SHARES({kind}, s{slot});" for kind, slot in totals.values()),
        ]


def statement(op: Op, fused: GuardedFormula) -> tuple[str, ...]:
    """For one element or, in a row op, for one work-item's share of a row."""
    if op.rows:
        plan = stages.plan(op, fused.formula, most_kept=0)
        body: _Body = (rows := _RowBody(op, fused, plan))
        lines = [line for each in plan.stages for line in (*rows.step(each), *rows.row_pass(each))]
    else:
        body = _Body(op, fused)
        lines = body.statements([body.output(index) for index in range(len(op.outputs))])
    return ("{", *body.setup, *lines, "}")
