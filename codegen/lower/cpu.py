"""What is compiled for the CPU: stubs of handwritten kernels, fused loops, and conversions."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..check.checker import CheckedFormula, CheckedRegistry
from ..check.kernels import Impl, Kernel
from ..formula.graph import Formula
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import Op, Registry
from .c_text import bits, job_arg
from .fused import CpuBody


@dataclass(frozen=True)
class Stub:
    op: str
    kernel: str
    is_loop: bool
    arguments: list[str]


@dataclass(frozen=True)
class FusedLoop:
    name: str
    needs_floats: bool
    setup: list[str]
    statements: list[str]
    tail: str  # the arguments that describe its operands to opmint_cpu_tail()


# For each op, its dtypes with the fields of their opmint_cpu_kernel.
KernelTables = dict[str, list[tuple[Dtype, str]]]


@dataclass
class ImplFamily:
    """The ops whose kernels are in one handwritten header."""

    header: str
    stubs: list[Stub] = field(default_factory=list)
    instances: dict[Dtype, list[str]] = field(default_factory=dict)  # the ops built for each
    tables: KernelTables = field(default_factory=dict)


@dataclass
class FormulaFamily:
    """A formula op and its gradients."""

    loops: list[FusedLoop] = field(default_factory=list)
    instances: set[Dtype] = field(default_factory=set)
    tables: KernelTables = field(default_factory=dict)


def _instance(op: Op, kernel: Kernel, dtype: Dtype) -> Dtype:
    """The dtype that a kernel is compiled for, to serve `dtype`."""
    if kernel.impl:
        return dtype.size_representative if kernel.by_size else dtype
    # A forward op has loops that read and write 16-bit floats themselves. The rest are converted
    # through float32, which keeps the library small and lets a sum round only once.
    return dtype if dtype.size == 2 and not op.forward and not kernel.sums else dtype.compute_type


def _stub(op: Op, impl: Impl, *, is_loop: bool) -> Stub:
    outputs = range(len(op.outputs))
    if is_loop:
        given = [
            f"data[{op.positions[param.name]}]" if param.is_tensor else job_arg(op, param, "args")
            for param in impl.params
        ]
        arguments = ["count", *given, *(f"data[{len(op.inputs) + i}]" for i in outputs)]
    else:
        given = [job_arg(op, param) for param in impl.params]
        arguments = ["job", *given, *(f"job->outputs[{i}]" for i in outputs)]
    return Stub(op.name, impl.name, is_loop, arguments)


def impl_families(checked: CheckedRegistry) -> dict[str, ImplFamily]:
    found: dict[str, ImplFamily] = {}
    for name, kernel in checked.kernels.items():
        if not kernel.impl:
            continue
        op, file = checked.registry.ops[name], kernel.impl.cpu.file
        family = found.setdefault("own_" * file.is_own + file.module, ImplFamily(file.include))
        family.stubs.append(_stub(op, kernel.impl, is_loop=kernel.is_loop))
        instances = {dtype: _instance(op, kernel, dtype) for dtype in op.dtypes}
        for instance in dict.fromkeys(instances.values()):
            family.instances.setdefault(instance, []).append(name)
        member = "loop" if kernel.is_loop else "run"
        family.tables[name] = [
            (dtype, f".{member} = stub_{name}_{instance.c_name}")
            for dtype, instance in instances.items()
        ]
    return found


def _root(registry: Registry, op: Op) -> str:
    return _root(registry, registry.ops[op.forward.name]) if op.forward else op.name


def _cost(formula: Formula) -> int:
    """Roughly, in the time that moving one byte takes."""
    return len(formula.nodes) // 2 + 16 * formula.transcendental_count


def _fused_loop(op: Op, formula: CheckedFormula) -> FusedLoop:
    bools = [*(arg.mask for arg in op.inputs), *(node.is_bool for node in formula.plain.outputs)]
    pointers = []
    for index, param in enumerate((*op.inputs, *op.outputs)):
        c_type = "const " * (index < len(op.inputs)) + ("opmint_bool" if bools[index] else "T")
        if not param.shape_only:
            pointers.append(f"{c_type} *const p_{param.name} = data[{index}];")
    body = CpuBody(op, formula.fused)
    tail = f"{len(op.inputs)}, {len(bools)}, {bits(bools):#x}"
    return FusedLoop(
        op.name, formula.plain.needs_floats, pointers + body.setup, body.statements, tail
    )


def formula_families(checked: CheckedRegistry) -> dict[str, FormulaFamily]:
    """By the name of the op that they are, or are gradients of."""
    found: dict[str, FormulaFamily] = {}
    for name, formula in checked.formulas.items():
        op = checked.registry.ops[name]
        family = found.setdefault(_root(checked.registry, op), FormulaFamily())
        family.loops.append(_fused_loop(op, formula))
        family.tables[name] = []
        for dtype in op.dtypes:
            instance = _instance(op, checked.kernels[name], dtype)
            family.instances |= {instance, dtype.compute_type}
            fields = f".loop = fused_{name}_{instance.c_name}, .cost = {_cost(formula.plain)}"
            conversion = f", .loop_dtype = {instance.constant}" if instance != dtype else ""
            family.tables[name].append((dtype, fields + conversion))
    return found


def conversions(dtypes: tuple[Dtype, ...]) -> dict[Dtype, list[Dtype]]:
    """Each source's targets. Only bool has a conversion to itself, which gives 0 or 1."""
    return {a: [b for b in dtypes if a != b or a.kind == "bool"] for a in dtypes}


def scalar_conversions() -> dict[Dtype, list[Dtype]]:
    """From each dtype that a scalar holds to any other, and from any to the one that holds it."""
    holders = {"bool": "int64", "signed": "int64", "unsigned": "uint64", "float": "float64"}
    holder = {dtype: DTYPES[holders.get(dtype.kind, "complex128")] for dtype in DTYPES.values()}
    return {a: [b for b in holder if b != a] if a == wide else [wide] for a, wide in holder.items()}
