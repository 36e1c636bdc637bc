"""What a formula op's tensors are: of which kind of dtype, and whether per element or per row."""

from __future__ import annotations

from dataclasses import replace

from ...formula.graph import Formula
from ...formula.node import Level
from ...formula.row_primitives import INDEX, looks_along_a_row
from ...model.diagnostics import SourceError
from ...model.ops import Kind, Op, Origin, Param, Rows
from ...read.keys.operands import keepdim_of
from ...read.op_entry import MAX_OPERANDS


def _inherited_param(op: Op, forward: Op, param: Param) -> Param:
    if param.origin is Origin.NONE or not param.is_tensor:
        return param
    is_of_arg = param.origin in (Origin.ARG, Origin.ARG_GRADIENT)
    source = (forward.args if is_of_arg else forward.outputs)[param.origin_index]
    own = (a for a in op.args if a.origin is Origin.ARG and a.origin_index == param.origin_index)
    per_row = source.per_row or param.per_row or (is_of_arg and any(a.per_row for a in own))
    return replace(
        param, declared_kind=param.declared_kind or source.declared_kind, per_row=per_row
    )


def _inherited_rows(op: Op, forward: Op, rows: Rows) -> Rows:
    own = {arg.origin_index: i for i, arg in enumerate(op.args) if arg.origin is Origin.ARG}
    needs_keepdim = any(param.per_row for param in (*op.args, *op.outputs))
    for position in (rows.axis, rows.keepdim if needs_keepdim else None):
        if position is not None and position not in own:
            message = f"{op.name} needs `{forward.args[position]}` of {forward.name}"
            raise SourceError(op.location_of("args"), f"{message}, to know what a row is")
    axis, keepdim = (None if each is None else own.get(each) for each in (rows.axis, rows.keepdim))
    return Rows(axis, rows.and_after, keepdim)


def inherited(op: Op, forward: Op) -> Op:
    """A gradient op has its forward's row, and each of its tensors is like the one it is of."""
    op = replace(
        op,
        args=tuple(_inherited_param(op, forward, arg) for arg in op.args),
        outputs=tuple(_inherited_param(op, forward, output) for output in op.outputs),
    )
    if forward.rows and not op.rows:
        return replace(op, rows=_inherited_rows(op, forward, forward.rows))
    return op


def _with_levels(op: Op, formula: Formula) -> tuple[Param, ...]:
    outputs = []
    for output, node in zip(op.outputs, formula.outputs, strict=True):
        per_row = output.per_row if op.forward else node.level is not Level.ELEMENT
        if per_row and node.level is Level.ELEMENT:
            raise SourceError(
                op.location_of("formula"),
                f"{output.name} is the gradient of a per-row input, but the formula gives it a "
                "value for each element; take their sum()",
            )
        outputs.append(replace(output, per_row=per_row))
    return tuple(outputs)


def completed(op: Op, formula: Formula) -> Op:
    """With its row, if it is a row op, and with the outputs that are per row marked."""
    for output, node in zip(op.outputs, formula.outputs, strict=True):
        if node.is_bool and output.kind is Kind.COMPUTED:
            raise SourceError(op.location_of("output_kinds"), f"{output.name} is a bool")
    has_rows = any(map(looks_along_a_row, formula.nodes)) or any(a.per_row for a in op.inputs)
    if not has_rows and "over" in op.locations and not op.forward:
        message = f"the formula of {op.name} has no reduction, `index` or `count`"
        raise SourceError(op.location_of("over"), f"{message}, so `over` has no effect; remove it")
    if not has_rows and not op.rows:
        return op
    if all(arg.per_row or arg.optional for arg in op.inputs):
        message = f"{op.name} needs a required input that is not per row, to give the row's shape"
        raise SourceError(
            op.location_of("per_row" if "per_row" in op.locations else "args"), message
        )
    uses_index = any(node.op is INDEX for node in formula.nodes)
    if len(op.inputs) + len(op.outputs) + uses_index > MAX_OPERANDS:
        message = f"{op.name} is past the limit of {MAX_OPERANDS} tensors, of which `index` is one"
        raise SourceError(op.location_of("args"), message)
    rows = op.rows or Rows(keepdim=keepdim_of(op))
    return replace(op, rows=rows, outputs=_with_levels(op, formula))
