"""Finds each op's shape rule: one that only needs declaring, or a C function."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from .faults import Fault
from .model import Function, Op, Origin, Param
from .sources import Sources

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
    """As `opmint_output_rule` in src/runtime/op.h."""

    like: int = -1
    else_like: int = -1
    is_bool: bool = False


@dataclass(frozen=True)
class ShapeRule:
    outputs: tuple[OutputRule, ...]
    function: str | None = None  # in C, where `outputs` does not say it all
    params: tuple[Param, ...] = ()
    prototype: str = ""


def _are_alike(operand: Param, param: Param) -> bool:
    """Paddle names any tensor of the right shape, and a gradient may well have another's."""
    return any("grad" in each.name.split("_") for each in (operand, param))


def _like(op: Op, rule: Function, output: Param, param: Param, elementwise: bool) -> OutputRule:
    cause = f"{rule.name} cannot take {output.name}'s shape from `{param}`"
    if not param.is_tensor:
        raise Fault(rule.place, cause)
    if param.optional and not elementwise:
        raise Fault(rule.place, f"{cause}, which is optional, unless the kernel is a loop")
    # A gradient has its operand's shape. `param` stands in where that operand is absent.
    for index, arg in enumerate(op.inputs):
        is_operand = arg.origin is Origin.ARG and arg.origin_index == output.origin_index
        if is_operand and arg.optional and not param.optional:
            return OutputRule(index, op.positions[param.name])
        if is_operand and arg.name != param.name and not _are_alike(arg, param):
            cause = f"{output.name} must have the shape of {arg.name}, not of {param.name}"
            raise Fault(rule.place, cause)
        if is_operand and (elementwise or not arg.optional):
            return OutputRule(index)
    return OutputRule(op.positions[param.name])


def _in_c(op: Op, rule: Function, params: tuple[Param, ...], sources: Sources) -> ShapeRule:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", rule.name.removesuffix("InferMeta")).lower()
    function = f"opmint_infer_{words}"
    parameters = ", ".join(
        [
            "const opmint_job *job",
            *(param.type.c_type + param.name for param in params),
            *(f"opmint_tensor *{output.name}" for output in op.outputs),
        ]
    )
    prototype = f"opmint_status {function}({parameters})"
    found = sources.shape_rules.get(function)
    if not found:
        home = f"a file in {sources.home}/shapes/"
        raise Fault(rule.place, f"no shape rule {rule.name}; {home} must define `{prototype}`")
    if not found.takes(parameters):
        cause = f"the shape rule at {found.place} does not fit {op.name}; expected `{prototype}`"
        raise Fault(rule.place, cause)
    return ShapeRule((OutputRule(),) * len(op.outputs), function, params, prototype)


def find(op: Op, rule: Function, sources: Sources, *, elementwise: bool) -> ShapeRule:
    params = op.args if rule.params is None else op.named(rule.params)
    if rule.name in _BROADCASTING:
        if not elementwise:
            raise Fault(rule.place, f"{rule.name} needs a kernel in the form of a loop")
        return ShapeRule((OutputRule(is_bool=_BROADCASTING[rule.name]),) * len(op.outputs))
    if rule.name in _LIKE_PARAMS:
        if len(params) < len(op.outputs):
            raise Fault(rule.place, f"{rule.name} needs a param for each output of {op.name}")
        pairs = zip(op.outputs, params, strict=False)
        return ShapeRule(tuple(_like(op, rule, out, param, elementwise) for out, param in pairs))
    if elementwise:
        known = ", ".join(sorted([*_BROADCASTING, *_LIKE_PARAMS]))
        raise Fault(rule.place, f"{op.name}'s kernel is a loop, so its rule must be one of {known}")
    return _in_c(op, rule, params, sources)


def broadcasts(rule: Function) -> bool:
    return rule.name in _BROADCASTING


def of_formula(op: Op, bools: list[bool], sources: Sources) -> ShapeRule:
    """Without an infer_meta, a gradient has its operand's shape, or else the broadcast one."""
    if op.infer_meta:
        rules = find(op, op.infer_meta, sources, elementwise=True).outputs
    else:
        operands = {a.origin_index: i for i, a in enumerate(op.inputs) if a.origin is Origin.ARG}
        rules = tuple(OutputRule(operands.get(output.origin_index, -1)) for output in op.outputs)
    return ShapeRule(tuple(replace(r, is_bool=b) for r, b in zip(rules, bools, strict=True)))
