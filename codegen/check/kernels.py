"""Classifies each op's kernel, and proves that its handwritten functions fit the op."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from ..model.diagnostics import SourceError, SourceLocation
from ..model.dtypes import Dtype
from ..model.ops import ArgType, FunctionRef, Kind, Op, Param
from ..read.impls import Definition, ImplIndex, Role
from . import shape_rules
from .shape_rules import ShapeRule


class Form(Enum):
    """Each has the return type that declares it in a handwritten CPU kernel."""

    ELEMENTWISE = "void"  # a loop over a run of elements, which the runtime's driver calls
    WHOLE_OP = "opmint_status"  # it gets the tensors, and does all the work
    ROWS = ""  # the stages of a row formula, which the row driver runs


@dataclass(frozen=True)
class Impl:
    """The handwritten functions of a kernel."""

    name: str
    params: tuple[Param, ...]
    cpu: Definition
    device: Definition | None  # an element function for a loop, or else a launcher


@dataclass(frozen=True)
class Kernel:
    """What kind of kernel an op has. Only `_classify` decides that; the rest read it here."""

    form: Form
    impl: Impl | None  # None for the fused loop of a formula
    by_size: bool  # it only moves elements, so dtypes of one size share it
    sums: bool  # it is a loop with an output that may be smaller than its domain
    has_indices: bool  # it has an integer input, which a loop sees as int64

    @property
    def is_loop(self) -> bool:
        return self.form is Form.ELEMENTWISE

    def converts(self, dtypes: Iterable[Dtype]) -> bool:
        """Whether it may convert or sum on the CPU, if it is built for these dtypes."""
        if not self.is_loop:
            return not self.by_size
        return (
            self.sums
            or self.has_indices
            or (not self.impl and any(dtype.narrow for dtype in dtypes))
        )


def _classify(op: Op, rule: ShapeRule, impl: Impl | None) -> Kernel:
    form = Form(impl.cpu.returns) if impl else Form.ROWS if op.rows else Form.ELEMENTWISE
    return Kernel(
        form,
        impl,
        by_size=impl is not None and impl.cpu.macro == "MOVER",
        sums=form is Form.ELEMENTWISE and len(op.inputs) > 1 and rule.may_shrink,
        has_indices=any(arg.is_integer for arg in op.inputs),
    )


def of_formula(op: Op, rule: ShapeRule) -> Kernel:
    return _classify(op, rule, None)


def _loop_parameters(op: Op, params: tuple[Param, ...], rule: ShapeRule) -> list[str]:
    def declare(param: Param) -> str:
        if not param.is_tensor:
            return param.type.c_type + param.name
        c_type = "opmint_bool" if param.mask else "int64_t" if param.is_integer else "T"
        return f"const {c_type} *{param.name}"

    outputs = zip(op.outputs, rule.outputs, strict=True)
    return [
        "int64_t count",
        *map(declare, params),
        *(
            f"{'opmint_bool' if output_rule.is_bool else 'T'} *{output.name}"
            for output, output_rule in outputs
        ),
    ]


def _job_parameters(op: Op, params: tuple[Param, ...], job: str = "opmint_job") -> list[str]:
    return [
        f"const {job} *job",
        *(param.type.c_type + param.name for param in params),
        *(o.as_output("const opmint_tensor *", "const opmint_tensor *const *") for o in op.outputs),
    ]


def find(
    op: Op, kernel: FunctionRef, rule: FunctionRef, impls: ImplIndex
) -> tuple[Kernel, ShapeRule]:
    found = impls.find(Role.KERNEL, kernel.name)
    # Where it is missing, the shape rule says which form the message should ask for.
    likely = Form.ELEMENTWISE if shape_rules.broadcasts(rule) else Form.WHOLE_OP
    form = Form(found.returns) if found else likely
    is_loop = form is Form.ELEMENTWISE
    if is_loop and op.has_lists:
        message = f"{op.name} has a list of tensors, so its kernel cannot be a loop"
        raise SourceError(kernel.location, message)
    shape_rule = shape_rules.find(op, rule, impls, elementwise=is_loop)
    params = tuple(arg for arg in op.args if not arg.shape_only)
    if kernel.params is not None:
        params = op.named(kernel.params)
    for param in (*params, *op.outputs):
        if is_loop and param.kind is Kind.COMPUTED:
            message = f"a handwritten loop cannot have {param.name} in the computed dtype"
            raise SourceError(kernel.location, f"{message}; use a formula")
        if is_loop and param.kind is Kind.VALUE_OR_BOOL:
            message = f"a loop needs {param.name} to be either a value or a bool"
            raise SourceError(kernel.location, f"{message}; write a whole-op kernel")
        if is_loop and param.shape_only:
            raise SourceError(
                kernel.location, f"a loop cannot take {param.name}, which is no_need_buffer"
            )
    parameters = ", ".join(
        _loop_parameters(op, params, shape_rule) if is_loop else _job_parameters(op, params)
    )
    expected = f"static inline {form.value} KERNEL({kernel.name})({parameters})"
    if not found:
        where = f"a header in {impls.user_folder}/cpu/"
        message = f"no impl of {kernel.name}; {where} must define `{expected}`"
        raise SourceError(kernel.location, message)
    if not found.takes(parameters):
        message = f"the impl at {found.location} does not fit {op.name}; expected `{expected}`"
        raise SourceError(kernel.location, message)
    if is_loop and not op.args[op.dtype_arg].is_tensor:
        raise SourceError(kernel.location, "the data_type of a loop must be one of its tensors")
    device = impls.find(Role.ELEMENT if is_loop else Role.LAUNCHER, kernel.name)
    return _classify(op, shape_rule, Impl(kernel.name, params, found, device)), shape_rule


def _element_parameters(location: SourceLocation, op: Op, impl: Impl, rule: ShapeRule) -> list[str]:
    def declare(param: Param) -> str:
        if param.type in (ArgType.INTS, ArgType.DTYPE):
            raise SourceError(location, f"a loop on a device cannot take `{param}`")
        c_type = {Kind.BOOL: "uchar", Kind.INTEGER: "long"}.get(param.kind, "V")
        c_type = "int" if param.type is ArgType.BOOL else c_type
        return f"{c_type} {param.name}"

    outputs = zip(op.outputs, rule.outputs, strict=True)
    return [
        *map(declare, impl.params),
        *(
            f"{'uchar' if output_rule.is_bool else 'V'} *{output.name}"
            for output, output_rule in outputs
        ),
    ]


def device_impl(
    location: SourceLocation, op: Op, impl: Impl, rule: ShapeRule, folder: Path, *, is_loop: bool
) -> Definition:
    """`location` is the entry of the op list that asks for it, and `folder` where it belongs."""
    if is_loop:
        parameters = ", ".join(_element_parameters(location, op, impl, rule))
        where = f"a .cl file in {folder}/xpu/"
        expected = f"INLINE void element_{impl.name}({parameters})"
    else:
        parameters = ", ".join(_job_parameters(op, impl.params, "xpu_job"))
        where = f"{folder}/xpu/launchers.h"
        expected = f"static inline opmint_status launch_{impl.name}({parameters})"
    if not impl.device or not impl.device.takes(parameters):
        raise SourceError(
            location, f"no device impl of {op.name}; {where} must define `{expected}`"
        )
    return impl.device
