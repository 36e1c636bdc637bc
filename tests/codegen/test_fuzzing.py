"""Seconds of seeded fuzzing. tests/fuzz/fuzz_generator.py feeds the same targets for longer."""

import math

import mpmath
import pytest
from formula_ops import FUNCTIONS, evaluate
from fuzz_targets import IMPLS, LOCATION, TARGETS
from hypothesis import HealthCheck, assume, given, settings, strategies as st

from codegen.check.checker import check
from codegen.model.diagnostics import Diagnostics
from codegen.model.dtypes import DTYPES
from codegen.model.ops import Op, Registry, SourceText
from codegen.read import signatures

SEEDED = settings(
    max_examples=300,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS)
@SEEDED
@given(data=st.data())
def test_mangled_text_gives_nothing_worse_than_a_diagnostic(name, data):
    target = TARGETS[name]
    text = data.draw(st.sampled_from(target.seeds))
    pieces = st.lists(st.sampled_from(target.words) | st.text(max_size=2), max_size=3)
    for _ in range(data.draw(st.integers(1, 3))):
        start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 8))
        text = text[:start] + "".join(data.draw(pieces)) + text[start + length :]
    target.run(text)


FORMS = [
    *(f"({{0}} {sign} {{1}})" for sign in "+-*"),
    *(f"{name}({{0}})" for name in ("sin", "cos", "tanh", "erf", "erfc", "sigmoid", "abs")),
    *("exp(sin({0}))", "expm1(cos({0}))", "sqrt(1 + ({0}) ** 2)", "log1p(({0}) ** 2)"),
    *("(-{0})", "({0}) ** 3", "(2 + abs({0})) ** -2", "(1 + abs({0})) ** 0.3", "log(2 + sin({0}))"),
    *("({0} / (1 + abs({1})))", "({0} / -(2 + cos({1})))", "(1 / (1 + ({0}) ** 2))"),
    *("minimum({0}, {1})", "maximum({0}, {1})", "({0} * sign(x - 0.1))"),
    *("where(x < y, {0}, {1})", "where(not y > 0 and x <= 1, {0}, {1})"),
]
EXPRESSIONS = st.recursive(
    st.sampled_from(["x", "x", "y", "2", "1", "0.5", "-1"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=12,
)


@SEEDED
@given(EXPRESSIONS, st.sampled_from([(0.37, -1.21), (-0.83, 0.59), (1.43, 1.77)]))
def test_a_formula_and_its_derivatives_agree_with_python_and_finite_differences(text, point):
    assume("x" in text.replace("exp", "").replace("max", ""))
    args, outputs = (
        signatures.arguments(LOCATION, "(Tensor x, Tensor y)"),
        signatures.outputs(LOCATION, "Tensor"),
    )
    op = Op(
        LOCATION,
        "f",
        args,
        outputs,
        dtypes=(DTYPES["float64"],),
        formula=SourceText(LOCATION, text),
        derive=2,
    )
    diagnostics = Diagnostics()
    formulas = check(Registry({"f": op}, ()), IMPLS, diagnostics, complete=True).formulas
    assert list(diagnostics) == []

    def f(x, y):
        return eval(text, FUNCTIONS | {"x": x, "y": y})

    with mpmath.workdps(40):
        x, y = map(mpmath.mpf, point)
        found = [
            *evaluate(formulas["f"].plain, x, y),
            *evaluate(formulas["f_grad"].plain, x, y, 1),
            *evaluate(formulas["f_double_grad"].plain, x, y, 1, 1, 0),
        ]
        orders = [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (1, 0)]
        for value, order in zip(found, orders, strict=True):
            assert math.isclose(value, mpmath.diff(f, (x, y), order), rel_tol=1e-9, abs_tol=1e-11)
