"""The op lists, and the device kernels that they ask for."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..check.checker import CheckedRegistry
from ..check.kernels import Impl
from ..formula.primitives import ATTRIBUTE
from ..formula.row_primitives import INDEX
from ..model.dtypes import Dtype
from ..model.ops import ArgType, Op, Param
from ..read.impls import Definition
from . import opencl_text
from .c_text import bits, job_arg, job_outputs
from .loops import opencl
from .translation_unit import TranslationUnit


@dataclass(frozen=True)
class DeviceKernel:
    op: Op
    dtypes: tuple[Dtype, ...]
    launcher: str = ""
    launcher_args: tuple[str, ...] = ()
    source: str = ""
    statement: tuple[str, ...] = ()
    attribute_parameters: str = ""
    attributes: tuple[int, ...] = ()  # their positions among the arguments
    moves: bool = False
    whole_attributes: int = 0  # a bit for each of `attributes` that is a long
    uses_index: bool = False


def op_lists(translation_unit: TranslationUnit) -> dict[str, dict[str, tuple[Dtype, ...]]]:
    """Each generation's dtypes by op. Only the library's lists keep the names as written."""
    registry = translation_unit.selection.kept.registry
    if translation_unit.is_library:
        return {g.name: {e.name: e.dtypes for e in g.entries} for g in registry.generations}
    return {generation.name: registry.listed(generation) for generation in registry.generations}


def listed_dtypes(checked: CheckedRegistry) -> dict[str, tuple[Dtype, ...]]:
    """For each op that some generation lists, all the dtypes that any of them does."""
    found: dict[str, set[Dtype]] = {}
    for generation in checked.registry.generations:
        for name, dtypes in checked.registry.listed(generation).items():
            found.setdefault(name, set()).update(dtypes)
    return {name: tuple(sorted(found[name])) for name in sorted(found) if found[name]}


def _loop(
    op: Op, dtypes: tuple[Dtype, ...], attributes: list[Param], whole: Collection[int] = ()
) -> DeviceKernel:
    def c_type(position: int) -> str:
        is_bool = op.args[position].type is ArgType.BOOL
        return "long" if position in whole else "int" if is_bool else "V"

    positions = tuple(op.positions[arg.name] for arg in attributes)
    return DeviceKernel(
        op,
        dtypes,
        attribute_parameters=" ".join(f"{c_type(each)} a{each}," for each in positions),
        attributes=positions,
        whole_attributes=bits(each in whole for each in positions),
    )


def _handwritten(
    checked: CheckedRegistry, op: Op, impl: Impl, device: Definition, dtypes: tuple[Dtype, ...]
) -> DeviceKernel:
    arguments = [
        *(f"{'v' if param.is_tensor else 'a'}{op.positions[param.name]}" for param in impl.params),
        *(f"&v{len(op.inputs) + index}" for index in range(len(op.outputs))),
    ]
    return replace(
        _loop(op, dtypes, [a for a in op.args if not a.is_tensor and a in impl.params]),
        source=opencl_text.symbol(device.file),
        statement=(f"element_{impl.name}({', '.join(arguments)})",),
        moves=checked.kernels[op.name].by_size,
    )


def _fused(checked: CheckedRegistry, op: Op, dtypes: tuple[Dtype, ...]) -> DeviceKernel:
    fused = checked.formulas[op.name].fused
    used = sorted(int(node.value) for node in fused.formula.nodes if node.op is ATTRIBUTE)
    return replace(
        _loop(op, dtypes, [op.args[position] for position in used], opencl.whole_attributes(fused)),
        source="opmint_xpu_formula_cl",
        statement=opencl.statement(op, fused),
        uses_index=any(node.op is INDEX for node in fused.formula.nodes),
    )


def kernels(checked: CheckedRegistry) -> list[DeviceKernel]:
    found = []
    for name, dtypes in listed_dtypes(checked).items():
        op, kernel = checked.registry.ops[name], checked.kernels[name]
        if not (impl := kernel.impl):
            found.append(_fused(checked, op, dtypes))
            continue
        if kernel.is_loop and impl.device:
            found.append(_handwritten(checked, op, impl, impl.device, dtypes))
            continue
        arguments = (
            "job",
            *(job_arg(op, param, "job->call->args") for param in impl.params),
            *job_outputs(
                op, "job->call->outputs[{}]", "job->call->outputs", "job->call->output_count"
            ),
        )
        found.append(DeviceKernel(op, dtypes, f"launch_{impl.name}", arguments))
    return found
