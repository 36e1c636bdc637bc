"""Proves that the files agree with each other and with the handwritten sources."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from ..formula.graph import Formula
from ..lower import composite
from ..lower.composite import Composite
from ..lower.fused import CpuBody, DeviceBody
from ..model.diagnostics import Diagnostics, SourceError, unknown
from ..model.ops import Generation, ListEntry, Op, Registry
from ..read import names
from ..read.impls import ImplIndex
from . import gradients, invokes, kernels, resolve, shape_rules
from .invokes import Binding
from .kernels import Kernel
from .shape_rules import ShapeRule


@dataclass(frozen=True)
class Lowered:
    formula: Formula
    cpu: CpuBody
    device: DeviceBody
    composite: Composite | None


@dataclass(frozen=True)
class CheckedRegistry:
    """A registry, with what checking it has found out about each op, by name."""

    registry: Registry
    impls: ImplIndex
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


def _lower_formula(checked: CheckedRegistry, op: Op, formula: Formula) -> None:
    bools = [output.is_bool for output in formula.outputs]
    checked.shape_rules[op.name] = shape_rules.of_formula(op, bools, checked.impls)
    plain = formula.expanded(sigmoids=False)
    fused = formula.expanded(sigmoids=True)
    reshapes = any(rule.like >= 0 for rule in checked.shape_rules[op.name].outputs)
    steps = composite.lower(checked.callees, op, plain, sums=reshapes)
    checked.formulas[op.name] = Lowered(plain, CpuBody(op, fused), DeviceBody(op, fused), steps)


def _check_op(checked: CheckedRegistry, op: Op) -> None:
    collides = f"opmint_{op.name}" in checked.impls.taken or names.is_generated(op.name)
    if collides and not checked.built_in:
        raise SourceError(
            op.location, f"the op name '{op.name}' collides with the library's opmint_{op.name}"
        )
    names.check_for_python(op.location, op.name, checked.registry.ops)
    for arg in op.args:
        names.check_for_python(op.location_of("args"), arg.name, op.positions, "out")
    if op.invoke and op.invoke.target not in checked.registry.broken:
        checked.bindings[op.name] = invokes.bindings(checked.callees, op, op.invoke)
    if op.kernel and op.infer_meta:
        found = kernels.find(op, op.kernel, op.infer_meta, checked.impls)
        checked.kernels[op.name], checked.shape_rules[op.name] = found


def _check_generation(
    checked: CheckedRegistry, generation: Generation, diagnostics: Diagnostics
) -> None:
    registry = checked.registry
    entries: dict[str, ListEntry] = {}
    for entry in generation.entries:
        if entry.name not in registry.by_any_name:
            if entry.name not in registry.broken:
                diagnostics.error(entry.location, unknown("op", entry.name, registry.by_any_name))
            continue
        op = registry.resolve(registry.by_any_name[entry.name])
        first = entries.setdefault(op.name, entry)
        if first is not entry:
            both = f"'{entry.name}' and '{first.name}' on line {first.location.line}"
            diagnostics.error(entry.location, f"repeated op: {both} are both {op.name}")
        lacking = [dtype.name for dtype in entry.dtypes if dtype not in op.dtypes]
        if lacking and not op.invoke:
            diagnostics.error(
                entry.location,
                f"{generation.name} lists {', '.join(lacking)} for {entry.name}, but there is no "
                f"CPU kernel to fall back on; add it to the dtypes at {op.location_of('dtypes')}",
            )
        if op.name in checked.kernels:
            kernel, rule = checked.kernels[op.name], checked.shape_rules[op.name]
            with diagnostics.recover():
                kernels.check_device_impl(entry.location, op, kernel, rule, checked.impls)


def check(
    registry: Registry,
    impls: ImplIndex,
    diagnostics: Diagnostics,
    *,
    whole: bool,
    built_in: Registry | None = None,
) -> CheckedRegistry:
    registry = gradients.link(resolve.add_derived(registry, diagnostics), diagnostics, whole=whole)
    registry, formulas = resolve.resolve(registry, diagnostics)
    checked = CheckedRegistry(registry, impls, built_in)
    impls.warn_of_repeats(diagnostics)
    for op in registry.ops.values():
        with diagnostics.recover(), resolve.within_limit(op):
            _check_op(checked, op)
            if op.name in formulas:
                _lower_formula(checked, op, formulas[op.name])
    for generation in registry.generations:
        _check_generation(checked, generation, diagnostics)
    return checked
