"""Which kernels a build keeps: those that are asked for, and what they need."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..check.checker import CheckedRegistry
from ..check.requests import Request
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import ArgType, Op


@dataclass(frozen=True)
class Selection:
    kept: CheckedRegistry  # every op, but only the kept dtypes, kernels and list entries
    convertible: tuple[Dtype, ...]  # conversions and sums are built for these


def everything(checked: CheckedRegistry) -> Selection:
    return Selection(checked, tuple(DTYPES.values()))


def result_dtype_arg(op: Op) -> int:
    """A DataType that must be given, and does not choose the kernel, names the result."""
    for index, arg in enumerate(op.args):
        if arg.type is ArgType.DTYPE and not arg.default and index != op.dtype_arg:
            return index
    return -1


def sums(checked: CheckedRegistry, op: Op) -> bool:
    """Whether it is a loop with an output that may be smaller than its domain."""
    is_loop = op.name in checked.formulas or checked.kernels[op.name].is_loop
    rules = checked.shape_rules[op.name].outputs
    return is_loop and len(op.inputs) > 1 and any(rule.like >= 0 for rule in rules)


def converts(checked: CheckedRegistry, op: Op) -> bool:
    """Whether its CPU kernels may convert or sum. Only a mover is known not to, of whole ops."""
    if kernel := checked.kernels.get(op.name):
        return sums(checked, op) if kernel.is_loop else not kernel.by_size
    return sums(checked, op) or any(dtype.narrow for dtype in op.dtypes)


def _composite_needs(checked: CheckedRegistry, op: Op, dtype: Dtype) -> Iterator[tuple[str, Dtype]]:
    """As opmint_composite_need() in src/runtime/composite_queries.c."""
    composite = checked.formulas[op.name].composite if op.name in checked.formulas else None
    if not composite:
        return
    for step in (step for step in composite.steps if step.op):
        yield step.op, DTYPES["bool"] if step.on_bools else dtype.compute_type
    if dtype.narrow:
        yield from (("cast", dtype), ("cast", dtype.compute_type))
    if composite.reshapes:
        yield from (("expand", dtype.compute_type), ("sum", dtype.compute_type))


def _fixed_dtypes(checked: CheckedRegistry, op: Op) -> set[Dtype]:
    constants = [arg.default for arg in op.args]
    constants += [binding.constant for binding in checked.bindings.get(op.name, ())]
    return {each.value for each in constants if each and isinstance(each.value, Dtype)}


def _narrowed(checked: CheckedRegistry, dtypes: dict[str, set[Dtype]]) -> CheckedRegistry:
    registry = checked.registry

    def kept(name: str, listed: tuple[Dtype, ...]) -> tuple[Dtype, ...]:
        target = registry.resolve(registry.by_any_name[name])
        return tuple(dtype for dtype in listed if dtype in dtypes[target.name])

    ops = {name: replace(op, dtypes=kept(name, op.dtypes)) for name, op in registry.ops.items()}
    generations = []
    for generation in registry.generations:
        entries = (
            replace(entry, dtypes=kept(entry.name, entry.dtypes)) for entry in generation.entries
        )
        generations.append(
            replace(generation, entries=tuple(entry for entry in entries if entry.dtypes))
        )
    return replace(
        checked,
        registry=replace(registry, ops=ops, generations=tuple(generations)),
        kernels={name: each for name, each in checked.kernels.items() if ops[name].dtypes},
        formulas={name: each for name, each in checked.formulas.items() if ops[name].dtypes},
    )


def select(checked: CheckedRegistry, requests: Iterable[Request]) -> Selection:
    dtypes: dict[str, set[Dtype]] = defaultdict(set)
    operand_dtypes: dict[str, set[Dtype]] = defaultdict(set)
    convertible: set[Dtype] = set()
    for request in requests:
        if not request.op:
            convertible |= request.operand_dtypes
            continue
        op = checked.registry.resolve(request.op)
        others = request.operand_dtypes | _fixed_dtypes(checked, request.op)
        operand_dtypes[op.name] |= others
        dtypes[op.name] |= request.dtypes | (others if result_dtype_arg(op) >= 0 else set())
        # A step is never a composite itself, so the needs go no deeper.
        for dtype in request.dtypes:
            for name, needed in _composite_needs(checked, op, dtype):
                dtypes[name].add(needed)
    kept = _narrowed(checked, dtypes)
    for op in kept.registry.ops.values():
        if op.dtypes and converts(kept, op):
            convertible |= {*op.dtypes, *operand_dtypes[op.name]}
    if convertible:
        convertible.add(DTYPES["bool"])  # a reduction of nothing starts from one
    convertible |= {
        wide for dtype in convertible for wide in (dtype.compute_type, dtype.accumulator)
    }
    return Selection(kept, tuple(sorted(convertible)))
