"""The keys that say what an op's tensors are: their kinds of dtype, their bounds, and the row."""

from __future__ import annotations

import re
from dataclasses import replace

from ...model.diagnostics import SourceError, quoted, unknown
from ...model.ops import ArgType, IndexBound, Kind, Op, Param, Rows
from ..document import Node

KEYS = ("input_kinds", "output_kinds", "index_bounds", "from_end", "over", "per_row")
_KINDS = {"input_kinds": tuple(Kind), "output_kinds": (Kind.VALUE, Kind.COMPUTED)}


def _with_kinds(params: tuple[Param, ...], key: str, node: Node | None) -> tuple[Param, ...]:
    tensors = [param.name for param in params if param.is_tensor]
    choices = {kind.name.lower(): kind for kind in _KINDS[key]}
    kinds = {}
    for name, word in node.mapping(key).items() if node else ():
        if name not in tensors:
            what = key.removesuffix("_kinds")
            raise SourceError(word.location, f"{key}: {unknown(what, name, tensors)}")
        if (text := word.text("a kind")).lower() not in choices:
            raise SourceError(word.location, f"{key}: {unknown('kind', text, choices)}")
        kinds[name] = choices[text.lower()]
    return tuple(replace(param, declared_kind=kinds.get(param.name)) for param in params)


def _bound(op: Op, node: Node, *, from_end: bool) -> IndexBound:
    text = node.text("a bound")
    parts = re.fullmatch(r"(\w+)\.size\(\s*(?:(-?[0-9]{1,2})|(\w+))\s*\)", text, re.ASCII)
    if not parts:
        message = f"{quoted(text)} is not of the form `x.size(0)` or `x.size(axis)`"
        raise SourceError(node.location, f"index_bounds: {message}")
    tensor, axis, attribute = parts.groups()
    inputs = [arg.name for arg in op.inputs]
    axes = [arg.name for arg in op.args if arg.type is ArgType.INT]
    for name, what, known in ((tensor, "input", inputs), (attribute, "integer attribute", axes)):
        if name and name not in known:
            raise SourceError(node.location, f"index_bounds: {unknown(what, name, known)}")
    return IndexBound(op.positions[tensor], op.positions.get(attribute), int(axis or 0), from_end)


def _with_bounds(op: Op, fields: dict[str, Node]) -> Op:
    nodes = fields["index_bounds"].mapping("index_bounds") if "index_bounds" in fields else {}
    from_end = set()
    for word in fields["from_end"].words("from_end") if "from_end" in fields else ():
        if (name := word.text("an input")) not in nodes:
            raise SourceError(word.location, f"from_end: {quoted(name)} is not in index_bounds")
        from_end.add(name)
    for name, node in nodes.items():
        if not any(arg.name == name and arg.is_integer for arg in op.inputs):
            message = f"{quoted(name)} is no input that `input_kinds` calls an integer"
            raise SourceError(node.location, f"index_bounds: {message}")
    bounds = {name: _bound(op, node, from_end=name in from_end) for name, node in nodes.items()}
    return replace(op, args=tuple(replace(arg, bound=bounds.get(arg.name)) for arg in op.args))


def keepdim_of(op: Op) -> int | None:
    flags = (op.positions[arg.name] for arg in op.args if arg.type is ArgType.BOOL)
    return next((i for i in flags if op.args[i].name in ("keepdim", "keepdims")), None)


def _over(op: Op, node: Node) -> Rows:
    text = node.text("over")
    name = text.removesuffix("..").strip()
    axes = [arg.name for arg in op.args if arg.type in (ArgType.INT, ArgType.INTS)]
    if name not in axes:
        message = unknown("integer attribute", name, axes)
        if name.lstrip("-").isdigit():
            message = f"{quoted(name)} is no attribute; add `int axis={name}`, and name that"
        raise SourceError(node.location, f"over: {message}")
    if name != text and op.named((name,))[0].type is ArgType.INTS:
        raise SourceError(node.location, f"over: `..` follows one axis, but {name} is a list")
    return Rows(op.positions[name], name != text, keepdim_of(op))


def _with_per_row(op: Op, node: Node) -> Op:
    inputs = [arg.name for arg in op.inputs]
    names = set()
    for word in node.words("per_row"):
        if (name := word.text("an input")) not in inputs:
            raise SourceError(word.location, f"per_row: {unknown('input', name, inputs)}")
        names.add(name)
    return replace(op, args=tuple(replace(arg, per_row=arg.name in names) for arg in op.args))


def apply(op: Op, fields: dict[str, Node]) -> Op:
    op = replace(
        op,
        args=_with_kinds(op.args, "input_kinds", fields.get("input_kinds")),
        outputs=_with_kinds(op.outputs, "output_kinds", fields.get("output_kinds")),
    )
    op = _with_bounds(op, fields)
    is_formula = "formula" in fields or (op.forward and "kernel" not in fields)
    for key in fields.keys() & {"over", "per_row"} if "invoke" in fields or not is_formula else ():
        raise SourceError(fields[key].location, f"`{key}` is for an op that has a formula")
    for arg in op.args:
        if arg.kind is Kind.VALUE_OR_BOOL and is_formula and "invoke" not in fields:
            message = f"a formula needs {arg.name} to be either a value or a bool"
            raise SourceError(fields["input_kinds"].location, message)
    if "per_row" in fields:
        op = _with_per_row(op, fields["per_row"])
    return replace(op, rows=_over(op, fields["over"])) if "over" in fields else op
