"""Finds each op's handwritten CPU kernel, and proves that its signature fits."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.diagnostics import SourceError, SourceLocation
from ..model.dtypes import Dtype
from ..model.ops import ArgType, FunctionRef, Op, Param
from ..read.impls import ImplIndex
from . import shape_rules
from .shape_rules import ShapeRule


@dataclass(frozen=True)
class Kernel:
    name: str
    family: str  # the stem of its file
    is_loop: bool
    by_size: bool
    params: tuple[Param, ...]

    def instance(self, dtype: Dtype) -> Dtype:
        """The dtype that it is compiled for, to serve `dtype`."""
        return dtype.size_representative if self.by_size else dtype


def _loop_parameters(op: Op, params: tuple[Param, ...], rule: ShapeRule) -> list[str]:
    def declare(param: Param) -> str:
        if not param.is_tensor:
            return param.type.c_type + param.name
        return f"const {'opmint_bool' if param.mask else 'T'} *{param.name}"

    outputs = zip(op.outputs, rule.outputs, strict=True)
    return [
        "int64_t count",
        *map(declare, params),
        *(f"{'opmint_bool' if how.is_bool else 'T'} *{output.name}" for output, how in outputs),
    ]


def _job_parameters(op: Op, params: tuple[Param, ...], job: str = "opmint_job") -> list[str]:
    return [f"const {job} *job", *(p.type.c_type + p.name for p in (*params, *op.outputs))]


def find(
    op: Op, kernel: FunctionRef, rule: FunctionRef, impls: ImplIndex
) -> tuple[Kernel, ShapeRule]:
    found = impls.kernels.get(kernel.name)
    is_loop = found.returns == "void" if found else shape_rules.broadcasts(rule)
    shape_rule = shape_rules.find(op, rule, impls, elementwise=is_loop)
    params = tuple(arg for arg in op.args if not arg.shape_only)
    if kernel.params is not None:
        params = op.named(kernel.params)
    for param in params:
        if is_loop and param.shape_only:
            raise SourceError(
                kernel.location, f"a loop cannot take {param.name}, which is no_need_buffer"
            )
    parameters = ", ".join(
        _loop_parameters(op, params, shape_rule) if is_loop else _job_parameters(op, params)
    )
    returns = "void" if is_loop else "opmint_status"
    expected = f"static inline {returns} KERNEL({kernel.name})({parameters})"
    if not found:
        message = (
            f"no impl of {kernel.name}; a header in {impls.home}/cpu/ must define `{expected}`"
        )
        raise SourceError(kernel.location, message)
    if not found.takes(parameters):
        message = f"the impl at {found.location} does not fit {op.name}; expected `{expected}`"
        raise SourceError(kernel.location, message)
    if is_loop and not op.args[op.dtype_arg].is_tensor:
        raise SourceError(kernel.location, "the data_type of a loop must be one of its tensors")
    return Kernel(kernel.name, found.path.stem, is_loop, found.by_size, params), shape_rule


def _element_parameters(
    location: SourceLocation, op: Op, kernel: Kernel, rule: ShapeRule
) -> list[str]:
    def declare(param: Param) -> str:
        if param.type in (ArgType.INTS, ArgType.DTYPE):
            raise SourceError(location, f"a loop on a device cannot take `{param}`")
        c_type = "uchar" if param.mask else "int" if param.type is ArgType.BOOL else "V"
        return f"{c_type} {param.name}"

    outputs = zip(op.outputs, rule.outputs, strict=True)
    return [
        *map(declare, kernel.params),
        *(f"{'uchar' if how.is_bool else 'V'} *{output.name}" for output, how in outputs),
    ]


def check_device_impl(
    location: SourceLocation, op: Op, kernel: Kernel, rule: ShapeRule, impls: ImplIndex
) -> None:
    """`place` is the row of the op list that asks for it."""
    if kernel.is_loop:
        parameters = ", ".join(_element_parameters(location, op, kernel, rule))
        found, home = impls.device_loops.get(kernel.name), f"a .cl file in {impls.home}/xpu/"
        expected = f"INLINE void element_{kernel.name}({parameters})"
    else:
        parameters = ", ".join(_job_parameters(op, kernel.params, "xpu_job"))
        found, home = impls.launchers.get(kernel.name), f"{impls.home}/xpu/launchers.h"
        expected = f"static inline opmint_status launch_{kernel.name}({parameters})"
    if not found or not found.takes(parameters):
        raise SourceError(location, f"no device impl of {op.name}; {home} must define `{expected}`")
