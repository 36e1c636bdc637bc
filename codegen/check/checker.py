"""Proves that the files agree with each other and with the handwritten sources."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..formula.graph import Formula
from ..model.diagnostics import Diagnostics, SourceError, unknown
from ..model.ops import Generation, ListEntry, Op, Registry
from ..read import constants, names
from ..read.impls import Definition, ImplIndex
from . import full_generation, gradients, impl_files, invokes, kernels, shape_rules
from .formulas import resolve
from .formulas.forms import CheckedFormula
from .invokes import Binding
from .kernels import Kernel
from .shape_rules import ShapeRule


@dataclass(frozen=True)
class CheckedRegistry:
    """A registry, with what checking it has found out about each op, by name."""

    registry: Registry
    impls: ImplIndex
    built_in: Registry | None = None  # set where `registry` holds out-of-tree ops
    own_targets: frozenset[str] = frozenset()  # those that invokes mean before any built-in op
    kernels: dict[str, Kernel] = field(default_factory=dict)
    shape_rules: dict[str, ShapeRule] = field(default_factory=dict)
    bindings: dict[str, tuple[Binding, ...]] = field(default_factory=dict)
    formulas: dict[str, CheckedFormula] = field(default_factory=dict)
    used: list[Definition] = field(default_factory=list)  # the handwritten functions that ops need

    @cached_property
    def callees(self) -> Registry:
        """What composites can name. They mean the built-in op, whatever else has its name."""
        return (
            Registry(self.registry.ops | self.built_in.ops, ()) if self.built_in else self.registry
        )

    @cached_property
    def invocable(self) -> Registry:
        """What invokes can name."""
        own = {name: self.registry.ops[name] for name in self.own_targets}
        return Registry(self.callees.ops | own, ())

    def dtype_arg(self, op: Op) -> int:
        """The argument whose dtype chooses the kernel, through an invoke too."""
        if not op.invoke:
            return op.dtype_arg
        return self.bindings[op.name][self.invocable.resolve(op).dtype_arg].index


def _check_formula(checked: CheckedRegistry, op: Op, formula: Formula) -> None:
    bools = [output.is_bool for output in formula.outputs]
    rule = checked.shape_rules[op.name] = shape_rules.of_formula(op, bools, checked.impls)
    checked.formulas[op.name] = CheckedFormula(checked.registry, op, formula)
    checked.kernels[op.name] = kernels.of_formula(op, rule)


def _check_op(checked: CheckedRegistry, op: Op, diagnostics: Diagnostics) -> None:
    collides = f"opmint_{op.name}" in checked.impls.reserved_symbols or names.is_generated(op.name)
    if collides and not checked.built_in:
        raise SourceError(
            op.location, f"the op name '{op.name}' collides with the library's opmint_{op.name}"
        )
    names.check_for_python(op.location, op.name, checked.registry.ops)
    for arg in op.args:
        names.check_for_python(op.location_of("args"), arg.name, op.positions, "out")
    if op.invoke and op.invoke.target not in checked.registry.failed:
        checked.bindings[op.name] = invokes.bindings(checked.invocable, op, op.invoke)
        given = checked.bindings[op.name][: len(op.invoke.args)]
        constants.warn_of_truncation(op.invoke.location, (b.constant for b in given), diagnostics)
    if op.kernel and op.infer_meta:
        kernel, rule = kernels.find(op, op.kernel, op.infer_meta, checked.impls)
        checked.kernels[op.name], checked.shape_rules[op.name] = kernel, rule
        checked.used.extend(filter(None, (kernel.impl.cpu if kernel.impl else None, rule.function)))


def check_generation(
    checked: CheckedRegistry, generation: Generation, diagnostics: Diagnostics
) -> None:
    registry = checked.registry
    if generation.entries and not registry.ops and not registry.failed:
        message = f"{generation.name} lists ops, but none of the files defines any"
        diagnostics.error(generation.location, f"{message}; name the file of ops as well")
        return
    entries: dict[str, ListEntry] = {}
    for entry in generation.entries:
        if entry.name not in registry.by_any_name:
            if entry.name not in registry.failed:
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
        if (kernel := checked.kernels.get(op.name)) and kernel.impl:
            rule, folder = checked.shape_rules[op.name], checked.impls.user_folder
            with diagnostics.recover():
                device = kernels.device_impl(
                    entry.location, op, kernel.impl, rule, folder, is_loop=kernel.is_loop
                )
                checked.used.append(device)


def check(
    registry: Registry,
    impls: ImplIndex,
    diagnostics: Diagnostics,
    *,
    complete: bool,
    built_in: Registry | None = None,
    own_targets: frozenset[str] = frozenset(),
) -> CheckedRegistry:
    registry = gradients.link(
        resolve.add_derived(registry, diagnostics, built_in), diagnostics, complete=complete
    )
    registry, formulas = resolve.resolve(registry, diagnostics, built_in)
    checked = CheckedRegistry(registry, impls, built_in, own_targets)
    impl_files.warn_of_repeats(impls, diagnostics)
    for op in registry.ops.values():
        with diagnostics.recover(), resolve.within_limit(op):
            _check_op(checked, op, diagnostics)
            if op.name in formulas:
                _check_formula(checked, op, formulas[op.name])
    for generation in registry.generations:
        check_generation(checked, generation, diagnostics)
    if not any(full_generation.is_written(each) for each in (registry, built_in) if each):
        registry, used = full_generation.add(registry, checked.kernels, checked.shape_rules, impls)
        used = [each for each in used if each not in checked.used]
        checked = replace(checked, registry=registry, used=checked.used + used)
    impl_files.check_subfolders(impls, checked.used, diagnostics)
    return checked
