"""Formulas that are not built in get their limits, and keep a zero gradient, by the same rules."""

import math

import mpmath
import numpy as np
import pytest
from formula_ops import compile_with, entry

from codegen.formula import graph, limits

INF, NAN = math.inf, math.nan
ALIASES = {"sub": "subtract", "mul": "multiply", "div": "divide", "neg": "negative", "lt": "less"}
ALIASES |= {"ne": "not_equal", "and": "logical_and", "or": "logical_or"}
FUNCTIONS = {"sigmoid": lambda x: 1 / (1 + np.exp(-x)), "erfc": lambda x: float(mpmath.erfc(x))}
SOFTPLUS = "where(x > 0, x, 0) + log1p(exp(where(x > 0, -x, x)))"
GPT2 = "sqrt(2 / pi) * (x + 0.044715 * x ** 3)"


def in_float32(formula, *inputs):
    values = {}
    for node in formula.nodes:
        name = node.op.name
        operands = [values[operand] for operand in node.operands] + [node.value] * (name == "pow")
        with np.errstate(all="ignore"):
            if operands:
                function = FUNCTIONS.get(name) or getattr(np, ALIASES.get(name, name))
                values[node] = np.float32(function(*operands))
            else:
                values[node] = np.float32(inputs[node.value] if name == "input" else node.value)
    return [float(values[output]) for output in formula.outputs]


def orders(project, text, derive, args="Tensor x"):
    checked, messages = compile_with(project, entry(text, args, more=f"  derive : {derive}\n"))
    assert messages == []
    names = ("f", "f_grad", "f_double_grad", "f_triple_grad")[: derive + 1]
    return [checked.formulas[name].plain for name in names]


@pytest.mark.parametrize(
    "text",
    [
        f"x * tanh({SOFTPLUS})",
        f"x * sigmoid(2 * {GPT2})",
        f"0.5 * x * (1 + tanh({GPT2}))",
        "x * (minimum(maximum(x + 3, 0), 6) / 6)",
        "x * sigmoid(1.702 * x)",
        "where(x > 0, x, x * exp(x))",
    ],
)
def test_an_activation_and_its_gradients_give_their_limits(project, text):
    f, first, second, third = orders(project, text, 3)
    for x in (-INF, -3e38, -1e20, 1e20, 3e38, INF):
        assert in_float32(f, x) == [np.float32(max(x, 0))]
        assert in_float32(first, x, 1) == [x > 0]
        assert in_float32(second, x, 1, 1) == [0, x > 0]
        assert in_float32(third, x, 1, 1, 1, 1) == [0, 0, x > 0]
    assert math.isnan(in_float32(f, NAN)[0])


def test_each_input_has_its_own_limits(project):
    f, first = orders(project, "x * sigmoid(x) * y", 1, "Tensor x, Tensor y")
    assert in_float32(f, -INF, 2) == [0]
    assert in_float32(first, -INF, 2, 1) == [0, 0]
    assert in_float32(first, INF, 2, 1) == [2, INF]
    assert math.isnan(in_float32(f, -INF, INF)[0])
    assert math.isnan(in_float32(first, -INF, 2, INF)[0])  # an overflowed gradient still shows


@pytest.mark.parametrize(
    ("text", "x", "expected"),
    [
        ("x * 0", INF, NAN),
        ("x * x * sigmoid(x)", INF, INF),
        ("x * x * sigmoid(x)", -INF, 0),
        ("x * exp(-x / 1000)", 2000, 2000 * math.exp(-2)),
        ("1 / (x - 1024) * exp(-x)", 2000, 0),
        ("log(x - 2000) * exp(-x)", 3000, 0),
        ("log(x) * exp(-x)", INF, 0),
    ],
)
def test_only_a_factor_beside_a_vanishing_one_is_clamped(project, text, x, expected):
    f, _ = orders(project, text, 1)
    assert in_float32(f, x) == pytest.approx([expected], nan_ok=True)


@pytest.mark.parametrize(
    ("text", "x"), [("expm1(x)", 100), ("x ** 4", 1e30), ("x ** -0.5", 1e-40), ("1 / x", 1e-30)]
)
def test_a_zero_gradient_stays_zero_where_the_slope_overflows(project, text, x):
    _, first, second = orders(project, text, 2)
    assert in_float32(first, x, 0) == [0]
    assert math.isinf(in_float32(first, x, 1)[0])
    assert in_float32(second, x, 1, 0) == [0, 0]
    assert in_float32(second, x, 0, 1)[0] == 0
    assert math.isnan(in_float32(first, NAN, 0)[0])
    assert math.isnan(in_float32(first, x, NAN)[0])


def test_a_division_by_zero_still_gives_nan(project):
    _, first = orders(project, "1 / x", 1)
    assert math.isnan(in_float32(first, 0, 0)[0])


def test_a_formula_that_the_rewrite_would_make_too_large_is_kept(project, monkeypatch):
    checked, _ = compile_with(project, entry("x * sigmoid(x)"))
    op, formula = checked.registry.ops["silu_grad"], checked.formulas["silu_grad"].plain
    monkeypatch.setattr(graph, "MAX_NODES", 3)
    assert limits.with_limits(checked.registry, op, formula) is formula
