"""The stubs of the handwritten CPU kernels, gathered by the impl file that they come from."""

from __future__ import annotations

from dataclasses import dataclass, field

from .check import Checked
from .dtypes import Dtype
from .kernels import Kernel
from .lower_registry import job_arg
from .model import Op


@dataclass(frozen=True)
class Stub:
    op: str
    kernel: Kernel
    arguments: list[str]


@dataclass
class Family:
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


def families(checked: Checked) -> dict[str, Family]:
    found: dict[str, Family] = {}
    for name, kernel in checked.kernels.items():
        op = checked.registry.ops[name]
        family = found.setdefault(kernel.family, Family())
        family.stubs.append(Stub(name, kernel, _arguments(op, kernel)))
        for instance in dict.fromkeys(kernel.instance(dtype) for dtype in op.dtypes):
            family.instances.setdefault(instance, []).append(name)
        member = "loop" if kernel.is_loop else "run"
        family.tables[name] = [
            (dtype, f".{member} = stub_{name}_{kernel.instance(dtype).word}") for dtype in op.dtypes
        ]
    return found
