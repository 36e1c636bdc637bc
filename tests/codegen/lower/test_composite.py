"""Formulas as sequences of calls."""

import pytest
from formula_ops import calls, compile_with, entry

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


@pytest.mark.parametrize(("other", "has_one"), [("mask", False), ("x < 0", True)])
def test_a_composite_never_passes_on_the_bytes_of_a_mask(project, other, has_one):
    text = entry(f"where(mask, x > 1, {other})", args="Tensor mask, Tensor x")
    checked, _ = compile_with(project, text)
    assert ("f" in lower_all(checked)) == has_one


@pytest.mark.parametrize(("formula", "has_one"), [("erf(x)", True), ("tanh(1.2 * x)", False)])
def test_a_composite_calls_an_op_for_a_function_only_if_it_is_that(project, formula, has_one):
    namesake = entry(formula).replace("op : f", "op : erf")
    checked, _ = compile_with(project, entry("erf(x) * x") + namesake)
    assert ("f" in lower_all(checked)) == has_one
