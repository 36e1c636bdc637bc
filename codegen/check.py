"""Proves that the files agree with each other and with the handwritten sources."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from . import gradients, invokes, kernels, names, shape_rules
from .faults import Fault, Faults, unknown
from .formula import composite, resolve
from .formula.composite import Composite
from .formula.fused import CpuBody, DeviceBody
from .formula.graph import Formula
from .invokes import Binding
from .kernels import Kernel
from .model import Generation, Op, Registry, Row
from .shape_rules import ShapeRule
from .sources import Sources


@dataclass(frozen=True)
class Lowered:
    formula: Formula
    cpu: CpuBody
    device: DeviceBody
    composite: Composite | None


@dataclass(frozen=True)
class Checked:
    """A registry, with what checking it has found out about each op, by name."""

    registry: Registry
    sources: Sources
    built_in: Registry | None = None  # set where `registry` holds out-of-tree ops
    kernels: dict[str, Kernel] = field(default_factory=dict)
    shape_rules: dict[str, ShapeRule] = field(default_factory=dict)
    bindings: dict[str, tuple[Binding, ...]] = field(default_factory=dict)
    formulas: dict[str, Lowered] = field(default_factory=dict)

    @cached_property
    def callees(self) -> Registry:
        """What invokes and composites can name. An override does not change what they mean."""
        return (
            Registry(self.registry.ops | self.built_in.ops, ()) if self.built_in else self.registry
        )

    def dtype_arg(self, op: Op) -> int:
        """The argument whose dtype chooses the kernel, through an invoke too."""
        if not op.invoke:
            return op.dtype_arg
        return self.bindings[op.name][self.callees.resolve(op).dtype_arg].index


def _lower_formula(checked: Checked, op: Op, formula: Formula) -> None:
    bools = [output.is_bool for output in formula.outputs]
    checked.shape_rules[op.name] = shape_rules.of_formula(op, bools, checked.sources)
    plain = formula.expanded(sigmoids=False)
    fused = formula.expanded(sigmoids=True)
    reshapes = any(rule.like >= 0 for rule in checked.shape_rules[op.name].outputs)
    steps = composite.lower(checked.callees, op, plain, sums=reshapes)
    checked.formulas[op.name] = Lowered(plain, CpuBody(op, fused), DeviceBody(op, fused), steps)


def _check_op(checked: Checked, op: Op) -> None:
    collides = f"opmint_{op.name}" in checked.sources.taken or names.is_generated(op.name)
    if collides and not checked.built_in:
        raise Fault(
            op.place, f"the op name '{op.name}' collides with the library's opmint_{op.name}"
        )
    names.check_for_python(op.place, op.name, checked.registry.ops)
    for arg in op.args:
        names.check_for_python(op.place_of("args"), arg.name, op.positions, "out")
    if op.invoke and op.invoke.target not in checked.registry.broken:
        checked.bindings[op.name] = invokes.bindings(checked.callees, op, op.invoke)
    if op.kernel and op.infer_meta:
        found = kernels.find(op, op.kernel, op.infer_meta, checked.sources)
        checked.kernels[op.name], checked.shape_rules[op.name] = found


def _check_generation(checked: Checked, generation: Generation, faults: Faults) -> None:
    registry = checked.registry
    rows: dict[str, Row] = {}
    for row in generation.rows:
        if row.name not in registry.by_any_name:
            if row.name not in registry.broken:
                faults.add(row.place, unknown("op", row.name, registry.by_any_name))
            continue
        op = registry.resolve(registry.by_any_name[row.name])
        first = rows.setdefault(op.name, row)
        if first is not row:
            cause = f"'{row.name}' and '{first.name}' on line {first.place.line} are both {op.name}"
            faults.add(row.place, f"repeated op: {cause}")
        lacking = [dtype.name for dtype in row.dtypes if dtype not in op.dtypes]
        if lacking and not op.invoke:
            faults.add(
                row.place,
                f"{generation.name} lists {', '.join(lacking)} for {row.name}, but there is no CPU "
                f"kernel to fall back on; add it to the dtypes at {op.place_of('dtypes')}",
            )
        if op.name in checked.kernels:
            kernel, rule = checked.kernels[op.name], checked.shape_rules[op.name]
            with faults.caught():
                kernels.check_device_impl(row.place, op, kernel, rule, checked.sources)


def check(
    registry: Registry,
    sources: Sources,
    faults: Faults,
    *,
    whole: bool,
    built_in: Registry | None = None,
) -> Checked:
    registry = gradients.link(resolve.add_derived(registry, faults), faults, whole=whole)
    registry, formulas = resolve.resolve(registry, faults)
    checked = Checked(registry, sources, built_in)
    sources.warn_of_repeats(faults)
    for op in registry.ops.values():
        with faults.caught(), resolve.within_limit(op):
            _check_op(checked, op)
            if op.name in formulas:
                _lower_formula(checked, op, formulas[op.name])
    for generation in registry.generations:
        _check_generation(checked, generation, faults)
    return checked
