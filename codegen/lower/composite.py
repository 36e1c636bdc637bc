"""A formula as a sequence of registry calls, in the form of the runtime's `opmint_step`."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from ..check.checker import CheckedRegistry
from ..formula import guards
from ..formula.graph import Formula
from ..formula.node import Absence, Cost, Node, Number, Type
from ..formula.primitives import (
    ADD,
    AND,
    ATTRIBUTE,
    CONSTANT,
    DEFAULT,
    DIV,
    INPUT,
    ISNAN,
    MUL,
    NEG,
    NOT,
    OR,
    POW,
    POWER,
    PRIMITIVES,
    SIGN,
    SUB,
    WHERE,
    negated,
)
from ..formula.row_primitives import COUNT, INDEX, REDUCTIONS, TO_INDEX, TO_NUMBER
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import Op, Registry
from . import c_text

_CONNECTIVES = (AND, OR, NOT)
_BOOL, _INT64 = DTYPES["bool"], DTYPES["int64"]
# The ops whose names alone do not say that they are these functions of the language.
_FUNCTION_OPS: dict[str | None, str] = {
    **{e.composite_op: e.name for e in PRIMITIVES.values() if e.cost is Cost.TRANSCENDENTAL},
    **{name: name for name in ("floor", "max", "min", "pow")},
    "elementwise_pow": "pow",
}
_MAX_STEPS = 30_000  # they are numbered in 16 bits


@dataclass(frozen=True)
class Step:
    kind: str
    op: str = ""
    operands: tuple[int, ...] = ()
    absence: Absence = Absence.NEVER
    dtype: Dtype | None = None  # of a call's operands, where that is not the composite's
    position: int = 0  # of an argument or an output
    constant: str = ""  # as repr gives it, which tells the zeros apart


@dataclass(frozen=True)
class Composite:
    steps: tuple[Step, ...]
    reshapes: bool  # an output may have to be copied, expanded or summed
    has_indices: bool  # among its inputs


class _NoComposite(Exception):
    pass


def _is_power_of_two(value: Number) -> bool:
    return 2.0**-64 <= abs(value) <= 2.0**64 and abs(math.frexp(value)[0]) == 0.5


def _differs_from_primitive(target: Op) -> bool:
    """Whether it is named as a function is, but has a formula that is not just that function."""
    if target.name not in _FUNCTION_OPS or not target.formula:
        return False
    function = _FUNCTION_OPS[target.name]
    operands = ",".join(arg.name for arg in target.args[: 2 if function == "pow" else 1])
    return "".join(target.formula.text.split()).rpartition("=")[2] != f"{function}({operands})"


class _Lowering:
    def __init__(self, registry: Registry, op: Op, formula: Formula) -> None:
        self.registry = registry
        self.has_integers = any(dtype.kind != "float" for dtype in op.dtypes)
        self.always_present = {
            n for n, g in guards.presence(op, formula).items() if g == guards.ALWAYS
        }
        self.uses = formula.uses
        self.steps: dict[Step, int] = {}  # so that no step stands twice
        self.slots: dict[Node, int] = {}
        self.zero, self.negative_zero = self.constant(0), self.constant(-0.0)

    def add(self, step: Step) -> int:
        if len(self.steps) > _MAX_STEPS:
            raise _NoComposite
        return self.steps.setdefault(step, len(self.steps))

    def constant(self, value: Number) -> int:
        return self.add(Step("CONSTANT", constant=repr(value)))

    def call(
        self,
        name: str,
        *operands: int,
        absence: Absence = Absence.NEVER,
        dtype: Dtype | None = None,
    ) -> int:
        target = self.registry.ops.get(name)
        if (
            not target
            or target.invoke
            or len(target.outputs) != 1
            or _differs_from_primitive(target)
        ):
            raise _NoComposite
        fits = len(target.inputs) == (1 if name in ("scale", "pow") else len(operands))
        fits &= len(target.args) >= len(operands)
        if not fits or any(not arg.default for arg in target.args[len(operands) :]):
            raise _NoComposite
        return self.add(Step("CALL", name, operands, absence, dtype))

    def special(self, kind: str, name: str, node: Node, dtype: Dtype | None = None) -> int:
        """A call whose attributes the runtime supplies."""
        target = self.registry.ops.get(name)
        if not target or target.invoke or _differs_from_primitive(target):
            raise _NoComposite
        return self.add(Step(kind, name, (self.slots[node.operands[0]],), node.op.absence, dtype))

    def scalar(self, node: Node, sign: int = 1) -> int | None:
        """The slot of a node that can be an attribute of `scale`."""
        if node.op is CONSTANT:
            return self.constant(node.value if sign > 0 else negated(node.value))
        return self.slots[node] if node.op is ATTRIBUTE and sign > 0 else None

    def scaling(self, node: Node, sign: int = 1) -> tuple[Node, int] | None:
        """`sign * node` as a tensor and the slot of a factor, if that is exact."""
        if node.op is NEG:
            return self.unshared_scaling(node.operands[0], -sign)
        if node.op is MUL:
            for tensor, factor in (node.operands, node.operands[::-1]):
                if (slot := self.scalar(factor, sign)) is not None:
                    return tensor, slot
        if node.op is DIV and not self.has_integers:
            tensor, divisor = node.operands
            if divisor.op is CONSTANT and _is_power_of_two(divisor.value):
                return tensor, self.constant(sign / divisor.value)
        return None

    def unshared_scaling(self, node: Node, sign: int) -> tuple[Node, int]:
        return (self.uses[node] == 1 and self.scaling(node, sign)) or (node, self.constant(sign))

    def as_scale(self, node: Node) -> int | None:
        if scaling := self.scaling(node):
            tensor = self.slots[scaling[0]]
            return self.call(
                "scale", tensor, scaling[1], self.negative_zero, absence=Absence.PRODUCT
            )
        if node.op not in (ADD, SUB):
            return None
        a, b = node.operands
        sign = 1 if node.op is ADD else -1
        for term, term_sign, bias in ((a, 1, self.scalar(b, sign)), (b, sign, self.scalar(a))):
            if bias is not None and term in self.always_present:
                base, factor = self.unshared_scaling(term, term_sign)
                return self.call("scale", self.slots[base], factor, bias)
        return None

    def select(
        self, condition: Node, yes: int, no: int, dtype: Dtype | None, depth: int = 0
    ) -> int:
        """Devices seldom list the logical ops, so a condition with them becomes nested selects."""
        if condition.op not in _CONNECTIVES or depth > 8:
            return self.call("where", self.slots[condition], yes, no, dtype=dtype)
        first, last = condition.operands[0], condition.operands[-1]
        if condition.op is NOT:
            return self.select(first, no, yes, dtype, depth + 1)
        inner = self.select(last, yes, no, dtype, depth + 1)
        branches = (inner, no) if condition.op is AND else (yes, inner)
        return self.select(first, *branches, dtype, depth + 1)

    def sign(self, x: int) -> int:
        rest = self.call("where", self.call("less_than", x, self.zero), self.constant(-1), x)
        return self.call("where", self.call("less_than", self.zero, x), self.constant(1), rest)

    def along_a_row(self, node: Node) -> int | None:
        """A scalar takes the dtype that each call needs, so it is never converted."""
        if node.op in (INDEX, COUNT):
            return self.add(Step(node.op.name.upper()))
        if node.op in REDUCTIONS:
            return self.special("REDUCE", node.op.name, node)
        if node.op is TO_INDEX or (node.op is TO_NUMBER and node.operands[0].op is COUNT):
            return self.slots[node.operands[0]]
        return self.special("TO_NUMBER", "cast", node, _INT64) if node.op is TO_NUMBER else None

    def lower(self, node: Node) -> int:
        operands = [self.slots[operand] for operand in node.operands]
        if node.op is CONSTANT:
            return self.constant(node.value)
        if node.op in (INPUT, ATTRIBUTE):
            return self.add(Step(node.op.name.upper(), position=int(node.value)))
        if node.op is WHERE:
            return self.select(
                node.operands[0], operands[1], operands[2], _BOOL if node.is_bool else None
            )
        if (slot := self.along_a_row(node)) is not None:
            return slot
        if node.op is DEFAULT:
            return self.add(Step("CHOICE", operands=tuple(operands), absence=Absence.DEFAULT))
        if node.op is POW:
            return self.call("pow", operands[0], self.constant(node.value))
        if node.op is POWER and node.operands[1].op in (CONSTANT, ATTRIBUTE):
            return self.call("pow", *operands)
        if node.op is ISNAN:
            return self.call("not_equal", operands[0], operands[0])
        if node.op is SIGN:
            return self.sign(operands[0])
        if (scaled := self.as_scale(node)) is not None:
            return scaled
        if not node.op.composite_op:
            raise _NoComposite
        dtype = {Type.BOOL: _BOOL, Type.INDEX: _INT64}.get(node.op.operands[0])
        return self.call(node.op.composite_op, *operands, absence=node.op.absence, dtype=dtype)


def _scheduled(steps: list[Step], roots: list[int]) -> tuple[Step, ...]:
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


def _raw_masks(formula: Formula) -> set[Node]:
    """Steps that only move a mask keep its bytes, where a fused loop gives 0 or 1."""
    raw: set[Node] = set()
    for node in formula.nodes:
        picks_raw = node.op is WHERE and not raw.isdisjoint(node.operands[1:])
        if node.is_bool and (node.op is INPUT or picks_raw):
            raw.add(node)
    return raw


def lower(registry: Registry, op: Op, formula: Formula, *, sums: bool) -> Composite | None:
    """None where the registry lacks an op for a primitive. `sums`: an output may be summed."""
    lowering, raw = _Lowering(registry, op, formula), _raw_masks(formula)
    slots = lowering.slots
    try:
        for node in formula.nodes:
            slots[node] = lowering.lower(node)
        roots = [
            lowering.call("not_equal", slots[root], lowering.zero, dtype=_BOOL)
            if root in raw
            else slots[root]
            for root in formula.outputs
        ]
    except _NoComposite:
        return None
    steps = _scheduled(list(lowering.steps), roots)
    plain = len(op.outputs) == 1 and steps[-2].kind == "CALL" and not sums and not op.rows
    reshapes = not plain or any(arg.optional or arg.shape_only for arg in op.inputs)
    return Composite(steps, reshapes, any(n.op is INPUT and n.is_index for n in formula.nodes))


def lower_all(checked: CheckedRegistry) -> dict[str, Composite]:
    """The composite of each formula op that has one."""
    found = {}
    for name, formula in checked.formulas.items():
        op, sums = checked.registry.ops[name], checked.shape_rules[name].may_shrink
        if composite := lower(checked.callees, op, formula.plain, sums=sums):
            found[name] = composite
    return found


def step_initializer(step: Step) -> str:
    if step.kind == "CONSTANT":
        value = int(step.constant) if step.constant.lstrip("-").isdigit() else float(step.constant)
        return f"CONSTANT({c_text.scalar(value)})"
    if step.kind in ("INDEX", "COUNT"):
        return f"{step.kind}()"
    if step.kind in ("INPUT", "ATTRIBUTE", "OUTPUT"):
        return f"{step.kind}({', '.join(map(str, (step.position, *step.operands)))})"
    named = filter(None, (step.dtype and step.dtype.constant, step.op, step.absence.name))
    fields = ", ".join(map(str, (*named, len(step.operands), *step.operands)))
    return f"{step.kind}{'_ON' * bool(step.dtype)}({fields})"
