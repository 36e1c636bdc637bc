"""The records of a formula: a node, and the primitive that it applies."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Protocol

Number = int | float


class Type(Enum):
    NUMBER = auto()
    BOOL = auto()
    INDEX = auto()  # a position or an integer input, exact to 64 bits whatever the op's dtype
    ANY = auto()  # either, but the same one wherever it stands in a primitive's signature


class Level(IntEnum):
    """How often a value changes in a call."""

    UNIFORM = auto()
    ROW = auto()
    ELEMENT = auto()


class Dtypes(Enum):
    """The dtypes that an op may have if its formula uses a primitive."""

    ALL = auto()
    NUMERIC = auto()  # integers and floats
    FLOATS = auto()


class Cost(Enum):
    CHEAP = auto()  # about as much as a test of whether to skip it
    EXPENSIVE = auto()
    TRANSCENDENTAL = auto()  # and not correctly rounded


class Absence(Enum):
    """What an absent optional input does to a result; the runtime has the same OPMINT_ABSENT_*."""

    NEVER = auto()  # it counts as zero, and the result is there
    SUM = auto()  # the result is absent if both operands are
    DIFFERENCE = auto()
    PRODUCT = auto()  # the result is absent if any operand is
    QUOTIENT = auto()  # the result is absent if the first operand is
    DEFAULT = auto()  # the second operand stands in for the first


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Primitive:
    """All that the generator knows of one operation. primitives.py has the table of them."""

    name: str
    # Its node in Python's syntax: an operator, or ast.Call for `name(...)`. None cannot be written.
    syntax: type[ast.AST] | None
    swapped_syntax: type[ast.AST] | None = None  # the same with its operands swapped, as > is to <
    operands: tuple[Type, ...]
    result: Type = Type.NUMBER
    level: Level | None = None  # without one, the highest of its operands'
    dtypes: Dtypes
    # None for one that arises only after differentiation.
    derivative: DerivativeRule | None
    # For one that changes the level: the gradient of its operand, from its own.
    transpose: Callable[[ChainRule, Node, Terms], Terms] | None = None
    cost: Cost = Cost.CHEAP
    commutative: bool = False
    modular: bool = False  # in integers, it gives the same whether or not its operands wrapped
    absence: Absence = Absence.NEVER
    # Its value for constant operands, or None where that is left to the loop.
    fold: Callable[..., Number | None] | None = None
    # Its value in float64, if it is a monotonic function of one operand. intervals.py uses it.
    monotonic: Callable[[float], float] | None = None
    # A format with {} for each operand. Without one, a fused loop calls MATH(name) of
    # src/impl/cpu/lanes.h, or formula_name of src/impl/xpu/formula.cl.
    cpu_operator: str | None = None
    opencl_operator: str | None = None
    # The other primitives that a fused loop computes it from; it then needs no function.
    expansion: Callable[..., Node] | None = None
    # The op that a composite calls for it, if the registry has one of that name.
    composite_op: str | None

    @property
    def arity(self) -> int:
        return len(self.operands)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True, eq=False)
class Node:
    """`value` is the position of an argument, a constant, or a power's exponent."""

    id: int  # above those of its operands
    op: Primitive
    operands: tuple[Node, ...] = ()
    value: Number = 0
    type: Type = Type.NUMBER
    level: Level = Level.UNIFORM

    @property
    def is_bool(self) -> bool:
        return self.type is Type.BOOL

    @property
    def is_index(self) -> bool:
        return self.type is Type.INDEX


class Builder(Protocol):
    """What a primitive's rules and the simplifier need of a graph."""

    wraps: bool

    def __call__(self, op: Primitive, *operands: Node) -> Node: ...
    def constant(self, value: Number) -> Node: ...
    def power(self, base: Node, exponent: Number) -> Node: ...


# A derivative is a sum of terms, each under the conditions of the selects that it has passed.
Conditions = tuple[tuple[Node, bool], ...]
Terms = dict[Conditions, Node]


class ChainRule(Protocol):
    """What a primitive's derivative needs of the differentiator."""

    @property
    def graph(self) -> Builder: ...
    def is_output(self, node: Node) -> bool: ...
    def times(self, a: Node, b: Node) -> Node: ...
    def total(self, *parts: Terms) -> Terms: ...
    def scaled(self, terms: Terms, factor: Callable[[], Node]) -> Terms: ...
    def selected(self, condition: Node, yes: Terms, no: Terms) -> Terms: ...
    def quotient(self, node: Node, da: Terms, db: Terms) -> Terms: ...
    def joined(self, terms: Terms) -> Node: ...


# From a node and the derivatives of its operands, to its own.
DerivativeRule = Callable[[ChainRule, Node, list[Terms]], Terms]
