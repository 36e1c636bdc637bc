"""Which kernels a build keeps: those that are asked for, and what they need."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..check.checker import CheckedRegistry
from ..check.requests import Request
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import Op
from .composite import Composite, lower_all


@dataclass(frozen=True)
class Selection:
    kept: CheckedRegistry  # every op, but only the kept dtypes, kernels and list entries
    composites: dict[str, Composite]  # of the kept formulas
    convertible: tuple[Dtype, ...]  # conversions and sums are built for these


def everything(checked: CheckedRegistry) -> Selection:
    return Selection(checked, lower_all(checked), tuple(DTYPES.values()))


def _composite_requirements(composite: Composite, dtype: Dtype) -> Iterator[tuple[str, Dtype]]:
    """As the runtime's opmint_composite_requirement()."""
    for step in (step for step in composite.steps if step.op):
        yield step.op, step.dtype or dtype.compute_type
        if step.kind == "TO_NUMBER":
            yield step.op, dtype.compute_type
    if composite.has_indices:
        yield from (("cast", DTYPES["int32"]), ("cast", DTYPES["int64"]))
    if dtype.narrow:
        yield from (("cast", dtype), ("cast", dtype.compute_type))
    if composite.reshapes:
        yield from (("expand", dtype.compute_type), ("sum", dtype.compute_type))


def _fixed_dtypes(checked: CheckedRegistry, op: Op) -> set[Dtype]:
    constants = [arg.default for arg in op.args]
    constants += [binding.constant for binding in checked.bindings.get(op.name, ())]
    return {each.value for each in constants if each and isinstance(each.value, Dtype)}


def _restricted(checked: CheckedRegistry, dtypes: dict[str, set[Dtype]]) -> CheckedRegistry:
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
    composites = lower_all(checked)
    for request in requests:
        if not request.op:
            convertible |= request.operand_dtypes
            continue
        op = checked.registry.resolve(request.op)
        others = request.operand_dtypes | _fixed_dtypes(checked, request.op)
        operand_dtypes[op.name] |= others
        dtypes[op.name] |= request.dtypes | (others if op.result_dtype_arg >= 0 else set())
        # A step is never a composite itself, so the needs go no deeper.
        for dtype in request.dtypes if op.name in composites else ():
            for name, needed in _composite_requirements(composites[op.name], dtype):
                dtypes[name].add(needed)
    kept = _restricted(checked, dtypes)
    for op in kept.registry.ops.values():
        if op.dtypes and kept.kernels[op.name].converts(op.dtypes):
            convertible |= {*op.dtypes, *operand_dtypes[op.name]}
    if convertible:
        convertible.add(DTYPES["bool"])  # a reduction of nothing starts from one
    convertible |= {
        wide for dtype in convertible for wide in (dtype.compute_type, dtype.accumulator)
    }
    composites = {name: each for name, each in composites.items() if name in kept.formulas}
    return Selection(kept, composites, tuple(sorted(convertible)))
