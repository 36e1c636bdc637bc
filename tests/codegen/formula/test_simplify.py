"""Which rewrites and foldings of a formula are made."""

import pytest
from formula_ops import compile_with, entry

from codegen.formula.primitives import is_constant


@pytest.mark.parametrize(("formula", "kept"), [("x / -x", "div"), ("abs(-x)", "abs")])
def test_negation_stays_inside_a_division_or_abs_where_integers_wrap(project, formula, kept):
    checked, _ = compile_with(project, entry(formula, dtypes="uint8"))
    (root,) = checked.formulas["f"].plain.outputs
    assert (root.op.name, root.operands[-1].op.name) == (kept, "neg")


@pytest.mark.parametrize(
    ("power", "value"), [("10**-40", 1e-40), ("(-2)**3", -8), ("4**0.5", 2), ("10**30", 1e30)]
)
def test_a_power_of_constants_is_folded(project, power, value):
    checked, _ = compile_with(project, entry(f"x < {power}"))
    (output,) = checked.formulas["f"].plain.outputs
    assert is_constant(output.operands[1], value)


@pytest.mark.parametrize("power", ["(-8)**0.5", "1e300**2", "0**-1"])
def test_a_power_with_no_finite_value_is_left_to_the_loop(project, power):
    assert compile_with(project, entry(f"x * {power}"))[1] == []
