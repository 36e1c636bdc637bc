"""The records that the YAML is parsed into."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from .diagnostics import SourceLocation
from .dtypes import Dtype

MASK_RULE = "an input is a bool exactly when it is named `condition` or `mask`"


class ArgType(Enum):
    """Each has its spelling in a signature, its C type, and its member of `opmint_arg`."""

    TENSOR = "Tensor", "const opmint_tensor *", "tensor"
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


@dataclass(frozen=True)
class Param:
    name: str
    type: ArgType = ArgType.TENSOR
    default: Constant | None = None
    optional: bool = False
    shape_only: bool = False
    origin: Origin = Origin.NONE
    origin_index: int = 0

    @property
    def is_tensor(self) -> bool:
        return self.type is ArgType.TENSOR

    @property
    def mask(self) -> bool:
        return self.is_tensor and self.name in ("condition", "mask")

    def __str__(self) -> str:
        default = f"={self.default.text}" if self.default else ""
        return f"{self.type.spelling}{'?' if self.optional else ''} {self.name}{default}"


def default_dtype_arg(candidates: Iterable[Param]) -> Param:
    """The one whose dtype should choose the kernel: the first that has values, if any has."""
    return min(candidates, key=lambda arg: (arg.mask, arg.shape_only))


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

    def line(self, number: int) -> SourceLocation:
        return SourceLocation(self.location.file, self.location.line + number - 1)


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
    dtype_arg: int = 0
    infer_meta: FunctionRef | None = None
    kernel: FunctionRef | None = None
    inplace: tuple[tuple[str, str], ...] = ()
    invoke: Invoke | None = None
    formula: SourceText | None = None
    derive: int = 0
    forward: ForwardSignature | None = None
    backward: str | None = None
    since: int = 1  # the op set that a built-in op came with
    locations: dict[str, SourceLocation] = field(default_factory=dict, compare=False)  # of its keys

    @cached_property
    def inputs(self) -> tuple[Param, ...]:
        return tuple(arg for arg in self.args if arg.is_tensor)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {arg.name: index for index, arg in enumerate(self.args)}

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
        outputs = ", ".join(f"Tensor({output.name})" for output in self.outputs)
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

    def listed(self, generation: Generation) -> dict[str, tuple[Dtype, ...]]:
        """A generation's dtypes, by the name of the op that does the work."""
        return {self.resolve(self.by_any_name[r.name]).name: r.dtypes for r in generation.entries}
