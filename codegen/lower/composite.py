"""A formula as a sequence of registry calls; src/runtime/composite.h describes the steps."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from ..formula import guards
from ..formula.graph import TRANSCENDENTAL, Formula, Node, Number
from ..model.ops import Op, Registry

# The op that does each primitive's work, where the registry has one of that name.
_OPS = {
    **{"add": "add", "sub": "subtract", "mul": "multiply", "div": "divide"},
    **{"lt": "less_than", "le": "less_equal", "eq": "equal", "ne": "not_equal"},
    **{"and": "logical_and", "or": "logical_or", "not": "logical_not"},
}
_ABSENCE = {"add": "SUM", "sub": "DIFFERENCE", "mul": "PRODUCT", "div": "QUOTIENT"}
_ON_BOOLS = ("and", "or", "not")
_MAX_STEPS = 30_000  # they are numbered in 16 bits


@dataclass(frozen=True)
class Step:
    kind: str
    op: str = ""
    operands: tuple[int, ...] = ()
    absence: str = "NEVER"
    on_bools: bool = False
    position: int = 0  # of an argument or an output
    constant: str = ""  # as repr gives it, which tells the zeros apart


@dataclass(frozen=True)
class Composite:
    steps: tuple[Step, ...]
    reshapes: bool  # an output may have to be copied, expanded or summed


class _Inexpressible(Exception):
    pass


def _is_power_of_two(value: Number) -> bool:
    return 2.0**-64 <= abs(value) <= 2.0**64 and abs(math.frexp(value)[0]) == 0.5


def _is_only_a_namesake(target: Op) -> bool:
    """Whether it is named as a function is, but has a formula that is not just that function."""
    if target.name not in TRANSCENDENTAL or not target.formula:
        return False
    expression = "".join(target.formula.text.split()).rpartition("=")[2]
    return expression != f"{target.name}({target.args[0].name})"


class _Lowering:
    def __init__(self, registry: Registry, op: Op, formula: Formula) -> None:
        self.registry = registry
        self.has_integers = any(dtype.kind != "float" for dtype in op.dtypes)
        self.always = {n for n, g in guards.presence(op, formula).items() if g == guards.ALWAYS}
        self.uses = formula.uses
        self.steps: dict[Step, int] = {}  # so that no step stands twice
        self.slots: dict[Node, int] = {}
        self.zero, self.negative_zero = self.constant(0), self.constant(-0.0)

    def add(self, step: Step) -> int:
        if len(self.steps) > _MAX_STEPS:
            raise _Inexpressible
        return self.steps.setdefault(step, len(self.steps))

    def constant(self, value: Number) -> int:
        return self.add(Step("CONSTANT", constant=repr(value)))

    def call(
        self, name: str, *operands: int, absence: str = "NEVER", on_bools: bool = False
    ) -> int:
        target = self.registry.ops.get(name)
        if not target or target.invoke or len(target.outputs) != 1 or _is_only_a_namesake(target):
            raise _Inexpressible
        fits = len(target.inputs) == (1 if name == "scale" else len(operands))
        if not fits or any(not arg.default for arg in target.args[len(operands) :]):
            raise _Inexpressible
        return self.add(Step("CALL", name, operands, absence, on_bools))

    def scalar(self, node: Node, sign: int = 1) -> int | None:
        """The slot of a node that can be an attribute of `scale`."""
        if node.op == "constant":
            return self.constant(node.value if sign > 0 else -node.value or -float(node.value))
        return self.slots[node] if node.op == "attribute" and sign > 0 else None

    def scaling(self, node: Node, sign: int = 1) -> tuple[Node, int] | None:
        """`sign * node` as a tensor and the slot of a factor, if that is exact."""
        if node.op == "neg":
            return self.unshared_scaling(node.operands[0], -sign)
        if node.op == "mul":
            for tensor, factor in (node.operands, node.operands[::-1]):
                if (slot := self.scalar(factor, sign)) is not None:
                    return tensor, slot
        if node.op == "div" and not self.has_integers:
            tensor, divisor = node.operands
            if divisor.op == "constant" and _is_power_of_two(divisor.value):
                return tensor, self.constant(sign / divisor.value)
        return None

    def unshared_scaling(self, node: Node, sign: int) -> tuple[Node, int]:
        return (self.uses[node] == 1 and self.scaling(node, sign)) or (node, self.constant(sign))

    def as_scale(self, node: Node) -> int | None:
        if scaling := self.scaling(node):
            tensor = self.slots[scaling[0]]
            return self.call("scale", tensor, scaling[1], self.negative_zero, absence="PRODUCT")
        if node.op not in ("add", "sub"):
            return None
        a, b = node.operands
        sign = 1 if node.op == "add" else -1
        for term, term_sign, bias in ((a, 1, self.scalar(b, sign)), (b, sign, self.scalar(a))):
            if bias is not None and term in self.always:
                base, factor = self.unshared_scaling(term, term_sign)
                return self.call("scale", self.slots[base], factor, bias)
        return None

    def select(self, condition: Node, yes: int, no: int, on_bools: bool, depth: int = 0) -> int:
        """Devices seldom list the logical ops, so a condition with them becomes nested selects."""
        if condition.op not in _ON_BOOLS or depth > 8:
            return self.call("where", self.slots[condition], yes, no, on_bools=on_bools)
        first, last = condition.operands[0], condition.operands[-1]
        if condition.op == "not":
            return self.select(first, no, yes, on_bools, depth + 1)
        inner = self.select(last, yes, no, on_bools, depth + 1)
        branches = (inner, no) if condition.op == "and" else (yes, inner)
        return self.select(first, *branches, on_bools, depth + 1)

    def lower(self, node: Node) -> int:
        operands = [self.slots[operand] for operand in node.operands]
        match node.op:
            case "constant":
                return self.constant(node.value)
            case "input" | "attribute":
                return self.add(Step(node.op.upper(), position=int(node.value)))
            case "pow":
                raise _Inexpressible
            case "where":
                return self.select(node.operands[0], operands[1], operands[2], node.is_bool)
            case "isnan":
                return self.call("not_equal", operands[0], operands[0])
            case "sign":
                below = self.call("less_than", operands[0], self.zero)
                rest = self.call("where", below, self.constant(-1), operands[0])
                return self.call(
                    "where", self.call("less_than", self.zero, operands[0]), self.constant(1), rest
                )
        scaled = self.as_scale(node)
        if scaled is not None:
            return scaled
        name, absence = _OPS.get(node.op, node.op), _ABSENCE.get(node.op, "NEVER")
        return self.call(name, *operands, absence=absence, on_bools=node.op in _ON_BOOLS)


def _ordered(steps: list[Step], roots: list[int]) -> tuple[Step, ...]:
    """Drops what folding made dead, and finishes each value before it starts on the next, so that
    few temporaries live at once. The two zeros stay in front."""
    renumbered = {0: 0, 1: 1}
    result = steps[:2]
    for index, root in enumerate(roots):
        pending = [root]
        while pending:
            step = steps[pending[-1]]
            if waiting := [slot for slot in step.operands if slot not in renumbered]:
                pending.append(waiting[0])
            elif (slot := pending.pop()) not in renumbered:
                renumbered[slot] = len(result)
                result.append(replace(step, operands=tuple(renumbered[o] for o in step.operands)))
        result.append(Step("OUTPUT", operands=(renumbered[root],), position=index))
    return tuple(result)


def _passes_on_a_mask(formula: Formula) -> bool:
    """Steps that only move a mask keep its bytes, where a fused loop gives 0 or 1."""
    raw: set[Node] = set()
    for node in formula.nodes:
        picks_raw = node.op == "where" and not raw.isdisjoint(node.operands[1:])
        if node.is_bool and (node.op == "input" or picks_raw):
            raw.add(node)
    return not raw.isdisjoint(formula.outputs)


def lower(registry: Registry, op: Op, formula: Formula, *, sums: bool) -> Composite | None:
    """None where the registry lacks an op for a primitive. `sums`: an output may be summed."""
    if _passes_on_a_mask(formula):
        return None
    lowering = _Lowering(registry, op, formula)
    try:
        for node in formula.nodes:
            lowering.slots[node] = lowering.lower(node)
    except _Inexpressible:
        return None
    steps = _ordered(list(lowering.steps), [lowering.slots[root] for root in formula.outputs])
    plain = len(op.outputs) == 1 and steps[-2].kind == "CALL" and not sums
    return Composite(steps, not plain or any(a.optional or a.shape_only for a in op.inputs))
