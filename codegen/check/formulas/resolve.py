"""Gives each formula op its graph, and whatever else about it follows from that."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...formula.differentiate import differentiate
from ...formula.graph import Formula, TooLarge
from ...formula.node import Dtypes
from ...formula.parse import Callees, parse
from ...formula.primitives import (
    ATTRIBUTE,
    CONSTANT,
    INPUT,
    LE,
    LT,
    MAXIMUM,
    MINIMUM,
)
from ...model.diagnostics import Diagnostics, SourceError, unsupported
from ...model.ops import ArgType, Kind, Op, Origin, Registry, default_dtype_arg
from ..gradients import MAX_CHAIN
from . import rows
from .derive import derived_ops


@contextmanager
def within_limit(op: Op) -> Iterator[None]:
    try:
        yield
    except TooLarge as limit:
        message = f"the formula of {op.name} is past the size limit of {limit}"
        raise SourceError(op.location_of("formula"), message) from None


def _callees(registry: Registry, built_in: Registry | None) -> Callees:
    return (registry.ops, built_in.ops) if built_in else (registry.ops,)


def add_derived(
    registry: Registry, diagnostics: Diagnostics, built_in: Registry | None
) -> Registry:
    ops = dict(registry.ops)
    for root in registry.ops.values():
        if not root.derive or not root.formula:
            continue
        with diagnostics.recover(), within_limit(root):
            chain = derived_ops(root, parse(root, root.formula, _callees(registry, built_in)))
            for op in chain[1:]:
                if other := ops.get(op.name) or registry.by_any_name.get(op.name):
                    raise SourceError(
                        op.location, f"repeated op name '{op.name}'; it is at {other.location} too"
                    )
            ops |= {op.name: op for op in chain}
    return replace(registry, ops=dict(sorted(ops.items())))


def _check_dtypes(op: Op, formula: Formula) -> None:
    accepts = ["float"]
    if not formula.needs_floats:
        accepts.append("int")
        computes = any(node.op.dtypes is not Dtypes.ALL for node in formula.nodes)
        constants = {node.value for node in formula.nodes if node.op is CONSTANT}
        if not computes and constants <= {0, 1}:
            accepts.append("bool")
    for dtype in op.dtypes:
        if dtype.category not in accepts:
            message = f"the formula of {op.name} cannot take {dtype.name}"
            raise SourceError(
                op.location_of("dtypes"), f"{message}; it accepts only {', '.join(accepts)}"
            )


def _warn_of_wrapping(op: Op, formula: Formula, diagnostics: Diagnostics) -> None:
    """A sum or a product wraps alike whether or not its constant did. Nothing else does."""
    users = (node for node in formula.nodes if not node.op.modular)
    values = {o.value for node in users for o in node.operands if o.op is CONSTANT}
    for dtype in (dtype for dtype in op.dtypes if dtype.category == "int"):
        lowest = -(256**dtype.size) // 2 if dtype.kind == "signed" else 0
        for value in sorted(value for value in values if not 0 <= value - lowest < 256**dtype.size):
            message = (
                f"the formula of {op.name} has the constant {value}, which wraps in {dtype.name}"
            )
            diagnostics.warning(op.location_of("dtypes"), message)


def _warn_of_unused(
    op: Op, formula: Formula, backward: Op | None, diagnostics: Diagnostics
) -> None:
    """A gradient may mirror its forward's attributes, and an attribute may serve only a
    gradient that is written by hand. A DataType is no value for a formula."""
    used = {int(node.value) for node in formula.nodes if node.op is ATTRIBUTE}
    used |= {each for each in (op.rows.axis, op.rows.keepdim) if each} if op.rows else set()
    if backward and (backward.formula or not backward.by_formula):
        used |= {arg.origin_index for arg in backward.args if arg.origin is Origin.ARG}
    for position, arg in enumerate(op.args):
        is_own = arg.origin is Origin.NONE and arg.type not in (ArgType.TENSOR, ArgType.DTYPE)
        if op.formula and is_own and position not in used:
            message = f"the formula of {op.name} never uses the attribute '{arg.name}'"
            message += ", so it has no effect"
            if op.rows and op.rows.axis is None and arg.type in (ArgType.INT, ArgType.INTS):
                message += f"; the row is the last axis, unless you add `over : {arg.name}`"
            diagnostics.warning(op.location_of("formula"), message)


def _bounds(op: Op, formula: Formula) -> set[int]:
    """The attributes that integers are only ordered against, which wrapping would turn around."""
    if all(dtype.category != "int" for dtype in op.dtypes):
        return set()
    others = [n.operands for n in formula.nodes if n.op not in (LT, LE, MINIMUM, MAXIMUM)]
    computed_with = {node for nodes in (*others, formula.outputs) for node in nodes}
    return {int(n.value) for n in formula.nodes if n.op is ATTRIBUTE and n not in computed_with}


def _completed(op: Op, formula: Formula) -> Op:
    """An input that the formula does not read gives only its shape."""
    _check_dtypes(op, formula)
    op = rows.completed(op, formula)
    read = {op.args[int(node.value)].name for node in formula.nodes if node.op is INPUT}
    for arg in op.inputs:
        if arg.shape_only and arg.name in read:
            raise SourceError(
                op.location_of("no_need_buffer"), f"the formula of {op.name} reads {arg.name}"
            )
    bounds = _bounds(op, formula)
    args = tuple(
        replace(
            arg, shape_only=arg.is_tensor and arg.name not in read, saturates=position in bounds
        )
        for position, arg in enumerate(op.args)
    )
    candidates = [arg for arg in args if arg.is_tensor and not arg.optional]
    # A mask alone has always chosen the bool kernel.
    if all(arg.kind in (Kind.INTEGER, Kind.COMPUTED) for arg in candidates):
        raise SourceError(
            op.location_of("args"), f"{op.name} has no required tensor to choose a kernel by"
        )
    return replace(op, args=args, dtype_arg=op.positions[default_dtype_arg(candidates).name])


class _Resolver:
    def __init__(self, registry: Registry, diagnostics: Diagnostics, callees: Callees) -> None:
        self.ops = dict(registry.ops)
        self.callees = callees
        self.diagnostics = diagnostics
        self.formulas: dict[str, Formula | None] = {}

    def build(self, op: Op) -> Formula | None:
        if op.formula:
            return parse(op, op.formula, self.callees)
        forward = self.ops.get(op.forward.name) if op.forward else None
        if not forward or not any(arg.origin.value for arg in op.args):
            return None  # its error is reported already
        if not forward.by_formula and "composite" in op.locations:
            feature = f"a `composite`, which is C++; give {op.name} a formula or a kernel"
            raise unsupported(op.location_of("composite"), feature)
        if not forward.by_formula:
            message = f"{forward.name} has no formula to differentiate"
            raise SourceError(
                op.location, f"{message}, so {op.name} needs a formula, a kernel or an invoke"
            )
        formula = self.formula_of(forward.name)
        return differentiate(op, self.ops[forward.name], formula) if formula else None

    def like_its_forward(self, op: Op) -> Op:
        if not op.forward or op.forward.name not in self.ops:
            return op
        if self.ops[op.forward.name].by_formula:
            self.formula_of(op.forward.name)
        return rows.inherited(op, self.ops[op.forward.name])

    def formula_of(self, name: str) -> Formula | None:
        if name not in self.formulas:
            self.formulas[name] = None
            op = self.ops[name]
            with self.diagnostics.recover(), within_limit(op):
                op = self.like_its_forward(op)
                if formula := self.build(op):
                    op = self.ops[name] = _completed(op, formula)
                    self.formulas[name] = formula
                    _warn_of_wrapping(op, formula, self.diagnostics)
                    _warn_of_unused(op, formula, self.ops.get(op.backward or ""), self.diagnostics)
        return self.formulas[name]


def _check_for_cycles(registry: Registry, diagnostics: Diagnostics) -> bool:
    for op in registry.ops.values():
        ancestor: Op | None = op
        for _ in range(MAX_CHAIN + 1):
            ancestor = (
                registry.ops.get(ancestor.forward.name) if ancestor and ancestor.forward else None
            )
        if ancestor:
            diagnostics.error(
                op.location,
                f"the forward ops of {op.name} form a cycle, or a chain of over {MAX_CHAIN}",
            )
            return False
    return True


def resolve(
    registry: Registry, diagnostics: Diagnostics, built_in: Registry | None
) -> tuple[Registry, dict[str, Formula]]:
    resolver = _Resolver(registry, diagnostics, _callees(registry, built_in))
    if _check_for_cycles(registry, diagnostics):
        for op in registry.ops.values():
            if op.by_formula:
                resolver.formula_of(op.name)
    registry = replace(registry, ops=resolver.ops)
    return registry, {name: each for name, each in sorted(resolver.formulas.items()) if each}
