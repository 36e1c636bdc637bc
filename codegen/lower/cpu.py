"""What is compiled for the CPU: stubs of handwritten kernels, fused loops, and conversions."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..check.checker import CheckedRegistry
from ..check.kernels import Impl, Kernel
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import Kind, Op, Registry
from ..read.impls import ImplFile
from .c_text import job_arg, job_outputs
from .loops.cpu import FusedLoop, cost, fused_loop
from .loops.cpu_rows import RowKernel, row_kernel


@dataclass(frozen=True)
class Stub:
    op: str
    kernel: str
    is_loop: bool
    arguments: list[str]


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
    row_kernels: list[RowKernel] = field(default_factory=list)
    has_indices: bool = False
    instances: set[Dtype] = field(default_factory=set)
    tables: KernelTables = field(default_factory=dict)


def _is_common(registry: Registry, op: Op) -> bool:
    """Whether it is worth more code: a forward op, or the first gradient of a row op."""
    return not op.forward or bool(op.rows and not registry.ops[op.forward.name].forward)


def _instance(registry: Registry, op: Op, kernel: Kernel, dtype: Dtype) -> Dtype:
    """The dtype that a kernel is compiled for, to serve `dtype`."""
    if kernel.impl:
        return dtype.size_representative if kernel.by_size else dtype
    # A common op has loops that read and write 16-bit floats themselves. The rest are converted
    # through float32, which keeps the library small and lets a sum round only once.
    is_mixed = any(p.kind is Kind.COMPUTED and not p.per_row for p in (*op.args, *op.outputs))
    is_direct = dtype.size == 2 and _is_common(registry, op) and not kernel.sums and not is_mixed
    return dtype if is_direct else dtype.compute_type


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
        written = job_outputs(op, "job->outputs[{}]", "job->flat_outputs", "job->flat_output_count")
        arguments = ["job", *given, *written]
    return Stub(op.name, impl.name, is_loop, arguments)


def _family_name(file: ImplFile) -> str:
    return "own_" * file.is_own + file.module


def impl_families(checked: CheckedRegistry) -> dict[str, ImplFamily]:
    found: dict[str, ImplFamily] = {}
    for name, kernel in checked.kernels.items():
        if not kernel.impl:
            continue
        op, file = checked.registry.ops[name], kernel.impl.cpu.file
        family = found.setdefault(_family_name(file), ImplFamily(file.include))
        family.stubs.append(_stub(op, kernel.impl, is_loop=kernel.is_loop))
        instances = {dtype: _instance(checked.registry, op, kernel, dtype) for dtype in op.dtypes}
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


def formula_families(checked: CheckedRegistry) -> dict[str, FormulaFamily]:
    """By the name of the op that they are, or are gradients of."""
    found: dict[str, FormulaFamily] = {}
    for name, formula in checked.formulas.items():
        op = checked.registry.ops[name]
        family = found.setdefault(_root(checked.registry, op), FormulaFamily())
        needs_floats = formula.plain.needs_floats
        if op.rows:
            is_common = _is_common(checked.registry, op)
            kernel = row_kernel(op, formula.fused, needs_floats=needs_floats, is_common=is_common)
            family.row_kernels.append(kernel)
        else:
            family.loops.append(fused_loop(op, formula.fused, needs_floats=needs_floats))
        family.has_indices |= bool(op.rows) or any(node.is_index for node in formula.plain.nodes)
        family.tables[name] = []
        for dtype in op.dtypes:
            instance = _instance(checked.registry, op, checked.kernels[name], dtype)
            family.instances |= {instance, dtype.compute_type}
            fields = f".loop = fused_{name}_{instance.c_name}, .cost = {cost(formula.plain.nodes)}"
            if op.rows:
                fields = f".run = rows_{name}_{instance.c_name}"
            elif instance != dtype:
                fields += f", .loop_dtype = {instance.constant}"
            family.tables[name].append((dtype, fields))
    return found


def wide_sources(checked: CheckedRegistry) -> dict[str, str]:
    """The generated source of each op that is compiled for AVX-512 too: every formula, and the
    kernels of a handwritten header that asks for it."""
    found = {
        name: f"cpu/formula_{_root(checked.registry, checked.registry.ops[name])}.c"
        for name in checked.formulas
    }
    for name, kernel in checked.kernels.items():
        if kernel.impl and kernel.impl.cpu.file.wants_avx512:
            found[name] = f"cpu/kernels_{_family_name(kernel.impl.cpu.file)}.c"
    return found


def conversions(dtypes: tuple[Dtype, ...]) -> dict[Dtype, list[Dtype]]:
    """Each source's targets. Only bool has a conversion to itself, which gives 0 or 1."""
    return {a: [b for b in dtypes if a != b or a.kind == "bool"] for a in dtypes}


def scalar_conversions() -> dict[Dtype, list[Dtype]]:
    """From each dtype that a scalar holds to any other, and from any to the one that holds it."""
    holders = {"bool": "int64", "signed": "int64", "unsigned": "uint64", "float": "float64"}
    holder = {dtype: DTYPES[holders.get(dtype.kind, "complex128")] for dtype in DTYPES.values()}
    return {a: [b for b in holder if b != a] if a == wide else [wide] for a, wide in holder.items()}
