"""A function gets its short form only where nothing can magnify its error."""

import pytest
from formula_ops import compile_own, entry

from codegen.lower.loops.precision import rough_nodes


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x * sigmoid(x)", ["exp_of_negative", "sigmoid_given"]),
        ("-tanh(x) / x if x > 0 else x", ["tanh"]),
        ("tanh(exp(x))", ["tanh"]),
        ("x - tanh(x)", []),
        ("exp(x) - 1", []),
        ("x if exp(x) > 2 else 0", []),
        ("exp(x) ** 8", []),
        ("sigmoid(x) * sigmoid(2 * x)", []),
    ],
)
def test_which_functions_are_rough(formula, expected):
    checked, messages = compile_own(entry(formula))
    assert messages == []
    found = rough_nodes(checked.formulas["f"].fused.formula)
    assert sorted(node.op.name for node in found) == expected
