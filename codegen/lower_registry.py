"""Each op as the registry's tables and the typed API spell it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePath

from . import c_text
from .check import Checked
from .invokes import Binding
from .model import ArgType, Op, Origin, Param
from .shape_rules import OutputRule, ShapeRule


@dataclass(frozen=True)
class Record:
    op: Op
    params: list[list[str]]  # the fields of each opmint_param
    info: dict[str, str]  # the fields of opmint_op_info
    fields: dict[str, str]  # and the rest of opmint_op
    output_rules: list[str]
    invoke_args: list[str]
    shape_rule: ShapeRule | None
    rule_args: list[str]
    api_params: list[str]
    api_args: list[str]
    api_notes: list[str]


def job_arg(op: Op, param: Param, args: str = "job->args") -> str:
    return f"{args}[{op.positions[param.name]}].as.{param.type.member}"


def _param(param: Param) -> list[str]:
    fields = [f'PARAM("{param.name}", {param.type.name})']
    fields += [
        f".{flag} = true" for flag in ("optional", "shape_only", "mask") if getattr(param, flag)
    ]
    if param.origin is not Origin.NONE:
        fields.append(f"ORIGIN({param.origin.name}, {param.origin_index})")
    if param.default:
        fields.append(f".default_value = {c_text.argument(param.default)}")
    elif param.optional:
        fields.append(".default_value = {OPMINT_ARG_TENSOR, {NULL}}")
    return fields


def _output_rule(op: Op, output: Param, rule: OutputRule) -> str:
    shared = sum(1 << op.positions[source] for source, to in set(op.inplace) if to == output.name)
    return f"{{{rule.like}, {rule.else_like}, {str(rule.is_bool).lower()}, {shared:#x}}}"


def _invoke_arg(binding: Binding) -> str:
    if binding.constant:
        return f"{{OPMINT_FROM_CONSTANT, .constant = {c_text.argument(binding.constant)}}}"
    return f"{{OPMINT_FROM_{binding.source}, .index = {binding.index}}}"


def _result_dtype_arg(op: Op) -> int:
    """A DataType that must be given, and does not choose the kernel, names the result."""
    for index, arg in enumerate(op.args):
        if arg.type is ArgType.DTYPE and not arg.default and index != op.dtype_arg:
            return index
    return -1


def _info(checked: Checked, op: Op) -> dict[str, str]:
    target = checked.registry.resolve(op)
    key = checked.bindings[op.name][target.dtype_arg].index if op.invoke else op.dtype_arg
    info = {
        "struct_size": "sizeof(opmint_op_info)",
        "name": c_text.string(op.name),
        "signature": c_text.string(op.signature),
        "doc": c_text.string(op.doc),
        "input_count": str(len(op.inputs)),
        "arg_count": str(len(op.args)),
        "output_count": str(len(op.outputs)),
        "dtype_arg": str(key),
    }
    if op.legacy_name:
        info["legacy_name"] = c_text.string(op.legacy_name)
    links = {
        "forward": op.forward and op.forward.name,
        "backward": op.backward,
        "invokes": op.invoke and op.invoke.target,
    }
    info |= {key: f"&opmint__{name}" for key, name in links.items() if name}
    if op.name in checked.kernels and checked.kernels[op.name].is_loop:
        info["elementwise"] = "true"
    if op.name in checked.formulas:
        forward = op.forward and op.forward.name
        text = op.formula.text if op.formula else f"the derivative of {forward}"
        info |= {"elementwise": "true", "formula": c_text.string(text)}
    if target.name in checked.formulas and checked.formulas[target.name].formula.approximate:
        info["approximate"] = "true"
    return info


def notes(op: Op) -> list[str]:
    """What a caller should know beyond the doc and the types."""
    lists = {
        "May be absent": [arg.name for arg in op.args if arg.optional],
        "Needs no data": [arg.name for arg in op.args if arg.shape_only],
        "Must be bool": [arg.name for arg in op.args if arg.mask],
    }
    return [f"{label}: {', '.join(names)}." for label, names in lists.items() if names]


def _record(checked: Checked, op: Op, index: int) -> Record:
    rule = checked.shape_rules.get(op.name)
    fields = {
        "index": str(index),
        "result_dtype_arg": str(_result_dtype_arg(op)),
        "file": c_text.string(PurePath(op.place.file).name),
        "params": f"params_{op.name}",
    }
    if op.invoke:
        fields["invoke_args"] = f"invoke_{op.name}"
    else:
        fields["output_rules"] = f"rules_{op.name}"
        fields["cpu"] = f"OPMINT_PER_ISA(opmint_kernels__{op.name})"
    if op.name in checked.formulas and checked.formulas[op.name].composite:
        fields["composite"] = f"&opmint_composite__{op.name}"
    if rule and rule.function:
        fields["infer"] = f"infer_{op.name}"
    defaults = [f"{arg.name}={arg.default.text}" for arg in op.args if arg.default]
    return Record(
        op=op,
        params=[_param(param) for param in (*op.args, *op.outputs)],
        info=_info(checked, op),
        fields=fields,
        output_rules=[
            _output_rule(op, output, how)
            for output, how in zip(op.outputs, rule.outputs if rule else (), strict=False)
        ],
        invoke_args=[_invoke_arg(binding) for binding in checked.bindings.get(op.name, ())],
        shape_rule=rule,
        rule_args=[
            "job",
            *(job_arg(op, param) for param in (rule.params if rule else ())),
            *(f"&job->results[{i}]" for i in range(len(op.outputs))),
        ],
        api_params=[
            "opmint_context *context",
            *(arg.type.c_type + arg.name for arg in op.args),
            *(f"opmint_tensor *{output.name}" for output in op.outputs),
        ],
        api_args=[f"ARG({arg.type.name}, {arg.type.member}, {arg.name})" for arg in op.args],
        api_notes=notes(op) + ([f"Defaults: {', '.join(defaults)}."] if defaults else []),
    )


def records(checked: Checked) -> list[Record]:
    return [_record(checked, op, i) for i, op in enumerate(checked.registry.ops.values())]
