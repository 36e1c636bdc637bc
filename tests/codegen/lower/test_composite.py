"""Formulas as sequences of calls."""

import pytest
from formula_ops import built_in, calls, compile_own, compile_with, entry

from codegen.lower.composite import lower_all


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("3 - 2 * x", [("scale", "-2", "3")]),
        ("-x", [("scale", "-1", "-0.0")]),
        ("x / 4 - 0", [("scale", "0.25", "-0.0")]),
        ("x / 3", [("divide", "3")]),
        ("x * 0", [("scale", "0", "-0.0")]),
        ("x - x", [("subtract",)]),
        ("sin(x) * x + x * sin(x)", [("sin",), ("multiply",), ("add",)]),
        ("x * exp(x)", [("maximum", "-1024"), ("exp",), ("multiply",)]),
        ("x ** 4", [("multiply",), ("multiply",)]),
    ],
)
def test_a_composite_folds_only_what_is_exact_and_computes_nothing_twice(
    project, formula, expected
):
    checked, messages = compile_with(project, entry(formula))
    assert (messages, calls(checked, "f")) == ([], expected)


def test_a_composite_does_not_call_a_namesake_of_a_primitive_that_takes_other_inputs(project):
    project.edit("ops.yaml", "Tensor y)", "float y)", after="- op : logical_or")
    checked, _ = compile_with(project, entry("x > 0 or x < -1"))
    assert "f" not in lower_all(checked)


@pytest.mark.parametrize(("other", "last"), [("mask", "not_equal"), ("x < 0", "where")])
def test_a_composite_never_passes_on_the_bytes_of_a_mask(project, other, last):
    text = entry(f"where(mask, x > 1, {other})", args="Tensor mask, Tensor x")
    checked, _ = compile_with(project, text)
    assert calls(checked, "f")[-1][0] == last


@pytest.mark.parametrize(
    ("op", "formula", "user"),
    [
        ("erf", "erf(x)", "erf(x) * x"),
        ("floor", "floor(x)", "floor(x) * x"),
        ("pow", "pow(x, y)", "x ** 0.5"),
        ("elementwise_pow", "pow(x, y)", "x ** x"),
        ("max", "max(x)", "x - max(x)"),
    ],
)
def test_a_composite_calls_an_op_for_a_function_only_if_it_is_that(project, op, formula, user):
    assert (op,) in [call[:1] for call in calls(compile_own(entry(user))[0], "f")]
    project.edit("ops.yaml", f"formula : {formula}", f"formula : 2 * {formula}", f"- op : {op}\n")
    checked, _ = compile_with(project, entry(user))
    assert "f" not in lower_all(checked)


def test_every_built_in_formula_has_one():
    assert lower_all(built_in()).keys() == built_in().formulas.keys()
