"""A function gets its short form only where nothing can magnify its error."""

import pytest
from formula_ops import compile_own, entry

from codegen.lower.loops.precision import rough_nodes


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("x * sigmoid(x)", ["exp_of_negative"]),
        ("-erfc(x) / x if x > 0 else x", ["erfc"]),
        ("erfc(exp(x))", ["erfc"]),
        ("x - sigmoid(x)", []),
        ("exp(x) - 1", []),
        ("x if exp(x) > 2 else 0", []),
        ("exp(x) ** 8", []),
    ],
)
def test_which_functions_are_rough(formula, expected):
    checked, messages = compile_own(entry(formula))
    assert messages == []
    found = rough_nodes(checked.formulas["f"].fused.formula)
    assert sorted(node.op.name for node in found) == expected
