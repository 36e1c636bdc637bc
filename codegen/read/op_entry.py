"""One entry of ops.yaml or backward.yaml, checked as far as it can be on its own."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace

from ..model.diagnostics import (
    Diagnostics,
    SourceError,
    SourceLocation,
    quoted,
    unknown,
    unsupported,
)
from ..model.dtypes import CATEGORIES, DTYPES, GROUPS, Dtype
from ..model.ops import (
    MASK_RULE,
    ArgType,
    FunctionRef,
    Kind,
    Op,
    Param,
    SourceText,
    default_dtype_arg,
)
from . import constants, names, signatures, syntax
from .document import Node
from .keys import lists, operands, samples

# As the runtime's limits of the same names.
MAX_ARGS = 32
MAX_OUTPUTS = 16
MAX_OPERANDS = 32
OP_SET = 2  # as OPMINT_OP_SET

SECTIONS = syntax.SECTIONS | {"kernel": (*syntax.SECTIONS["kernel"], "accepts")}
_IMPL_KEYS = ("dtypes", "formula", "derive")  # an op that invokes another has none
# YAML makes these of an escape between double quotes. Tabs and line breaks count as spaces.
_ESCAPES = {"\0": r"\0", "\a": r"\a", "\b": r"\b", "\v": r"\v", "\f": r"\f", "\x1b": r"\e"}
Fields = dict[str, Node]


def keys_of(kind: str) -> tuple[str, ...]:
    forward = ["forward"] if kind == "backward_op" else []
    return (
        kind,
        *forward,
        *syntax.KEYS,
        "doc",
        "legacy_name",
        "since",
        "samples",
        "exact",
        *_IMPL_KEYS,
        *operands.KEYS,
    )


def _choices(node: Node, what: str, known: Collection[str]) -> tuple[str, ...]:
    chosen: list[str] = []
    for item in node.words(what):
        name = item.text(what)
        if name not in known:
            raise SourceError(item.location, unknown(what, name, known))
        chosen.append(name)
    return tuple(chosen)


def dtype_list(node: Node, diagnostics: Diagnostics) -> dict[Dtype, SourceLocation]:
    """Each dtype of a list of dtypes and groups, with the line that names it."""
    found: dict[Dtype, SourceLocation] = {}
    words: dict[Dtype, str] = {}
    for item in node.words("the dtypes"):
        word = item.text("a dtype").lower()
        if word not in DTYPES and word not in GROUPS:
            diagnostics.error(
                item.location, unknown("dtype", item.text("a dtype"), [*DTYPES, *GROUPS])
            )
            continue
        members = [DTYPES[name] for name in GROUPS.get(word, (word,))]
        repeated = next((dtype for dtype in members if dtype in found), None)
        if repeated:
            group = word if word in GROUPS else words[repeated]
            where = f"; the group '{group}' has it" if group in GROUPS else ""
            diagnostics.error(item.location, f"repeated dtype '{repeated.name}'{where}")
        found |= dict.fromkeys(members, item.location)
        words |= dict.fromkeys(members, word)
    return dict(sorted(found.items()))


def required(fields: Fields, key: str, location: SourceLocation, owner: str) -> Node:
    if key not in fields:
        raise SourceError(location, f"{owner} lacks the key '{key}'")
    return fields[key]


def check_size(op: Op) -> None:
    seen: set[str] = set()
    for param in (*op.args, *op.outputs):
        if param.name in seen:
            raise SourceError(
                op.location_of("args"), f"{op.name} has the name '{param.name}' twice"
            )
        seen.add(param.name)
    tensors = len(op.inputs) + len(op.outputs)
    if len(op.args) > MAX_ARGS or len(op.outputs) > MAX_OUTPUTS or tensors > MAX_OPERANDS:
        raise SourceError(
            op.location_of("args"),
            f"{op.name} is past the limit of {MAX_ARGS} arguments, {MAX_OUTPUTS} outputs, "
            f"or {MAX_OPERANDS} tensors in all",
        )


def _marked_args(
    fields: Fields, args: tuple[Param, ...], outputs: tuple[Param, ...]
) -> tuple[Param, ...]:
    """An output under `optional` changes nothing: a caller may leave out any one of several."""
    inputs = [arg.name for arg in args if arg.is_tensor]
    tensors = inputs + [output.name for output in outputs]
    optional, shape_only = (
        _choices(fields[key], "input", known) if key in fields else ()
        for key, known in (("optional", tensors), ("no_need_buffer", inputs))
    )
    return tuple(
        replace(arg, optional=arg.name in optional, shape_only=arg.name in shape_only)
        for arg in args
    )


def _dense_kernel(func: Node) -> str:
    """Of a kernel for each kind of tensor, the one for the only kind that there is here."""
    kernels = syntax.kernels(func.location, func.text("func"))
    dense = [name for name, kinds in kernels.items() if kinds <= {"dense"}]
    if not dense:
        kinds = sorted(frozenset().union(*kernels.values()) - {"dense"})
        raise unsupported(func.location, f"a kernel for {' or '.join(kinds)} tensors")
    if len(dense) > 1:
        raise unsupported(func.location, f"a choice between the kernels {' and '.join(dense)}")
    return dense[0]


def _function(op: Op, key: str, fields: Fields) -> FunctionRef:
    func = required(fields, "func", op.location_of(key), f"the {key} of {op.name}")
    name = _dense_kernel(func) if key == "kernel" else func.text("func")
    if not re.fullmatch(r"[A-Za-z]\w{0,79}", name, re.ASCII):
        raise SourceError(func.location, f"func must be one identifier, not {quoted(name)}")
    params = _choices(fields["param"], "argument", op.positions) if "param" in fields else None
    return FunctionRef(func.location, name, params)


def _dtype_arg(op: Op, kernel: Fields) -> int:
    candidates = [
        arg.name
        for arg in op.args
        if (arg.is_tensor and not arg.optional) or arg.type is ArgType.DTYPE
    ]
    if "data_type" in kernel:
        name = kernel["data_type"].text("data_type")
        if re.search(r">|\(|::", name):
            feature = f"the data_type {quoted(name)}; name one tensor or DataType argument"
            raise unsupported(kernel["data_type"].location, feature)
        if name not in candidates:
            what = "required tensor or DataType"
            raise SourceError(
                kernel["data_type"].location, f"data_type: {unknown(what, name, candidates)}"
            )
        if op.named((name,))[0].mask:
            message = f"{name} is a mask, so it cannot be the data_type; {MASK_RULE}"
            raise SourceError(kernel["data_type"].location, message)
        if op.named((name,))[0].kind is not Kind.VALUE:
            message = f"{name} is not of the op's own dtype, so it cannot be the data_type"
            raise SourceError(kernel["data_type"].location, message)
        return op.positions[name]
    if not candidates:
        raise SourceError(
            op.location, f"{op.name} has no required tensor or DataType to choose a kernel by"
        )
    return op.positions[default_dtype_arg(op.named(tuple(candidates))).name]


def _accepts(kernel: Fields) -> tuple[str, ...]:
    chosen = _choices(kernel["accepts"], "kind", CATEGORIES) if "accepts" in kernel else CATEGORIES
    return tuple(chosen)


def _dtypes(op: Op, fields: Fields, kernel: Fields, diagnostics: Diagnostics) -> tuple[Dtype, ...]:
    node = required(fields, "dtypes", op.location, op.name)
    if not node.words("the dtypes"):
        raise SourceError(node.location, f"{op.name} needs at least one dtype")
    dtypes = dtype_list(node, diagnostics)
    accepts = _accepts(kernel)
    for dtype, location in dtypes.items():
        if dtype.category not in accepts:
            diagnostics.error(
                location,
                f"the impl of {op.name} cannot take {dtype.name}; "
                f"its kernel accepts only {', '.join(accepts)}",
            )
    return tuple(dtype for dtype in dtypes if dtype.category in accepts)


def _inplace(op: Op, node: Node) -> tuple[tuple[str, str], ...]:
    pairs = syntax.pairs(node.location, node.text("inplace"))
    for pair in pairs:
        for name, what, params in zip(
            pair, ("input", "output"), (op.inputs, op.outputs), strict=True
        ):
            if name not in (known := [param.name for param in params]):
                raise SourceError(node.location, f"inplace: {unknown(what, name, known)}")
    return pairs


def _with_kernel(op: Op, fields: Fields, diagnostics: Diagnostics) -> Op:
    if "kernel" not in fields:
        raise SourceError(
            op.location,
            f"{op.name} has no implementation; give it a `formula` (such as `formula : 2 * x`), "
            "a `kernel` with an `infer_meta`, or an `invoke` of another op",
        )
    kernel = fields["kernel"].mapping("kernel")
    rule = required(fields, "infer_meta", op.location, op.name).mapping("infer_meta")
    return replace(
        op,
        dtypes=_dtypes(op, fields, kernel, diagnostics),
        accepts=_accepts(kernel),
        dtype_arg=_dtype_arg(op, kernel),
        kernel=_function(op, "kernel", kernel),
        infer_meta=_function(op, "infer_meta", rule),
        inplace=_inplace(op, fields["inplace"]) if "inplace" in fields else (),
    )


def _derive(op: Op, node: Node) -> int:
    if node.text("derive") not in ("1", "2", "3", "4", "5"):
        raise SourceError(
            node.location, f"derive must be 1 to 5, not {quoted(node.text('derive'))}"
        )
    if op.backward or op.forward:
        raise SourceError(
            node.location, "derive is for a forward op that has no `backward` of its own"
        )
    return int(node.text("derive"))


def _formula(node: Node, diagnostics: Diagnostics) -> SourceText:
    if node.tag:
        diagnostics.warning(
            node.location,
            f"formula: YAML takes {quoted(node.tag)} for a tag; write `not` in place of `!`. "
            "It counts as `not` before a bool, and is otherwise ignored",
        )
    start = SourceLocation(node.location.file, node.text_line)
    return SourceText(start, node.text("formula"), node.tag, node.as_written)


def _doc(node: Node, diagnostics: Diagnostics) -> str:
    """On one line, with what YAML made a control character put back as it was typed."""

    def escape(match: re.Match[str]) -> str:
        typed = _ESCAPES.get(match[0], f"\\x{ord(match[0]):02x}")
        diagnostics.warning(
            node.location,
            f"doc: {typed} is a control character between double quotes, and is kept as text; "
            "use single quotes, or double the backslash",
        )
        return typed

    text = node.value if isinstance(node.value, str) else node.text("doc")
    return " ".join(re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]", escape, text).split())


def _since(node: Node) -> int:
    text = node.text("since")
    if text not in map(str, range(1, OP_SET + 1)):
        message = f"since must be an op set from 1 to {OP_SET}, not {quoted(text)}"
        raise SourceError(node.location, message)
    return int(text)


def _with_formula(op: Op, fields: Fields, diagnostics: Diagnostics) -> Op:
    """A backward entry may lack the formula too, and is then differentiated from its forward."""
    if node := fields.get("formula"):
        op = replace(op, formula=_formula(node, diagnostics))
    if node := fields.get("infer_meta"):
        op = replace(op, infer_meta=_function(op, "infer_meta", node.mapping("infer_meta")))
    derive = _derive(op, fields["derive"]) if "derive" in fields else 0
    return replace(op, dtypes=_dtypes(op, fields, {}, diagnostics), derive=derive)


def _with_samples(op: Op, fields: Fields) -> Op:
    for key in fields.keys() & {"samples", "exact"}:
        if "formula" in fields or not fields.keys() & {"kernel", "invoke"}:
            raise SourceError(fields[key].location, f"`{key}` is for an op that has no formula")
    if node := fields.get("exact"):
        exact = constants.constant(node.location, ArgType.BOOL, node.text("exact"))
        op = replace(op, exact=bool(exact.value))
    return replace(op, samples=samples.read(op, fields["samples"])) if "samples" in fields else op


def entry_name(node: Node) -> tuple[str, str]:
    """The entry's kind, `op` or `backward_op`, and its name."""
    fields = node.mapping("an entry")
    kind = "backward_op" if "backward_op" in fields else "op"
    if kind not in fields:
        first = next(iter(fields), "")
        message = "an entry needs the key 'op' or 'backward_op'"
        raise SourceError(node.location, f"{message}, but this one starts with {quoted(first)}")
    return kind, names.word(fields[kind].location, "the op name", fields[kind].text(kind))


def read_entry(node: Node, diagnostics: Diagnostics) -> Op:
    kind, name = entry_name(node)
    fields = node.fields(name, keys_of(kind), diagnostics)
    for key in fields.keys() & SECTIONS:
        fields[key].fields(key, SECTIONS[key], diagnostics)
    if "view" in fields:
        raise unsupported(fields["view"].location, "a `view`, an output in its input's storage")

    def text(key: str) -> tuple[SourceLocation, str]:
        value = required(fields, key, node.location, name)
        return value.location, value.text(key)

    def word(key: str) -> str | None:
        return names.word(fields[key].location, key, text(key)[1]) if key in fields else None

    args, outputs = signatures.arguments(*text("args")), signatures.outputs(*text("output"))
    op = Op(
        location=fields[kind].location,
        name=name,
        args=_marked_args(fields, args, outputs),
        outputs=outputs,
        doc=_doc(fields["doc"], diagnostics) if "doc" in fields else "",
        legacy_name=word("legacy_name"),
        backward=word("backward"),
        since=_since(fields["since"]) if "since" in fields else 1,
        forward=signatures.forward(*text("forward")) if kind != "op" else None,
        locations={key: value.location for key, value in fields.items()},
    )
    check_size(op)
    op = lists.apply(op, fields)
    op = _with_samples(operands.apply(op, fields), fields)
    defaults = (arg.default for arg in args)
    constants.warn_of_truncation(op.location_of("args"), defaults, diagnostics)
    for key in fields.keys() & {"formula", "invoke"} if "kernel" in fields else ():
        diagnostics.warning(
            fields["kernel"].location, f"the {key} of {name} is used in place of its kernel"
        )
    if "invoke" not in fields:
        if "formula" in fields or (op.forward and "kernel" not in fields):
            return _with_formula(op, fields, diagnostics)
        if "derive" in fields:
            raise SourceError(op.location_of("derive"), f"{name} has no formula to differentiate")
        return _with_kernel(op, fields, diagnostics)
    op = replace(op, invoke=syntax.call(*text("invoke")))
    for key in fields.keys() & _IMPL_KEYS:
        diagnostics.error(
            fields[key].location,
            f"{name} invokes another op, which supplies its '{key}'; remove the key here",
        )
    return op
