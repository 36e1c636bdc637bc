"""The C++ of one kernel: its parameters, and the call of opmint's op or of an adapter."""

from __future__ import annotations

from dataclasses import dataclass

from codegen.model.diagnostics import SourceError, unknown
from codegen.model.ops import ArgType, Kind, Op, Param, Registry
from codegen.read import syntax
from codegen.read.constants import constant
from codegen.read.syntax import Declaration

from .entries import Entry

# For each of Paddle's types, its class in plugin/parameters.h, and what a kernel's body gets.
_TYPES = {
    "Tensor": ("Input", "const Tensor &"),
    "Tensor[]": ("InputList", "const Tensors &"),
    "bool": ("Bool", "bool "),
    "int": ("Int32", "int "),
    "int64_t": ("Int64", "int64_t "),
    "float": ("Float32", "float "),
    "double": ("Float64", "double "),
    "str": ("String", "const std::string &"),
    "int[]": ("Int32List", "const Ints &"),
    "int64_t[]": ("Int64List", "const Ints &"),
    "IntArray": ("IntArray", "const Ints &"),
    "Scalar": ("Scalar", "Scalar "),
    "Scalar[]": ("ScalarList", "const std::vector<phi::Scalar> &"),
    "DataType": ("DataType", "Dtype "),
}
_OUTPUT_TYPES = {"Tensor": ("Result", "Output "), "Tensor[]": ("ResultList", "const Outputs &")}


@dataclass(frozen=True)
class Kernel:
    entry: Entry
    classes: list[str]
    declarations: list[str]
    statements: list[str]
    dtypes: int  # sets, as plugin/registration.h has them
    computed: int
    anywhere: int
    dtype_input: int
    may_be_in_place: bool


def _types(entry: Entry, param: Declaration) -> tuple[str, str]:
    if param in entry.outputs and param not in entry.args:
        return _OUTPUT_TYPES[param.type]
    spelling = param.type.partition("(")[0]
    if spelling not in _TYPES or (param.name in entry.optional and spelling != "Tensor"):
        raise SourceError(entry.location, f"{entry.name}: the plug-in cannot take `{param}`")
    return ("OptionalInput", "const Tensor &") if param.name in entry.optional else _TYPES[spelling]


def _literal(entry: Entry, kind: ArgType | None, text: str) -> str:
    if kind not in (ArgType.BOOL, ArgType.INT, ArgType.FLOAT, ArgType.SCALAR):
        names = [arg.name for arg in entry.args]
        raise SourceError(entry.location, f"{entry.name}: {unknown('argument', text, names)}")
    value = str(constant(entry.location, kind, text).value).lower()
    return f"opmint_scalar_float({value})" if kind is ArgType.SCALAR else value


def _argument(entry: Entry, wanted: Param, text: str | None) -> str:
    """`text` is a name or a constant, or None where Paddle has no such argument."""
    if text is None:
        if not wanted.default and not wanted.optional:
            raise SourceError(entry.location, f"{entry.name} has nothing to give for `{wanted}`")
        return "Arg()"
    given = next((arg for arg in entry.args if arg.name == text), None)
    if not given:
        return _literal(entry, wanted.type, text)
    kind = syntax.TYPES[given.type]
    if (kind, wanted.type) == (ArgType.SCALAR, ArgType.INT):
        return f"{text}.integer()"
    if kind is not wanted.type:
        raise SourceError(entry.location, f"{entry.name} cannot give `{given}` for `{wanted}`")
    return text


def _outputs(entry: Entry, op: Op) -> str:
    names = [output.name for output in entry.outputs]
    if names != [output.name for output in op.outputs]:
        raise SourceError(entry.location, f"{entry.name} lacks the outputs of {op.signature}")
    if entry.outputs[-1].type == "Tensor":
        return f"{{{', '.join(names)}}}"
    if len(names) > 1:
        raise SourceError(entry.location, f"{entry.name}: a list must be the only output")
    return names[0]


def _run(entry: Entry, op: Op, used: list[str]) -> list[str]:
    texts: list[str | None] = [arg.name if arg.name in used else None for arg in op.args]
    if entry.call:
        texts = [*entry.call.args, *[None] * (len(op.args) - len(entry.call.args))]
    if len(texts) > len(op.args):
        raise SourceError(entry.location, f"{entry.name} gives too much to {op.signature}")
    if lost := [arg.name for arg in entry.args if arg.name in used and arg.name not in texts]:
        advice = "list it under `requires` or `unused`, or write an adapter"
        raise SourceError(entry.location, f"{entry.name}: {op.name} takes no `{lost[0]}`; {advice}")
    pairs = list(zip(op.args, texts, strict=True))
    needed = [text for wanted, text in pairs if text in entry.optional and not wanted.optional]
    arguments = ", ".join(_argument(entry, wanted, text) for wanted, text in pairs)
    return [
        *(f'require(bool({name}), "{name}");' for name in needed),
        f'run("{op.name}", {{{arguments}}}, {_outputs(entry, op)});',
    ]


def _bits(entry: Entry, names: set[str]) -> int:
    tensors = [param for param in entry.params if param.holds_tensors]
    return sum(1 << position for position, param in enumerate(tensors) if param.name in names)


def _dtype_input(entry: Entry, op: Op) -> int:
    """The first input, unless that is a mask or holds indices."""
    others = {"mask", "label", *(arg.name for arg in op.inputs if arg.mask or arg.is_integer)}
    return int(entry.args[0].name in others)


def _may_be_in_place(entry: Entry) -> bool:
    """Only a forward op has an in-place form."""
    is_forward = not entry.name.endswith("_grad")
    return entry.on_cpu or (is_forward and entry.args[0].type == "Tensor" and not entry.anywhere)


def pair(entry: Entry, registry: Registry) -> Kernel:
    for name in entry.ops:
        if name not in registry.ops:
            raise SourceError(entry.location, unknown("op", name, registry.ops))
    op = registry.ops[entry.ops[0]]
    statements = []
    for arg in entry.args:
        if arg.name in entry.requires:
            condition = (
                f"{arg.name} == {_literal(entry, syntax.TYPES[arg.type], entry.requires[arg.name])}"
            )
            statements.append(f'require({condition}, "{condition}");')
    used = [p.name for p in entry.params if p.name not in (*entry.requires, *entry.unused)]
    if entry.on_cpu:
        statements.append("throw Declined{};")
    elif entry.has_adapter:
        statements.append(f"adapter::{entry.name}({', '.join(used)});")
    else:
        statements += _run(entry, op, used)
    types = [_types(entry, param) for param in entry.params]
    computed = {param.name for param in (*op.args, *op.outputs) if param.kind is Kind.COMPUTED}
    return Kernel(
        entry,
        [each for each, _ in types],
        [
            each
            + (f"/*{param.name}*/" if entry.on_cpu or param.name in entry.unused else param.name)
            for (_, each), param in zip(types, entry.params, strict=True)
        ],
        statements,
        sum(1 << dtype.number for dtype in entry.dtypes),
        _bits(entry, computed),
        _bits(entry, set(entry.anywhere)),
        _dtype_input(entry, op),
        _may_be_in_place(entry),
    )
