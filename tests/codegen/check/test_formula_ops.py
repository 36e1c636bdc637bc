"""The entries that `derive` adds, and the warnings about a formula's dtypes."""

import pytest
from formula_ops import compile_with, entry


def test_derive_names_its_arguments_as_paddle_does(project):
    checked, messages = compile_with(project, entry("x * x", more="  derive : 3\n"))
    assert not messages
    assert [checked.registry.ops[f"f{suffix}_grad"].signature for suffix in ("", "_double")] == [
        "f_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)",
        "f_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad)"
        " -> Tensor(x_grad), Tensor(grad_out_grad)",
    ]
    assert [arg.optional for arg in checked.registry.ops["f_triple_grad"].args] == [0, 0, 0, 1, 1]


def test_two_derived_ops_cannot_share_a_name(project):
    second = entry("x", more="  derive : 1\n").replace("op : f", "op : f_double")
    _, messages = compile_with(project, entry("x * x", more="  derive : 2\n") + second)
    assert "repeated op name 'f_double_grad'" in messages[0]


@pytest.mark.parametrize(
    ("formula", "wraps_in"),
    [("x < 200", ["int8"]), ("maximum(x, -1)", ["uint8"]), ("x * 300 - 1", []), ("x / 127", [])],
)
def test_a_constant_that_an_integer_dtype_cannot_hold_gets_a_warning(project, formula, wraps_in):
    _, warnings = compile_with(project, entry(formula, dtypes="ints"))
    assert [warning.partition("which wraps in ")[2] for warning in warnings] == wraps_in


def test_a_power_that_wraps_is_warned_of(project):
    _, messages = compile_with(project, entry("x < 2**8", dtypes="uint8"))
    assert "warning" in messages[0]
