"""The device kernels that the op lists ask for, and the OpenCL sources that they need."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from pathlib import Path

from .check import Checked
from .dtypes import DTYPES, Dtype
from .kernels import Kernel
from .lower_registry import job_arg
from .model import ArgType, Op, Param
from .sources import code_of

# What the backend itself builds its programs from.
_FRAME = ("prelude", "access", "map", "reduce", "convert")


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


def _bits(flags: list[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def _symbol(checked: Checked, path: Path) -> str:
    """The array that holds a source's text."""
    prefix = "opmint_xpu_" if path.parents[1] == checked.sources.impl else ""
    return re.sub(r"[^A-Za-z0-9]|^(?=[0-9])", "_", f"{prefix}{path.stem}_cl")


def listed_dtypes(checked: Checked) -> dict[str, tuple[Dtype, ...]]:
    """For each op that some generation lists, all the dtypes that any of them does."""
    found: dict[str, set[Dtype]] = {}
    for generation in checked.registry.generations:
        for name, dtypes in checked.registry.listed(generation).items():
            found.setdefault(name, set()).update(dtypes)
    return {name: tuple(sorted(found[name])) for name in sorted(found) if found[name]}


def _loop(
    checked: Checked, op: Op, dtypes: tuple[Dtype, ...], attributes: list[Param]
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
        bools=_bits([*(arg.mask for arg in op.inputs), *(rule.is_bool for rule in rules)]),
        attributes=_bits([arg in attributes for arg in op.args]),
    )


def _handwritten(
    checked: Checked, op: Op, kernel: Kernel, dtypes: tuple[Dtype, ...]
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
        source=_symbol(checked, checked.sources.device_loops[kernel.name].path),
        statement=(f"element_{kernel.name}({', '.join(arguments)})",),
        moves=kernel.by_size,
    )


def _fused(checked: Checked, op: Op, dtypes: tuple[Dtype, ...]) -> DeviceKernel:
    body = checked.formulas[op.name].device
    used = sorted(int(node.value) for node in body.formula.nodes if node.op == "attribute")
    return replace(
        _loop(checked, op, dtypes, [op.args[position] for position in used]),
        source="opmint_xpu_formula_cl",
        statement=("{", *body.setup, *body.statements, "}"),
    )


def _with_data(op: Op) -> int:
    return _bits([not param.shape_only for param in (*op.inputs, *op.outputs)])


def kernels(checked: Checked) -> list[DeviceKernel]:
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


def _traits(dtype: Dtype) -> list[str]:
    complex_type = f"{dtype.real_type}2" if dtype.kind == "complex" else ""
    value = complex_type or dtype.computed.storage
    traits = {
        "storage": complex_type or dtype.storage,
        "value": value,
        "real": dtype.real_type,
        "bits": f"uint{8 * min(dtype.size, 8)}_t",
        "total": value if dtype.precision or dtype.kind == "bool" else "ulong",
        "kind": f"KIND_{dtype.kind.upper()}",
        "size": str(dtype.size),
        "decode(x)": "(x)" if dtype.kind != "bool" else "((x) != 0)",
        "encode(x)": "(x)",
    }
    if dtype.narrow:
        traits["decode(x)"] = f"{dtype.name}_to_float32(x)"
        traits["encode(x)"] = f"{dtype.name}_from_float32(x)"
    return [f"#define dtype_{dtype.name}_{trait} {text}" for trait, text in traits.items()]


def _lines(path: Path) -> list[str]:
    code = re.sub(r"(?m)^#include .*", "", code_of(path))
    lines = [re.sub(r" +\\$", r" \\", line.rstrip()) for line in code.splitlines() if line.strip()]
    return lines or [""]


def sources(checked: Checked, used: list[DeviceKernel]) -> dict[str, list[str]]:
    """The lines of each source to embed, without comments, by its symbol."""
    impl, own = checked.sources.impl, checked.sources.own
    named = {kernel.source for kernel in used}
    paths = [
        path
        for path in sorted(impl.glob("xpu/*.cl"))
        if _symbol(checked, path) in named or (path.stem in _FRAME and not own)
    ]
    paths += sorted(own.glob("xpu/*.cl")) if own and used else []
    found = {_symbol(checked, path): _lines(path) for path in paths}
    if not own:
        traits = found["opmint_xpu_dtypes_cl"] = _lines(impl / "dtypes/bits.h")
        for dtype in DTYPES.values():
            traits += _lines(impl / f"dtypes/{dtype.name}.h") if dtype.narrow else []
            traits += _traits(dtype)
    return found
