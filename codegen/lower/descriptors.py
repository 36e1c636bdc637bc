"""Each op as the registry's tables and the typed API spell it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePath

from ..check.invokes import Binding
from ..check.shape_rules import OutputRule, ShapeRule
from ..model.dtypes import DTYPES, Dtype
from ..model.ops import ArgType, Kind, Op, Origin, Param
from . import c_text, cpu
from .c_text import job_arg, job_outputs
from .translation_unit import TranslationUnit


@dataclass(frozen=True)
class Descriptor:
    op: Op
    isas: str  # how the macros that list its tables of CPU kernels end
    params: list[list[str]]  # the fields of each opmint_param
    info: dict[str, str]  # the fields of opmint_op_info
    fields: dict[str, str]  # and the rest of opmint_op
    dtypes: tuple[Dtype, ...]
    excluded: tuple[Dtype, ...]
    output_rules: list[str]
    invoke_args: list[str]
    shape_rule: ShapeRule | None
    rule_args: list[str]
    api_params: list[str]
    api_args: list[str]
    api_notes: list[str]


def _param(param: Param) -> list[str]:
    fields = [f'PARAM("{param.name}", {param.type.name})']
    fields += [
        f".{flag} = true"
        for flag in ("optional", "shape_only", "mask", "per_row", "saturates")
        if getattr(param, flag)
    ]
    if param.kind is not Kind.VALUE:
        fields.append(f".dtype_rule = OPMINT_DTYPE_RULE_{param.kind.value}")
    if bound := param.bound:
        values = (True, bound.from_end, bound.input, bound.axis_arg or 0, bound.axis)
        fields.append(f".bound = {{{', '.join(str(each).lower() for each in values)}}}")
    if param.origin is not Origin.NONE:
        fields.append(f"ORIGIN({param.origin.name}, {param.origin_index})")
    if param.default:
        fields.append(f".default_value = {c_text.argument(param.default)}")
    elif param.optional and param.is_list:
        fields.append(".default_value = {OPMINT_ARG_TENSORS, {.tensors = {NULL, 0}}}")
    elif param.optional:
        fields.append(".default_value = {OPMINT_ARG_TENSOR, {NULL}}")
    return fields


def _output_rule(op: Op, output: Param, rule: OutputRule) -> str:
    shared = sum(1 << op.positions[source] for source, to in set(op.inplace) if to == output.name)
    if op.rows and not output.per_row:  # it is written after the last read of each element
        shared = c_text.bits(not arg.per_row for arg in op.inputs)
    return f"{{{rule.like}, {rule.else_like}, {str(rule.is_bool).lower()}, {shared:#x}}}"


def _invoke_arg(binding: Binding) -> str:
    if binding.constant:
        return f"{{OPMINT_FROM_CONSTANT, .constant = {c_text.argument(binding.constant)}}}"
    return f"{{OPMINT_FROM_{binding.source}, .index = {binding.index}}}"


def _text(text: str) -> str:
    return f"TEXT({c_text.string(text)})"


def _backward(translation_unit: TranslationUnit, op: Op) -> str | None:
    """None where a build keeps nothing of the gradient, so that a program need not link it."""
    kept = translation_unit.selection.kept.registry
    if (
        op.backward
        and translation_unit.is_library
        and not kept.resolve(kept.ops[op.backward]).dtypes
    ):
        return None
    return op.backward


def _may_round_differently(translation_unit: TranslationUnit, op: Op, target: Op) -> bool:
    """Whether handwritten kernels do its work, and nothing is known of their arithmetic."""
    checked = translation_unit.checked
    is_sampled = checked.registry.has_samples(op)
    if op.exact or target.exact or (op.invoke and not is_sampled):
        return False
    if target is not checked.registry.ops.get(target.name):  # it invokes a built-in op
        return True
    kernel = checked.kernels[target.name]
    if not kernel.impl:
        return False
    return not kernel.by_size if is_sampled else not translation_unit.is_library


def _info(translation_unit: TranslationUnit, op: Op) -> dict[str, str]:
    checked = translation_unit.checked
    target = checked.invocable.resolve(op) if op.invoke else op
    info = {
        "struct_size": "sizeof(opmint_op_info)",
        "name": _text(op.name),
        "signature": _text(op.signature),
        "doc": _text(op.doc),
        "input_count": str(len(op.inputs)),
        "arg_count": str(len(op.args)),
        "output_count": str(len(op.outputs)),
        "dtype_arg": str(checked.dtype_arg(op)),
    }
    if op.legacy_name:
        info["legacy_name"] = _text(op.legacy_name)
    links = {"forward": op.forward and op.forward.name, "backward": _backward(translation_unit, op)}
    info |= {key: f"&{translation_unit.prefix}__{name}" for key, name in links.items() if name}
    if op.invoke:
        info["invokes"] = f"&{translation_unit.invoked(op.invoke.target)}"
    kernel = checked.kernels.get(op.name)
    if kernel and kernel.is_loop:
        info["elementwise"] = "true"
    if op.rows:
        form = "FROM_AXIS" if op.rows.and_after else "GIVEN_AXES" if op.rows.axis else "LAST_AXIS"
        info["row_axis"] = f"OPMINT_ROW_{form}"
        positions = {"axis_arg": op.rows.axis, "keepdim_arg": op.rows.keepdim}
        info |= {key: str(position) for key, position in positions.items() if position}
    if op.name in checked.formulas:
        forward = op.forward and op.forward.name
        text = op.formula.text if op.formula else f"the derivative of {forward}"
        info["formula"] = _text(text)
    formula = checked.formulas.get(target.name)
    if formula and target is checked.registry.ops[target.name] and formula.plain.approximate:
        info["approximate"] = "true"
    if _may_round_differently(translation_unit, op, target):
        info["approximate"] = "true"
    if op.name in translation_unit.overrides:
        info["overrides"] = "true"
    if translation_unit.is_library:
        info["since"] = str(op.since)
    return info


def notes(op: Op) -> list[str]:
    """What a caller should know beyond the doc and the types."""
    tensors = (*op.inputs, *op.outputs)
    lists = {
        "May be absent": [arg.name for arg in op.args if arg.optional],
        "Needs no data": [arg.name for arg in op.args if arg.shape_only],
        "Must be bool": [arg.name for arg in op.args if arg.mask],
        "Must be int32 or int64": [arg.name for arg in op.args if arg.is_integer],
        "May also be bool": [arg.name for arg in op.args if arg.kind is Kind.VALUE_OR_BOOL],
        "float32 beside a narrower float": [p.name for p in tensors if p.kind is Kind.COMPUTED],
        "The length of the list output": [o.length for o in op.outputs if o.is_list],
        "One for each row": [p.name for p in tensors if p.per_row],
    }
    return [f"{label}: {', '.join(names)}." for label, names in lists.items() if names]


def _kernel_fields(translation_unit: TranslationUnit, op: Op, isas: str) -> dict[str, str]:
    """For an op that has some dtype left."""
    selection = translation_unit.selection
    kernel = selection.kept.kernels[op.name]
    fields = {"cpu": f"OPMINT_PER_{isas}({translation_unit.prefix}_kernels__{op.name})"}
    if op.name in selection.composites:
        fields["composite"] = f"&{translation_unit.prefix}_composite__{op.name}"
    if kernel.converts(op.dtypes):
        fields["converts"] = "true"
    if kernel.sums:
        fields["sum"] = "opmint_sum_pass"
    takes_numbers = any(arg.type in (ArgType.FLOAT, ArgType.SCALAR) for arg in op.args)
    if not kernel.impl and takes_numbers and any(dtype.category == "int" for dtype in op.dtypes):
        fields["warn"] = "opmint_warn_of_truncation"
    if any(arg.saturates for arg in op.args):
        fields["saturate"] = "opmint_saturate_bounds"
    return fields


def _table_fields(translation_unit: TranslationUnit, op: Op) -> dict[str, str]:
    registry = translation_unit.checked.registry
    fields = {"table": f"&{translation_unit.prefix}_table"}
    if any(registry.listed(generation).get(op.name) for generation in registry.generations):
        fields["xpu"] = f"&{translation_unit.prefix}_xpu__{op.name}"
    return fields


def _descriptor(translation_unit: TranslationUnit, op: Op, index: int, isas: str) -> Descriptor:
    checked, kept = translation_unit.checked, translation_unit.selection.kept.registry.ops[op.name]
    rule = checked.shape_rules.get(op.name)
    fields = {
        "index": str(index),
        "result_dtype_arg": str(op.result_dtype_arg),
        "file": c_text.string(PurePath(op.location.file).name),
        "params": f"params_{op.name}",
    }
    if op.invoke:
        fields["invoke_args"] = f"invoke_{op.name}"
    else:
        fields["output_rules"] = f"rules_{op.name}"
    if op.has_lists:
        fields["has_lists"] = "true"
    if unsuited := sum(1 << d.number for d in DTYPES.values() if d.category not in op.accepts):
        fields["unsuited"] = hex(unsuited)
    if kept.dtypes:
        fields |= _kernel_fields(translation_unit, kept, isas)
    if not translation_unit.is_library:
        fields |= _table_fields(translation_unit, op)
    if rule and rule.function:
        fields["infer"] = f"infer_{op.name}"
    if op.rows:
        fields["infer"] = "opmint_infer_row_shapes"
    defaults = [f"{arg.name}={arg.default.text}" for arg in op.args if arg.default]
    return Descriptor(
        op=op,
        isas=isas,
        params=[_param(param) for param in (*op.args, *op.outputs)],
        info=_info(translation_unit, op),
        fields=fields,
        dtypes=kept.dtypes,
        excluded=tuple(dtype for dtype in op.dtypes if dtype not in kept.dtypes),
        output_rules=[
            _output_rule(op, output, output_rule)
            for output, output_rule in zip(op.outputs, rule.outputs if rule else (), strict=False)
        ],
        invoke_args=[_invoke_arg(binding) for binding in checked.bindings.get(op.name, ())],
        shape_rule=rule,
        rule_args=[
            "job",
            *(job_arg(op, param) for param in (rule.params if rule else ())),
            *job_outputs(op, "&job->results[{}]", "job->results", "job->flat_output_count"),
        ],
        api_params=[
            "opmint_context *context",
            *(arg.type.c_type + arg.name for arg in op.args),
            *(o.as_output("opmint_tensor *", "opmint_tensor *const *") for o in op.outputs),
        ],
        api_args=[f"ARG({arg.type.name}, {arg.type.member}, {arg.name})" for arg in op.args],
        api_notes=notes(op) + ([f"Defaults: {', '.join(defaults)}."] if defaults else []),
    )


def lower(translation_unit: TranslationUnit) -> list[Descriptor]:
    wide = cpu.wide_sources(translation_unit.selection.kept)
    return [
        _descriptor(translation_unit, op, i, "WIDE_ISA" if op.name in wide else "ISA")
        for i, op in enumerate(translation_unit.checked.registry.ops.values())
    ]
