"""What is compiled from the CPU's impls: stubs, gathered by impl file, and conversions."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..check.checker import CheckedRegistry
from ..check.kernels import Kernel
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import Op
from .c_text import job_arg


@dataclass(frozen=True)
class Stub:
    op: str
    kernel: Kernel
    arguments: list[str]


@dataclass
class Family:
    header: str
    stubs: list[Stub] = field(default_factory=list)
    instances: dict[Dtype, list[str]] = field(default_factory=dict)  # the ops built for each
    tables: dict[str, list[tuple[Dtype, str]]] = field(default_factory=dict)


def _arguments(op: Op, kernel: Kernel) -> list[str]:
    outputs = range(len(op.outputs))
    if not kernel.is_loop:
        given = [job_arg(op, param) for param in kernel.params]
        return ["job", *given, *(f"job->outputs[{i}]" for i in outputs)]
    given = [
        f"data[{op.positions[param.name]}]" if param.is_tensor else job_arg(op, param, "args")
        for param in kernel.params
    ]
    return ["count", *given, *(f"data[{len(op.inputs) + i}]" for i in outputs)]


def families(checked: CheckedRegistry) -> dict[str, Family]:
    found: dict[str, Family] = {}
    for name, kernel in checked.kernels.items():
        op = checked.registry.ops[name]
        if checked.impls.is_own(checked.impls.kernels[kernel.name]):
            family = found.setdefault(f"own_{kernel.family}", Family(f"cpu/{kernel.family}.h"))
        else:
            family = found.setdefault(kernel.family, Family(f"impl/cpu/{kernel.family}.h"))
        family.stubs.append(Stub(name, kernel, _arguments(op, kernel)))
        for instance in dict.fromkeys(kernel.instance(dtype) for dtype in op.dtypes):
            family.instances.setdefault(instance, []).append(name)
        member = "loop" if kernel.is_loop else "run"
        family.tables[name] = [
            (dtype, f".{member} = stub_{name}_{kernel.instance(dtype).c_name}")
            for dtype in op.dtypes
        ]
    return found


def conversions(dtypes: tuple[Dtype, ...]) -> dict[Dtype, list[Dtype]]:
    """Each source's targets. Only bool has a conversion to itself, which gives 0 or 1."""
    return {a: [b for b in dtypes if a != b or a.kind == "bool"] for a in dtypes}


def scalar_conversions() -> dict[Dtype, list[Dtype]]:
    """From each dtype that a scalar holds to any other, and from any to the one that holds it."""
    holders = {"bool": "int64", "signed": "int64", "unsigned": "uint64", "float": "float64"}
    holder = {dtype: DTYPES[holders.get(dtype.kind, "complex128")] for dtype in DTYPES.values()}
    return {a: [b for b in holder if b != a] if a == wide else [wide] for a, wide in holder.items()}
