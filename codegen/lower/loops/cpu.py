"""An elementwise formula as C, which calls the functions of src/impl/cpu/lanes.h."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ...formula.guards import GuardedFormula
from ...formula.node import Cost, Node, Number, Primitive
from ...formula.primitives import ATTRIBUTE, EXP_OF_NEGATIVE
from ...formula.row_primitives import TO_INDEX
from ...model.ops import ArgType, Op
from ..c_text import bits, number
from .body import LoopBody
from .precision import rough_nodes


def _is_long(node: Node) -> bool:
    return node.op.cost is Cost.TRANSCENDENTAL or node.op is EXP_OF_NEGATIVE


def cost(nodes: Iterable[Node]) -> int:
    """Roughly, in the time that moving one byte takes."""
    is_long = list(map(_is_long, nodes))
    return len(is_long) // 2 + 16 * sum(is_long)


class CpuBody(LoopBody):
    function_format = "MATH({})"
    mask_type = "MASK"
    index_type = "INDICES"
    args = "args"

    def operator(self, op: Primitive) -> str | None:
        return op.cpu_operator

    def is_given(self, operand: int) -> str:
        return f"p_{self.operands[operand].name}"

    def element_type(self, operand: int) -> str:
        param, output = self.operands[operand], operand - len(self.op.inputs)
        if output >= 0:
            return "opmint_bool" if self.formula.outputs[output].is_bool else "T"
        c_type = "opmint_bool" if param.mask else "int64_t" if param.is_integer else "T"
        return f"const {c_type}"

    def address(self, operand: int) -> str:
        return f"p_{self.operands[operand].name} + i"

    def value_word(self, word: str) -> str:
        """The function that loads or stores numbers."""
        is_long = word.startswith("load") and any(map(_is_long, self.formula.nodes))
        return f"OF({word}{'_ahead' * is_long})"

    def load(self, node: Node) -> str:
        other = "MATH(load_mask)" if node.is_bool else "MATH(load_indices)" * node.is_index
        return f"{other or self.value_word('load')}({self.address(int(node.value))})"

    def store(self, operand: int, node: Node, value: str) -> str:
        word = "MATH(store_mask)" if node.is_bool else self.value_word("store")
        return f"{word}({self.address(operand)}, {value});"

    def invariant(self, node: Node) -> str:
        if node.op is TO_INDEX:
            (whole,) = node.operands
            is_given = whole.op is ATTRIBUTE
            value = f"{self.args}[{whole.value}].as.integer" if is_given else number(whole.value)
            name, given = f"i{node.id}", f"MATH(splat_index)({value})"
        else:
            arg = self.op.args[int(node.value)]
            word = "truth" if arg.type is ArgType.BOOL else "attribute"
            name, given = f"v_{arg.name}", f"MATH({word})(&{self.args}[{node.value}])"
        self.setup[f"const {self.type_of(node)} {name} = {given};"] = None
        return name

    def constant(self, value: Number) -> str:
        return f"SPLAT({number(value)})"

    def absent(self, node: Node) -> str:
        return "{{0}, {0}}" if node.is_index else super().absent(node)


class ElementwiseBody(CpuBody):
    @cached_property
    def rough(self) -> frozenset[Node]:
        return rough_nodes(self.formula)

    def function(self, node: Node, name: str) -> str:
        return f"ROUGH({name})" if node in self.rough else super().function(node, name)


class PartsBody(ElementwiseBody):
    """One part of a step, as src/impl/cpu/formula/parts.h has them."""

    def load(self, node: Node) -> str:
        return f"{self.value_word('load_part')}({self.address(int(node.value))}, part)"

    def store(self, operand: int, node: Node, value: str) -> str:
        return f"results[part] = {value};"


@dataclass(frozen=True)
class FusedLoop:
    name: str
    needs_floats: bool
    parts_output: str | None  # the pointer to the one output, if the steps have parts
    setup: list[str]
    statements: list[str]
    tail: str  # the arguments that describe its operands to run_tail()


def fused_loop(op: Op, fused: GuardedFormula, *, needs_floats: bool) -> FusedLoop:
    bools = [*(arg.mask for arg in op.inputs), *(node.is_bool for node in fused.formula.outputs)]
    integers = bits(arg.is_integer for arg in op.inputs)
    has_parts = len(op.outputs) == 1 and not (op.forward or any(bools) or integers)
    body = (PartsBody if has_parts else ElementwiseBody)(op, fused)
    statements = body.statements([body.output(index) for index in range(len(op.outputs))])
    pointers = [
        f"{body.element_type(index)} *const p_{param.name} = data[{index}];"
        for index, param in enumerate(body.operands)
        if not param.shape_only
    ]
    tail = f"{len(op.inputs)}, {len(bools)}, {bits(bools):#x}, {integers:#x}"
    output = f"p_{op.outputs[0].name}" if has_parts else None
    return FusedLoop(op.name, needs_floats, output, [*pointers, *body.setup], statements, tail)
