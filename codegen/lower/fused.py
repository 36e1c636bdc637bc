"""A formula as the body of one loop, in C with vectors or in OpenCL C."""

from __future__ import annotations

from abc import ABC, abstractmethod
from itertools import groupby

from ..formula import guards
from ..formula.guards import ALWAYS, Guard, GuardedFormula
from ..formula.node import Absence, Node, Number, Primitive, Type
from ..formula.primitives import (
    ATTRIBUTE,
    CONSTANT,
    INPUT,
    POW,
)
from ..model.ops import ArgType, Op
from .c_text import number

_LONGEST_INLINED = 56


class LoopBody(ABC):
    """Walks the graph; a subclass spells it."""

    function_format: str  # of the name of a primitive's function
    mask_type: str

    def __init__(self, op: Op, guarded: GuardedFormula) -> None:
        self.op = op
        self.formula = guarded.formula
        self.present = guarded.present
        self.active = guarded.active
        self.uses = guarded.formula.uses
        self.expressions: dict[Node, str] = {}
        self.flags: dict[Guard, str] = {}
        self.setup: list[str] = []  # before the loop
        self.statements = self._statements()

    @abstractmethod
    def operator(self, op: Primitive) -> str | None: ...

    @abstractmethod
    def load(self, node: Node) -> str: ...

    @abstractmethod
    def attribute(self, node: Node) -> str: ...

    @abstractmethod
    def constant(self, value: Number) -> str: ...

    @abstractmethod
    def store(self, index: int, node: Node, value: str) -> str: ...

    @abstractmethod
    def is_given(self, operand: int) -> str: ...

    def type_of(self, node: Node) -> str:
        return self.mask_type if node.is_bool else "V"

    def _test(self, guard: Guard) -> str:
        cases = [[self.is_given(i) for i in case] for case in sorted(map(sorted, guard.cases))]
        if len(cases) == len(cases[0]) == 1:
            return cases[0][0]
        if guard not in self.flags:
            self.flags[guard] = f"g{len(self.flags)}"
            parts = [
                f"({' && '.join(c)})" if len(c) > 1 < len(cases) else " && ".join(c) for c in cases
            ]
            self.setup.append(f"const bool {self.flags[guard]} = {' || '.join(parts)};")
        return self.flags[guard]

    def _operand(self, node: Node, within: Guard, *, is_addend: bool = False) -> str:
        """An absent value holds -0, which a sum ignores. Anything else needs +0 in its place."""
        if is_addend or node.is_bool or within.implies(self.present[node]):
            return self.expressions[node]
        return f"({self._test(self.present[node])} ? {self.expressions[node]} : {self.constant(0)})"

    def _expression(self, node: Node) -> str:
        if node.op is INPUT:
            return self.load(node)
        addends = {Absence.SUM: 2, Absence.DIFFERENCE: 1}.get(node.op.absence, 0)
        operands = [
            self._operand(operand, self.active[node], is_addend=position < addends)
            for position, operand in enumerate(node.operands)
        ]
        if operator := self.operator(node.op):
            return operator.format(*operands)
        on_masks = node.op.result is Type.ANY and node.is_bool
        function = self.function_format.format(node.op.name + "_mask" * on_masks)
        exponent = [number(node.value)] if node.op is POW else []
        return f"{function}({', '.join([*operands, *exponent])})"

    def _schedule(self) -> list[Node]:
        """Operands first, and nodes under one guard together as far as that allows."""
        order: list[Node] = []
        pending = self.formula.nodes
        done: set[Node] = set()
        while pending:
            guard = self.active[pending[0]]
            for node in pending:
                if self.active[node] == guard and done.issuperset(node.operands):
                    done.add(node)
                    order.append(node)
            pending = [node for node in pending if node not in done]
        return order

    def _assignments(self) -> list[tuple[Node, str]]:
        """Those of the nodes that get a variable; one with a single use is spelled where it is."""
        users = {operand: node for node in self.formula.nodes for operand in node.operands}
        found: list[tuple[Node, str]] = []
        for node in self._schedule():
            if node.op in (CONSTANT, ATTRIBUTE):
                self.expressions[node] = (
                    self.constant(node.value) if node.op is CONSTANT else self.attribute(node)
                )
                continue
            text = self._expression(node)
            inlined = self.uses[node] == 1 and node in users and node.op is not INPUT
            if (
                inlined
                and self.active[users[node]] == self.active[node]
                and len(text) <= _LONGEST_INLINED
            ):
                self.expressions[node] = f"({text})" if self.operator(node.op) else text
                continue
            self.expressions[node] = (
                f"v_{self.op.args[int(node.value)].name}" if node.op is INPUT else f"t{len(found)}"
            )
            found.append((node, text))
        return found

    def _statements(self) -> list[str]:
        lines = []
        for guard, run in groupby(self._assignments(), key=lambda pair: self.active[pair[0]]):
            block = [(node, self.expressions[node], text) for node, text in run]
            if guard == ALWAYS:
                lines += [
                    f"const {self.type_of(node)} {name} = {text};" for node, name, text in block
                ]
                continue
            for node, name, _ in block:
                absent = "{0}" if node.is_bool else self.constant(-0.0)
                lines.append(f"{self.type_of(node)} {name} = {absent};")
            test, body = (
                f"if ({self._test(guard)})",
                [f"{name} = {text};" for _, name, text in block],
            )
            lines += (
                [f"{test} {{", *(f"  {line}" for line in body), "}"]
                if body[1:]
                else [f"{test} {body[0]}"]
            )
        for index, node in enumerate(self.formula.outputs):
            guard = guards.wanted(self.op, index)
            store = self.store(index, node, self._operand(node, guard))
            lines.append(store if guard == ALWAYS else f"if ({self._test(guard)}) {store}")
        return lines


class CpuBody(LoopBody):
    """Calls the functions of src/impl/cpu/lanes.h."""

    function_format = "MATH({})"
    mask_type = "MASK"

    def operator(self, op: Primitive) -> str | None:
        return op.cpu_operator

    def is_given(self, operand: int) -> str:
        return f"p_{(*self.op.inputs, *self.op.outputs)[operand].name}"

    def load(self, node: Node) -> str:
        is_long = self.formula.transcendental_count > 0
        function = "MATH(load_mask)" if node.is_bool else f"OF(load{'_ahead' * is_long})"
        return f"{function}({self.is_given(int(node.value))} + i)"

    def attribute(self, node: Node) -> str:
        arg = self.op.args[int(node.value)]
        word = "truth" if arg.type is ArgType.BOOL else "attribute"
        given = f"MATH({word})(&args[{node.value}])"
        self.setup.append(f"const {self.type_of(node)} v_{arg.name} = {given};")
        return f"v_{arg.name}"

    def constant(self, value: Number) -> str:
        return f"SPLAT({number(value)})"

    def store(self, index: int, node: Node, value: str) -> str:
        pointer = self.is_given(len(self.op.inputs) + index)
        return f"{'MATH(store_mask)' if node.is_bool else 'OF(store)'}({pointer} + i, {value});"


class DeviceBody(LoopBody):
    """Calls the functions of src/impl/xpu/formula.cl."""

    function_format = "formula_{}"
    mask_type = "int"

    def operator(self, op: Primitive) -> str | None:
        return op.opencl_operator

    def is_given(self, operand: int) -> str:
        return f"p{operand}" if operand < len(self.op.inputs) else f"WANTED({operand})"

    def load(self, node: Node) -> str:
        return f"v{node.value}"

    def attribute(self, node: Node) -> str:
        return f"a{node.value}"

    def constant(self, value: Number) -> str:
        return f"(V){number(value)}"

    def store(self, index: int, node: Node, value: str) -> str:
        return f"v{len(self.op.inputs) + index} = {value};"
