"""Formula ops as the generated files spell them: fused CPU loops, and tables of composite steps."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..check.checker import CheckedRegistry
from ..formula.graph import TRANSCENDENTAL, Formula
from ..model.dtypes import Dtype
from ..model.ops import Op, Registry
from . import c_text
from .composite import Step
from .selection import sums


@dataclass(frozen=True)
class Loop:
    name: str
    needs_floats: bool
    setup: list[str]
    statements: list[str]
    tail: str  # the arguments that describe its operands to opmint_cpu_tail()


@dataclass
class Family:
    loops: list[Loop] = field(default_factory=list)
    instances: set[Dtype] = field(default_factory=set)
    tables: dict[str, list[tuple[Dtype, str]]] = field(default_factory=dict)


def _root(registry: Registry, op: Op) -> str:
    return _root(registry, registry.ops[op.forward.name]) if op.forward else op.name


def _cost(formula: Formula) -> int:
    """Roughly, in the time that moving one byte takes."""
    calls = sum(node.op in TRANSCENDENTAL for node in formula.nodes)
    return len(formula.nodes) // 2 + 16 * calls


def _loop(checked: CheckedRegistry, op: Op) -> Loop:
    lowered = checked.formulas[op.name]
    bools = [*(arg.mask for arg in op.inputs), *(n.is_bool for n in lowered.formula.outputs)]
    pointers = []
    for index, param in enumerate((*op.inputs, *op.outputs)):
        c_type = ("const " if index < len(op.inputs) else "") + (
            "opmint_bool" if bools[index] else "T"
        )
        if not param.shape_only:
            pointers.append(f"{c_type} *const p_{param.name} = data[{index}];")
    return Loop(
        op.name,
        lowered.formula.needs_floats,
        pointers + lowered.cpu.setup,
        lowered.cpu.statements,
        f"{len(op.inputs)}, {len(bools)}, {c_text.bits(bools):#x}",
    )


def _instance(checked: CheckedRegistry, op: Op, dtype: Dtype) -> Dtype:
    """A forward op has loops that read and write 16-bit floats themselves. The rest are staged
    through float32, which keeps the library small and lets a sum round only once."""
    return (
        dtype
        if dtype.size == 2 and not op.forward and not sums(checked, op)
        else dtype.compute_type
    )


def families(checked: CheckedRegistry) -> dict[str, Family]:
    """By the name of the op that they are, or are gradients of."""
    found: dict[str, Family] = {}
    for name, lowered in checked.formulas.items():
        op = checked.registry.ops[name]
        family = found.setdefault(_root(checked.registry, op), Family())
        family.loops.append(_loop(checked, op))
        family.tables[name] = []
        for dtype in op.dtypes:
            instance = _instance(checked, op, dtype)
            family.instances |= {instance, dtype.compute_type}
            fields = f".loop = fused_{name}_{instance.c_name}, .cost = {_cost(lowered.formula)}"
            staging = f", .loop_dtype = {instance.constant}" if instance != dtype else ""
            family.tables[name].append((dtype, fields + staging))
    return found


def step_initializer(step: Step) -> str:
    if step.kind == "CONSTANT":
        value = int(step.constant) if step.constant.lstrip("-").isdigit() else float(step.constant)
        return f"CONSTANT({c_text.scalar(value)})"
    if step.kind != "CALL":
        return f"{step.kind}({', '.join(map(str, (step.position, *step.operands)))})"
    macro = "CALL_ON_BOOLS" if step.on_bools else "CALL"
    operands = ", ".join(map(str, step.operands))
    return f"{macro}({step.op}, {step.absence}, {len(step.operands)}, {operands})"
