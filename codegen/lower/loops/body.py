"""Part of a formula as the statements of one loop. cpu.py and opencl.py spell them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import groupby

from ...formula import guards
from ...formula.graph import reachable
from ...formula.guards import ALWAYS, Guard, GuardedFormula
from ...formula.node import Absence, Node, Number, Primitive, Type
from ...formula.primitives import ATTRIBUTE, CONSTANT, DEFAULT, INPUT, POW
from ...formula.row_primitives import COUNT, INDEX, SUM, TO_INDEX
from ...model.ops import Op
from ..c_text import number

_LONGEST_INLINED = 56
INVARIANTS = (CONSTANT, ATTRIBUTE, COUNT, TO_INDEX)  # they are spelled where they are needed


@dataclass(frozen=True)
class Result:
    """What a loop does with one of its values."""

    node: Node
    guard: Guard
    statement: Callable[[str], str]  # from the value's expression
    keeps_absence: bool = False  # an absent value stays -0, and does not become +0


class LoopBody(ABC):
    """Walks the graph; a subclass spells it."""

    function_format: str  # of the name of a primitive's function
    mask_type: str
    index_type: str

    def __init__(self, op: Op, guarded: GuardedFormula) -> None:
        self.op = op
        self.formula = guarded.formula
        self.present = guarded.present
        self.active = guarded.active
        self.operands = (*op.inputs, *op.outputs)
        self.expressions: dict[Node, str] = {}
        self.flags: dict[Guard, str] = {}
        self.setup: dict[str, None] = {}  # lines before the loop, each once
        self.loaded: Collection[Node] = ()
        self.uses: Counter[Node] = Counter()

    @abstractmethod
    def operator(self, op: Primitive) -> str | None: ...

    @abstractmethod
    def load(self, node: Node) -> str:
        """Of an input, the `index`, or a value that another loop has stored."""

    @abstractmethod
    def invariant(self, node: Node) -> str:
        """Of what is the same for the whole loop, other than a constant."""

    @abstractmethod
    def constant(self, value: Number) -> str: ...

    @abstractmethod
    def store(self, operand: int, node: Node, value: str) -> str: ...

    @abstractmethod
    def is_given(self, operand: int) -> str: ...

    def function(self, node: Node, name: str) -> str:
        return self.function_format.format(name)

    def type_of(self, node: Node) -> str:
        return self.mask_type if node.is_bool else self.index_type if node.is_index else "V"

    def output(self, index: int) -> Result:
        node, operand = self.formula.outputs[index], len(self.op.inputs) + index
        guard = guards.wanted(self.op, index)
        return Result(node, guard, lambda value: self.store(operand, node, value))

    def stored(self, node: Node, statement: Callable[[str], str]) -> Result:
        """For another loop, which uses it only where it is active."""
        return Result(node, ALWAYS, statement, keeps_absence=True)

    def term(self, reduction: Node, statement: Callable[[str], str]) -> Result:
        return Result(reduction.operands[0], self.active[reduction], statement, reduction.op is SUM)

    def test(self, guard: Guard) -> str:
        cases = [[self.is_given(i) for i in case] for case in sorted(map(sorted, guard.cases))]
        if len(cases) == len(cases[0]) == 1:
            return cases[0][0]
        if guard not in self.flags:
            self.flags[guard] = f"g{len(self.flags)}"
            parts = [
                f"({' && '.join(c)})" if len(c) > 1 < len(cases) else " && ".join(c) for c in cases
            ]
            self.setup[f"const bool {self.flags[guard]} = {' || '.join(parts)};"] = None
        return self.flags[guard]

    def _operand(self, node: Node, within: Guard, *, is_addend: bool = False) -> str:
        """An absent value holds -0, which a sum ignores. Anything else needs +0 in its place."""
        if is_addend or node.is_bool or node.is_index:
            return self.expressions[node]
        return self._unless_absent(node, within, self.constant(0))

    def _unless_absent(self, node: Node, within: Guard, otherwise: str) -> str:
        if within.implies(self.present[node]):
            return self.expressions[node]
        return f"({self.test(self.present[node])} ? {self.expressions[node]} : {otherwise})"

    def _expression(self, node: Node) -> str:
        if node.op in (INPUT, INDEX) or node in self.loaded:
            return self.load(node)
        if node.op is DEFAULT:
            given, otherwise = node.operands
            return self._unless_absent(given, self.active[node], self.expressions[otherwise])
        addends = {Absence.SUM: 2, Absence.DIFFERENCE: 1}.get(node.op.absence, 0)
        operands = [
            self._operand(operand, self.active[node], is_addend=position < addends)
            for position, operand in enumerate(node.operands)
        ]
        if operator := self.operator(node.op):
            return operator.format(*operands)
        on_masks = node.op.result is Type.ANY and node.is_bool
        function = self.function(node, node.op.name + "_mask" * on_masks)
        exponent = [number(node.value)] if node.op is POW else []
        return f"{function}({', '.join([*operands, *exponent])})"

    def _schedule(self, needs: dict[Node, tuple[Node, ...]]) -> list[Node]:
        """Operands first, and nodes under one guard together as far as that allows."""
        order: list[Node] = []
        pending = list(needs)
        done: set[Node] = set()
        while pending:
            guard = self.active[pending[0]]
            for node in pending:
                if self.active[node] == guard and done.issuperset(needs[node]):
                    done.add(node)
                    order.append(node)
            pending = [node for node in pending if node not in done]
        return order

    def _assignments(self, roots: list[Node], fixed: Collection[Node]) -> list[tuple[Node, str]]:
        """Those of the nodes that get a variable; one with a single use is spelled where it is."""

        def is_leaf(node: Node) -> bool:
            return node.op in INVARIANTS or node in fixed or node in self.loaded

        needs = {n: () if is_leaf(n) else n.operands for n in reachable(roots, is_leaf)}
        users = {operand: node for node, operands in needs.items() for operand in operands}
        self.uses = Counter([*roots, *(operand for each in needs.values() for operand in each)])
        found: list[tuple[Node, str]] = []
        for node in self._schedule(needs):
            if node.op in INVARIANTS or node in fixed:
                self.expressions[node] = (
                    self.constant(node.value) if node.op is CONSTANT else self.invariant(node)
                )
                continue
            text = self._expression(node)
            inlined = self.uses[node] == 1 and node in users and needs[node]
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

    def absent(self, node: Node) -> str:
        return "{0}" if node.is_bool or node.is_index else self.constant(-0.0)

    def statements(
        self, results: list[Result], *, loaded: Collection[Node] = (), fixed: Collection[Node] = ()
    ) -> list[str]:
        """Other loops have computed the `loaded` nodes, and the `fixed` ones, which are invariant
        in this one."""
        self.loaded = loaded
        assignments = self._assignments([result.node for result in results], fixed)
        lines = []
        for guard, run in groupby(assignments, key=lambda pair: self.active[pair[0]]):
            block = [(node, self.expressions[node], text) for node, text in run]
            if guard == ALWAYS:
                lines += [
                    f"const {self.type_of(node)} {name} = {text};" for node, name, text in block
                ]
                continue
            lines += [f"{self.type_of(n)} {name} = {self.absent(n)};" for n, name, _ in block]
            test, body = f"if ({self.test(guard)})", [f"{n} = {text};" for _, n, text in block]
            lines += (
                [f"{test} {{", *(f"  {line}" for line in body), "}"]
                if body[1:]
                else [f"{test} {body[0]}"]
            )
        for result in results:
            value = self._operand(result.node, result.guard, is_addend=result.keeps_absence)
            test = "" if result.guard == ALWAYS else f"if ({self.test(result.guard)}) "
            lines.append(test + result.statement(value))
        return lines
