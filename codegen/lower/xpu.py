"""The device kernels that the op lists ask for."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..check.checker import CheckedRegistry
from ..check.kernels import Kernel
from ..model.dtypes import Dtype
from ..model.ops import ArgType, Op, Param
from . import opencl_text
from .c_text import bits, job_arg


@dataclass(frozen=True)
class DeviceKernel:
    op: Op
    dtypes: tuple[Dtype, ...]
    with_data: int
    launcher: str = ""
    launcher_args: tuple[str, ...] = ()
    source: str = ""
    statement: tuple[str, ...] = ()
    attribute_parameters: str = ""
    bools: int = 0
    attributes: int = 0
    moves: bool = False


def listed_dtypes(checked: CheckedRegistry) -> dict[str, tuple[Dtype, ...]]:
    """For each op that some generation lists, all the dtypes that any of them does."""
    found: dict[str, set[Dtype]] = {}
    for generation in checked.registry.generations:
        for name, dtypes in checked.registry.listed(generation).items():
            found.setdefault(name, set()).update(dtypes)
    return {name: tuple(sorted(found[name])) for name in sorted(found) if found[name]}


def _loop(
    checked: CheckedRegistry, op: Op, dtypes: tuple[Dtype, ...], attributes: list[Param]
) -> DeviceKernel:
    rules = checked.shape_rules[op.name].outputs
    return DeviceKernel(
        op,
        dtypes,
        with_data=_with_data(op),
        attribute_parameters=" ".join(
            f"{'int' if arg.type is ArgType.BOOL else 'V'} a{op.positions[arg.name]},"
            for arg in attributes
        ),
        bools=bits([*(arg.mask for arg in op.inputs), *(rule.is_bool for rule in rules)]),
        attributes=bits([arg in attributes for arg in op.args]),
    )


def _handwritten(
    checked: CheckedRegistry, op: Op, kernel: Kernel, dtypes: tuple[Dtype, ...]
) -> DeviceKernel:
    arguments = [
        *(
            f"{'v' if param.is_tensor else 'a'}{op.positions[param.name]}"
            for param in kernel.params
        ),
        *(f"&v{len(op.inputs) + index}" for index in range(len(op.outputs))),
    ]
    return replace(
        _loop(checked, op, dtypes, [a for a in op.args if not a.is_tensor and a in kernel.params]),
        source=opencl_text.symbol(checked.impls, checked.impls.device_loops[kernel.name].path),
        statement=(f"element_{kernel.name}({', '.join(arguments)})",),
        moves=kernel.by_size,
    )


def _fused(checked: CheckedRegistry, op: Op, dtypes: tuple[Dtype, ...]) -> DeviceKernel:
    body = checked.formulas[op.name].device
    used = sorted(int(node.value) for node in body.formula.nodes if node.op == "attribute")
    return replace(
        _loop(checked, op, dtypes, [op.args[position] for position in used]),
        source="opmint_xpu_formula_cl",
        statement=("{", *body.setup, *body.statements, "}"),
    )


def _with_data(op: Op) -> int:
    return bits([not param.shape_only for param in (*op.inputs, *op.outputs)])


def kernels(checked: CheckedRegistry) -> list[DeviceKernel]:
    found = []
    for name, dtypes in listed_dtypes(checked).items():
        op, kernel = checked.registry.ops[name], checked.kernels.get(name)
        if not kernel:
            found.append(_fused(checked, op, dtypes))
            continue
        if kernel.is_loop:
            found.append(_handwritten(checked, op, kernel, dtypes))
            continue
        arguments = (
            "job",
            *(job_arg(op, param, "job->call->args") for param in kernel.params),
            *(f"job->call->outputs[{index}]" for index in range(len(op.outputs))),
        )
        found.append(DeviceKernel(op, dtypes, _with_data(op), f"launch_{kernel.name}", arguments))
    return found
