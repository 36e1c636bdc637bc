"""The records that the YAML is parsed into."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from .diagnostics import SourceLocation
from .dtypes import CATEGORIES, Dtype

MASK_RULE = (
    "an input is a bool if it is named `condition` or `mask`, unless `input_kinds` says otherwise"
)


class ArgType(Enum):
    """Each has its spelling in a signature, its C type, and its member of `opmint_arg`."""

    TENSOR = "Tensor", "const opmint_tensor *", "tensor"
    TENSORS = "Tensor[]", "opmint_tensors ", "tensors"
    BOOL = "bool", "bool ", "boolean"
    INT = "int64_t", "int64_t ", "integer"
    FLOAT = "double", "double ", "real"
    INTS = "IntArray", "opmint_ints ", "ints"
    SCALAR = "Scalar", "opmint_scalar ", "scalar"
    DTYPE = "DataType", "opmint_dtype ", "dtype"

    def __init__(self, spelling: str, c_type: str, member: str) -> None:
        self.spelling = spelling
        self.c_type = c_type
        self.member = member


@dataclass(frozen=True)
class Constant:
    type: ArgType
    value: bool | int | float | tuple[int, ...] | Dtype | None
    text: str
    truncated: int | float | None = None  # its value in C, where integer division changes it


class Origin(Enum):
    """What a gradient op's argument or output is to its forward op."""

    NONE = 0
    ARG = 1
    OUTPUT = 2
    ARG_GRADIENT = 3
    OUTPUT_GRADIENT = 4


class Kind(Enum):
    """How a tensor's dtype follows from the op's. Each has its `opmint_dtype_rule`."""

    VALUE = "OWN"
    BOOL = "BOOL"
    INTEGER = "INDEX"  # int32 or int64
    COMPUTED = "COMPUTED"  # float32 beside a narrow float
    VALUE_OR_BOOL = "OWN_OR_BOOL"  # the kernel looks which


@dataclass(frozen=True)
class IndexBound:
    """The axis of an input whose size an integer input's values stay below."""

    input: int  # positions among the arguments
    axis_arg: int | None
    axis: int  # where no attribute gives it
    from_end: bool  # a negative index counts from the end


@dataclass(frozen=True)
class SampleTensor:
    shape: tuple[int, ...]
    dtype: Dtype | None  # without one, it follows from the kernel's


SampleArg = SampleTensor | tuple[SampleTensor, ...] | Constant | None  # None is an absent input
Sample = tuple[SampleArg, ...]  # every argument


@dataclass(frozen=True)
class Param:
    name: str
    type: ArgType = ArgType.TENSOR
    default: Constant | None = None
    optional: bool = False
    shape_only: bool = False
    origin: Origin = Origin.NONE
    origin_index: int = 0
    declared_kind: Kind | None = None
    per_row: bool = False  # it has the reduced shape
    saturates: bool = False  # an attribute that is clamped to an integer dtype's range
    bound: IndexBound | None = None
    length: str = ""  # of an output that is a list, as in `x.size()` or `num`

    @property
    def is_tensor(self) -> bool:
        """One tensor, or a list of them."""
        return self.type in (ArgType.TENSOR, ArgType.TENSORS)

    @property
    def is_list(self) -> bool:
        return self.type is ArgType.TENSORS

    @property
    def length_arg(self) -> str:
        return self.length.removesuffix(".size()")

    def as_output(self, one: str, many: str) -> str:
        """Its C declaration, given the type of a tensor and that of a list's array."""
        return f"{many}{self.name}, size_t {self.name}_count" if self.is_list else one + self.name

    @property
    def kind(self) -> Kind:
        is_mask = self.is_tensor and self.name in ("condition", "mask")
        return self.declared_kind or (Kind.BOOL if is_mask else Kind.VALUE)

    @property
    def mask(self) -> bool:
        return self.kind is Kind.BOOL

    @property
    def is_integer(self) -> bool:
        return self.kind is Kind.INTEGER

    @property
    def is_differentiable(self) -> bool:
        return self.kind in (Kind.VALUE, Kind.COMPUTED, Kind.VALUE_OR_BOOL)

    def __str__(self) -> str:
        default = f"={self.default.text}" if self.default else ""
        return f"{self.type.spelling}{'?' if self.optional else ''} {self.name}{default}"


def default_dtype_arg(candidates: Iterable[Param]) -> Param:
    """The one whose dtype should choose the kernel: the first that has values, if any has."""
    return min(candidates, key=lambda arg: (arg.kind is not Kind.VALUE, arg.shape_only))


@dataclass(frozen=True)
class FunctionRef:
    """An `infer_meta` or a `kernel`: a name, and the arguments that it is given."""

    location: SourceLocation
    name: str
    params: tuple[str, ...] | None


@dataclass(frozen=True)
class SourceText:
    location: SourceLocation  # of its first line
    text: str
    tag: str = ""  # a first word that begins with `!`, which YAML takes away from the text
    as_written: str = ""  # its lines of the file, with spaces in place of what comes before it

    def line(self, number: int) -> SourceLocation:
        return SourceLocation(self.location.file, self.location.line + number - 1)

    def at(self, line: int, column: int) -> SourceLocation:
        """Where a character of the text is in the file, which may have quotes, indents and breaks
        of its own. `column` counts from 0."""
        lines = self.text.split("\n")
        before = "".join(
            [*lines[: line - 1], *(each[: column + 1] for each in lines[line - 1 : line])]
        )
        position = -1
        for character in "".join(before.split()):
            if (position := self.as_written.find(character, position + 1)) < 0:
                return self.line(line)
        start = self.line(self.as_written.count("\n", 0, max(position, 0)) + 1)
        return replace(start, column=position - self.as_written.rfind("\n", 0, max(position, 0)))


@dataclass(frozen=True)
class Rows:
    """What a row formula reduces over. Each number is the position of an attribute."""

    axis: int | None = None  # without one, the last axis
    and_after: bool = False  # that axis and all after it
    keepdim: int | None = None


@dataclass(frozen=True)
class Invoke:
    location: SourceLocation
    target: str
    args: tuple[str, ...]


@dataclass(frozen=True)
class ForwardSignature:
    location: SourceLocation
    name: str
    args: tuple[Param, ...]
    outputs: tuple[Param, ...]


@dataclass(frozen=True)
class Op:
    location: SourceLocation
    name: str
    args: tuple[Param, ...]
    outputs: tuple[Param, ...]
    doc: str = ""
    legacy_name: str | None = None
    dtypes: tuple[Dtype, ...] = ()
    accepts: tuple[str, ...] = CATEGORIES  # the dtypes that a handwritten kernel could take
    dtype_arg: int = 0
    infer_meta: FunctionRef | None = None
    kernel: FunctionRef | None = None
    inplace: tuple[tuple[str, str], ...] = ()
    invoke: Invoke | None = None
    formula: SourceText | None = None
    derive: int = 0
    rows: Rows | None = None
    forward: ForwardSignature | None = None
    backward: str | None = None
    since: int = 1  # the op set that a built-in op came with
    samples: tuple[Sample, ...] = ()
    exact: bool = False  # its handwritten kernels give the same bits on every device
    locations: dict[str, SourceLocation] = field(default_factory=dict, compare=False)  # of its keys

    @cached_property
    def inputs(self) -> tuple[Param, ...]:
        return tuple(arg for arg in self.args if arg.is_tensor)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {arg.name: index for index, arg in enumerate(self.args)}

    @property
    def has_lists(self) -> bool:
        return any(param.is_list for param in (*self.args, *self.outputs))

    @property
    def by_formula(self) -> bool:
        """Its own, or else the derivative of its forward op's."""
        return not self.kernel and not self.invoke

    @property
    def result_dtype_arg(self) -> int:
        """A DataType that must be given, and does not choose the kernel, names the result."""
        for index, arg in enumerate(self.args):
            if arg.type is ArgType.DTYPE and not arg.default and index != self.dtype_arg:
                return index
        return -1

    @property
    def signature(self) -> str:
        outputs = ", ".join(
            f"{output.type.spelling}({output.name})" + f"{{{output.length}}}" * output.is_list
            for output in self.outputs
        )
        return f"{self.name}({', '.join(map(str, self.args))}) -> {outputs}"

    def location_of(self, key: str) -> SourceLocation:
        return self.locations.get(key, self.location)

    def named(self, names: tuple[str, ...]) -> tuple[Param, ...]:
        return tuple(self.args[self.positions[name]] for name in names)


@dataclass(frozen=True)
class ListEntry:
    location: SourceLocation
    name: str  # an op's name or legacy name
    dtypes: tuple[Dtype, ...]


@dataclass(frozen=True)
class Generation:
    location: SourceLocation
    name: str
    entries: tuple[ListEntry, ...]
    is_written: bool = True  # or else it lists every device kernel that there is


@dataclass(frozen=True)
class Registry:
    ops: dict[str, Op]  # in the order of their names
    generations: tuple[Generation, ...]
    failed: frozenset[str] = frozenset()  # entries that did not load; no further error follows

    @cached_property
    def by_any_name(self) -> dict[str, Op]:
        return {op.legacy_name: op for op in self.ops.values() if op.legacy_name} | self.ops

    def resolve(self, op: Op) -> Op:
        """The op that does this one's work."""
        return self.ops.get(op.invoke.target, op) if op.invoke else op

    def has_samples(self, op: Op) -> bool:
        """Its own, or those of an op that it is a gradient of."""
        seen: set[str] = set()
        while not op.samples and op.forward and op.forward.name in self.ops.keys() - seen:
            op = self.ops[op.forward.name]
            seen.add(op.name)
        return bool(op.samples)

    def listed(self, generation: Generation) -> dict[str, tuple[Dtype, ...]]:
        """A generation's dtypes, by the name of the op that does the work."""
        return {self.resolve(self.by_any_name[r.name]).name: r.dtypes for r in generation.entries}
