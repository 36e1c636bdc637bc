"""Finds each op's shape rule: one that only needs declaring, or a C function."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ..model.diagnostics import SourceError
from ..model.ops import FunctionRef, Op, Origin, Param
from ..read.impls import Definition, ImplIndex, Role

# Every output has the shape that the inputs broadcast to. The value says whether it is bool.
_BROADCASTING = {"ElementwiseInferMeta": False, "WhereInferMeta": False, "CompareInferMeta": True}
# Output i has the shape of param i.
_LIKE_PARAMS = {
    "UnchangedInferMeta",
    *(
        f"General{count}GradInferMeta"
        for count in ("Unary", "Binary", "Ternary", "Quaternary", "Quinary", "")
    ),
}


@dataclass(frozen=True)
class OutputRule:
    """As the runtime's `opmint_output_rule`."""

    like: int = -1
    else_like: int = -1
    is_bool: bool = False


@dataclass(frozen=True)
class ShapeRule:
    outputs: tuple[OutputRule, ...]
    function: Definition | None = None  # in C, where `outputs` does not say it all
    params: tuple[Param, ...] = ()
    prototype: str = ""

    @property
    def may_shrink(self) -> bool:
        """Whether an output has one input's shape, which may be smaller than the broadcast one."""
        return any(rule.like >= 0 for rule in self.outputs)


def _may_share_shape(operand: Param, param: Param) -> bool:
    """Paddle names any tensor of the right shape, and a gradient may well have another's."""
    return any("grad" in each.name.split("_") for each in (operand, param))


def _shaped_like(
    op: Op, rule: FunctionRef, output: Param, param: Param, elementwise: bool
) -> OutputRule:
    message = f"{rule.name} cannot take {output.name}'s shape from `{param}`"
    if not param.is_tensor or param.is_list or output.is_list:
        raise SourceError(rule.location, message)
    if param.optional and not elementwise:
        raise SourceError(
            rule.location, f"{message}, which is optional, unless the kernel is a loop"
        )
    # A gradient has its operand's shape. `param` stands in where that operand is absent.
    for index, arg in enumerate(op.inputs):
        is_operand = arg.origin is Origin.ARG and arg.origin_index == output.origin_index
        if is_operand and arg.optional and not param.optional:
            return OutputRule(index, op.positions[param.name])
        if is_operand and arg.name != param.name and not _may_share_shape(arg, param):
            message = f"{output.name} must have the shape of {arg.name}, not of {param.name}"
            raise SourceError(rule.location, message)
        if is_operand and (elementwise or not arg.optional):
            return OutputRule(index)
    return OutputRule(op.positions[param.name])


def _handwritten(
    op: Op, rule: FunctionRef, params: tuple[Param, ...], impls: ImplIndex
) -> ShapeRule:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", rule.name.removesuffix("InferMeta")).lower()
    function = f"opmint_infer_{words}"
    parameters = ", ".join(
        [
            "const opmint_job *job",
            *(param.type.c_type + param.name for param in params),
            *(output.as_output("opmint_tensor *", "opmint_tensor *") for output in op.outputs),
        ]
    )
    prototype = f"opmint_status {function}({parameters})"
    found = impls.find(Role.SHAPE_RULE, function)
    if not found:
        where = f"a file in {impls.user_folder}/shapes/"
        raise SourceError(
            rule.location, f"no shape rule {rule.name}; {where} must define `{prototype}`"
        )
    if not found.takes(parameters):
        message = (
            f"the shape rule at {found.location} does not fit {op.name}; expected `{prototype}`"
        )
        raise SourceError(rule.location, message)
    outputs = (OutputRule(op.positions[o.length_arg] if o.is_list else -1) for o in op.outputs)
    return ShapeRule(tuple(outputs), found, params, prototype)


def find(op: Op, rule: FunctionRef, impls: ImplIndex, *, elementwise: bool) -> ShapeRule:
    params = op.args if rule.params is None else op.named(rule.params)
    if rule.name in _BROADCASTING:
        if not elementwise:
            raise SourceError(rule.location, f"{rule.name} needs a kernel in the form of a loop")
        return ShapeRule((OutputRule(is_bool=_BROADCASTING[rule.name]),) * len(op.outputs))
    if rule.name in _LIKE_PARAMS:
        if len(params) < len(op.outputs):
            raise SourceError(
                rule.location, f"{rule.name} needs a param for each output of {op.name}"
            )
        pairs = zip(op.outputs, params, strict=False)
        return ShapeRule(
            tuple(_shaped_like(op, rule, out, param, elementwise) for out, param in pairs)
        )
    if elementwise:
        known = ", ".join(sorted([*_BROADCASTING, *_LIKE_PARAMS]))
        raise SourceError(
            rule.location, f"{op.name}'s kernel is a loop, so its rule must be one of {known}"
        )
    return _handwritten(op, rule, params, impls)


def broadcasts(rule: FunctionRef) -> bool:
    return rule.name in _BROADCASTING


def of_formula(op: Op, bools: list[bool], impls: ImplIndex) -> ShapeRule:
    """Without an infer_meta, a gradient has its operand's shape, or else the broadcast one."""
    if op.infer_meta:
        rules = find(op, op.infer_meta, impls, elementwise=True).outputs
    else:
        operands = {a.origin_index: i for i, a in enumerate(op.inputs) if a.origin is Origin.ARG}
        rules = tuple(OutputRule(operands.get(output.origin_index, -1)) for output in op.outputs)
    for output, rule in zip(op.outputs, rules, strict=True):
        if rule.like >= 0 and op.args[rule.like].per_row != output.per_row:
            message = f"{output.name} cannot have the shape of {op.args[rule.like].name}"
            raise SourceError(op.location_of("infer_meta"), f"{message}, since only one is per row")
    return ShapeRule(tuple(replace(r, is_bool=b) for r, b in zip(rules, bools, strict=True)))
