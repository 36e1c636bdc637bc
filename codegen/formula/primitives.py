"""The table of the primitives of formulas; node.py explains the fields of a record.

To add a function, add its record here, its CPU code as OF(name) in src/impl/cpu/lanes.h or
elementary.h, and its OpenCL code as formula_name in src/impl/xpu/formula.cl.
"""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable

from .node import (
    Absence,
    Builder,
    ChainRule,
    Cost,
    DerivativeRule,
    Dtypes,
    Node,
    Number,
    Primitive,
    Terms,
    Type,
)

PRIMITIVES: dict[str, Primitive] = {}

_UNARY = (Type.NUMBER,)
_BINARY = (Type.NUMBER, Type.NUMBER)


def define(primitive: Primitive) -> Primitive:
    if PRIMITIVES.setdefault(primitive.name, primitive) is not primitive:
        raise ValueError(f"two primitives are named {primitive.name}")
    return primitive


def piecewise_constant(chain: ChainRule, node: Node, inner: list[Terms]) -> Terms:
    """The derivative of what is constant wherever it is continuous."""
    return {}


def _smooth(slope: Callable[[Builder, Node, Node], Node]) -> DerivativeRule:
    """For y = f(x), from `slope(graph, x, y)`, which gives f'(x) in a form that does not cancel."""

    def rule(chain: ChainRule, node: Node, inner: list[Terms]) -> Terms:
        return chain.scaled(inner[0], lambda: slope(chain.graph, node.operands[0], node))

    return rule


# Leaves


def _leaf(name: str) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=None,
            operands=(),
            result=Type.ANY,
            dtypes=Dtypes.ALL,
            derivative=piecewise_constant,
            composite_op=None,
        )
    )


CONSTANT = _leaf("constant")
INPUT = _leaf("input")
ATTRIBUTE = _leaf("attribute")
GRADIENT = _leaf("gradient")  # an incoming one, while a formula is being differentiated
ARGUMENTS = (INPUT, ATTRIBUTE, GRADIENT)


def is_constant(node: Node, value: Number) -> bool:
    return node.op is CONSTANT and node.value == value


# Arithmetic


def negated(value: Number) -> Number:
    """The integer 0 becomes -0.0."""
    return -value if value else -float(value)


def _unless_zero(fold: Callable[[Number, Number], Number]) -> Callable[..., Number | None]:
    """Zeros are left alone, for the sake of their signs."""
    return lambda a, b: fold(a, b) if a and b else None


def _fold_power(base: Number, exponent: Number) -> Number | None:
    if base > 0 or (base and isinstance(exponent, int)):
        try:
            return base**exponent
        except OverflowError:  # which the loop turns into an infinity
            return None
    return None


def _power_rule(chain: ChainRule, node: Node, inner: list[Terms]) -> Terms:
    g = chain.graph

    def slope() -> Node:
        lower = g.constant(node.value - 1).value
        power = g.power(node.operands[0], lower) if lower else g.constant(1)
        return chain.times(power, g.constant(node.value))

    return chain.scaled(inner[0], slope) if node.value else {}


ADD: Primitive = define(
    Primitive(
        name="add",
        syntax=ast.Add,
        operands=_BINARY,
        dtypes=Dtypes.NUMERIC,
        derivative=lambda chain, node, inner: chain.total(*inner),
        commutative=True,
        modular=True,
        absence=Absence.SUM,
        fold=_unless_zero(operator.add),
        cpu_operator="{} + {}",
        composite_op="add",
    )
)
SUB: Primitive = define(
    Primitive(
        name="sub",
        syntax=ast.Sub,
        operands=_BINARY,
        dtypes=Dtypes.NUMERIC,
        derivative=lambda chain, node, inner: chain.total(
            inner[0], chain.scaled(inner[1], lambda: chain.graph.constant(-1))
        ),
        modular=True,
        absence=Absence.DIFFERENCE,
        fold=_unless_zero(operator.sub),
        cpu_operator="{} - {}",
        composite_op="subtract",
    )
)
MUL: Primitive = define(
    Primitive(
        name="mul",
        syntax=ast.Mult,
        operands=_BINARY,
        dtypes=Dtypes.NUMERIC,
        derivative=lambda chain, node, inner: chain.total(
            chain.scaled(inner[0], lambda: node.operands[1]),
            chain.scaled(inner[1], lambda: node.operands[0]),
        ),
        commutative=True,
        modular=True,
        absence=Absence.PRODUCT,
        fold=_unless_zero(operator.mul),
        cpu_operator="{} * {}",
        composite_op="multiply",
    )
)
DIV: Primitive = define(
    Primitive(
        name="div",
        syntax=ast.Div,
        operands=_BINARY,
        dtypes=Dtypes.NUMERIC,
        derivative=lambda chain, node, inner: chain.quotient(node, *inner),
        cost=Cost.EXPENSIVE,
        absence=Absence.QUOTIENT,
        fold=_unless_zero(operator.truediv),
        composite_op="divide",
    )
)
NEG: Primitive = define(
    Primitive(
        name="neg",
        syntax=ast.USub,
        operands=_UNARY,
        dtypes=Dtypes.NUMERIC,
        derivative=_smooth(lambda g, x, y: g.constant(-1)),
        modular=True,
        absence=Absence.PRODUCT,
        fold=negated,
        cpu_operator="-{}",
        composite_op="scale",
    )
)
# The exponent is the node's value. Whole powers become products before any lowering.
POW: Primitive = define(
    Primitive(
        name="pow",
        syntax=ast.Pow,
        operands=_UNARY,
        dtypes=Dtypes.NUMERIC,
        derivative=_power_rule,
        cost=Cost.EXPENSIVE,
        fold=_fold_power,
        composite_op="pow",
    )
)

# Comparisons and logic


def _comparison(
    name: str, symbol: str, op: str, syntax: type[ast.AST], swapped: type[ast.AST] | None = None
) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=syntax,
            swapped_syntax=swapped,
            operands=_BINARY,
            result=Type.BOOL,
            dtypes=Dtypes.ALL,
            derivative=piecewise_constant,
            commutative=swapped is None,
            cpu_operator=f"{{}} {symbol} {{}}",
            opencl_operator=f"{{}} {symbol} {{}}",
            composite_op=op,
        )
    )


def _connective(name: str, syntax: type[ast.AST], cpu: str, opencl: str) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=syntax,
            operands=(Type.BOOL,) * cpu.count("{}"),
            result=Type.BOOL,
            dtypes=Dtypes.ALL,
            derivative=piecewise_constant,
            commutative=True,
            cpu_operator=cpu,
            opencl_operator=opencl,
            composite_op=f"logical_{name}",
        )
    )


LT = _comparison("lt", "<", "less_than", ast.Lt, ast.Gt)
LE = _comparison("le", "<=", "less_equal", ast.LtE, ast.GtE)
EQ = _comparison("eq", "==", "equal", ast.Eq)
NE = _comparison("ne", "!=", "not_equal", ast.NotEq)
AND = _connective("and", ast.And, "{} & {}", "{} && {}")
OR = _connective("or", ast.Or, "{} | {}", "{} || {}")
NOT = _connective("not", ast.Not, "~{}", "!{}")
ISNAN: Primitive = define(
    Primitive(
        name="isnan",
        syntax=ast.Call,
        operands=_UNARY,
        result=Type.BOOL,
        dtypes=Dtypes.ALL,
        derivative=piecewise_constant,
        composite_op=None,  # a composite compares x with itself
    )
)

# Selection


def _abs_rule(chain: ChainRule, node: Node, inner: list[Terms]) -> Terms:
    g, (x,) = chain.graph, node.operands
    signed = chain.scaled(inner[0], lambda: g(SIGN, x))
    if not chain.is_output(node):  # so that its term can cancel against the others
        return signed
    return chain.selected(g(NE, x, g.constant(0)), signed, {})


WHERE: Primitive = define(
    Primitive(
        name="where",
        syntax=ast.Call,
        operands=(Type.BOOL, Type.ANY, Type.ANY),
        result=Type.ANY,
        dtypes=Dtypes.ALL,
        derivative=lambda chain, node, inner: chain.selected(node.operands[0], *inner[1:]),
        composite_op="where",
    )
)
MINIMUM: Primitive = define(
    Primitive(
        name="minimum",
        syntax=ast.Call,
        operands=_BINARY,
        dtypes=Dtypes.ALL,
        derivative=lambda chain, node, inner: chain.selected(
            chain.graph(LT, *node.operands), *inner
        ),
        composite_op="minimum",
    )
)
MAXIMUM: Primitive = define(
    Primitive(
        name="maximum",
        syntax=ast.Call,
        operands=_BINARY,
        dtypes=Dtypes.ALL,
        derivative=lambda chain, node, inner: chain.selected(
            chain.graph(LT, *reversed(node.operands)), *inner
        ),
        composite_op="maximum",
    )
)
ABS: Primitive = define(
    Primitive(
        name="abs",
        syntax=ast.Call,
        operands=_UNARY,
        dtypes=Dtypes.NUMERIC,
        derivative=_abs_rule,
        composite_op="abs",
    )
)
SIGN: Primitive = define(
    Primitive(
        name="sign",
        syntax=ast.Call,
        operands=_UNARY,
        dtypes=Dtypes.NUMERIC,
        derivative=piecewise_constant,
        composite_op=None,  # a composite compares and selects
    )
)
FLOOR: Primitive = define(
    Primitive(
        name="floor",
        syntax=ast.Call,
        operands=_UNARY,
        dtypes=Dtypes.FLOATS,
        derivative=piecewise_constant,
        composite_op="floor",
    )
)

# These two only pass a value on, so they need no code of their own.

DETACH: Primitive = define(
    Primitive(
        name="detach",
        syntax=ast.Call,
        operands=_UNARY,
        dtypes=Dtypes.ALL,
        derivative=piecewise_constant,
        absence=Absence.PRODUCT,
        composite_op=None,
    )
)
# Its second operand is the same for the whole call.
DEFAULT: Primitive = define(
    Primitive(
        name="default",
        syntax=ast.Call,
        operands=(Type.ANY, Type.ANY),
        result=Type.ANY,
        dtypes=Dtypes.ALL,
        derivative=lambda chain, node, inner: inner[0],
        absence=Absence.DEFAULT,
        composite_op=None,
    )
)

# Functions of floats


def _function(
    name: str,
    slope: Callable[[Builder, Node, Node], Node],
    monotonic: Callable[[float], float] | None = None,
    *,
    cost: Cost = Cost.TRANSCENDENTAL,
    fold: Callable[[Number], Number | None] | None = None,
    expansion: Callable[[Builder, Node], Node] | None = None,
) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=ast.Call,
            operands=_UNARY,
            dtypes=Dtypes.FLOATS,
            derivative=_smooth(slope),
            cost=cost,
            fold=fold,
            monotonic=monotonic,
            expansion=expansion,
            composite_op=name,
        )
    )


def _sigmoid_slope(g: Builder, x: Node, y: Node) -> Node:
    return g(MUL, y, g(SIGMOID, g(NEG, x)))


def _tanh_slope(g: Builder, x: Node, y: Node) -> Node:
    """As 4 sigmoid'(2x), since 1 - y * y cancels."""
    doubled = g(MUL, x, g.constant(2))
    return g(MUL, _sigmoid_slope(g, doubled, g(SIGMOID, doubled)), g.constant(4))


def _gaussian(g: Builder, x: Node, factor: int) -> Node:
    return g(MUL, g(EXP, g(NEG, g.power(x, 2))), g.constant(factor / math.sqrt(math.pi)))


SQRT: Primitive = _function(
    "sqrt",
    lambda g, x, y: g(DIV, g.constant(0.5), y),
    math.sqrt,
    cost=Cost.EXPENSIVE,
    fold=lambda x: math.sqrt(x) if x > 0 else None,
)
EXP: Primitive = _function("exp", lambda g, x, y: y, math.exp)
EXPM1: Primitive = _function("expm1", lambda g, x, y: g(EXP, x), math.expm1)
LOG: Primitive = _function("log", lambda g, x, y: g(DIV, g.constant(1), x), math.log)
LOG1P: Primitive = _function(
    "log1p", lambda g, x, y: g(DIV, g.constant(1), g(ADD, x, g.constant(1))), math.log1p
)
SIN: Primitive = _function("sin", lambda g, x, y: g(COS, x))
COS: Primitive = _function("cos", lambda g, x, y: g(NEG, g(SIN, x)))
TANH: Primitive = _function("tanh", _tanh_slope, math.tanh)
ERF: Primitive = _function("erf", lambda g, x, y: _gaussian(g, x, 2), math.erf)
ERFC: Primitive = _function("erfc", lambda g, x, y: _gaussian(g, x, -2), math.erfc)
# In two parts, of which sigmoid(x) and sigmoid(-x) share the expensive one.
SIGMOID: Primitive = _function(
    "sigmoid",
    _sigmoid_slope,
    lambda x: math.exp(min(x, 0)) / (1 + math.exp(-abs(x))),
    expansion=lambda g, x: g(SIGMOID_GIVEN, x, g(EXP_OF_NEGATIVE, g(ABS, x))),
)


def _any_power_rule(chain: ChainRule, node: Node, inner: list[Terms]) -> Terms:
    """x ** 0 is 1 for every x, and 0 ** y is 0 for every positive y. A power outruns an infinite
    y or log(x), so 1 stands in for those."""
    g, (x, y) = chain.graph, node.operands
    zero, one, infinity = g.constant(0), g.constant(1), g.constant(math.inf)

    def slope_in_x() -> Node:
        lower = g(POWER, x, g(SUB, y, one))
        vanishes = g(AND, g(EQ, g(ABS, y), infinity), g(EQ, lower, zero))
        return g(MUL, g(WHERE, vanishes, one, y), lower)

    def slope_in_y() -> Node:
        outrun = g(AND, g(EQ, x, infinity), g(NE, y, zero))
        return g(MUL, node, g(WHERE, outrun, one, g(LOG, x)))

    by_base, by_exponent = chain.scaled(inner[0], slope_in_x), chain.scaled(inner[1], slope_in_y)
    return chain.total(
        chain.selected(g(NE, y, zero), by_base, {}),
        chain.selected(g(AND, g(EQ, x, zero), g(LE, zero, y)), {}, by_exponent),
    )


# As C's pow(), for an exponent that is not a small constant.
POWER: Primitive = define(
    Primitive(
        name="power",
        syntax=None,
        operands=_BINARY,
        dtypes=Dtypes.FLOATS,
        derivative=_any_power_rule,
        cost=Cost.TRANSCENDENTAL,
        composite_op="elementwise_pow",
    )
)


def _part_of_expansion(
    name: str, operands: tuple[Type, ...], cost: Cost = Cost.EXPENSIVE
) -> Primitive:
    return define(
        Primitive(
            name=name,
            syntax=None,
            operands=operands,
            dtypes=Dtypes.FLOATS,
            derivative=None,
            cost=cost,
            composite_op=None,
        )
    )


EXP_OF_NEGATIVE: Primitive = _part_of_expansion("exp_of_negative", _UNARY)
SIGMOID_GIVEN: Primitive = _part_of_expansion("sigmoid_given", _BINARY)
# A minimum and a maximum whose second operand is neither NaN nor zero, which takes one instruction.
AT_MOST: Primitive = _part_of_expansion("at_most", _BINARY, Cost.CHEAP)
AT_LEAST: Primitive = _part_of_expansion("at_least", _BINARY, Cost.CHEAP)
