"""A formula in another notation is refused with the way to write it."""

import pytest
from formula_ops import compile_with, entry

ARGS = "Tensor x, Tensor y, Tensor cond, Tensor mask"
BY_NAME = "an input is a bool if it is named `condition` or `mask`, unless `input_kinds` says"


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("(x > 0) & (y > 0)", "write `and`"),
        ("x > 0 & y > 0", "write `and`"),
        ("x > 0 && y > 0", "write `and`"),
        ("(x > 0) | (y > 0)", "write `or`"),
        ("x > 0 || y > 0", "write `or`"),
        ("x ^ 2", "write `**`"),
        ("~mask", "write `not`"),
        ("a = x\nout = where(!mask, a, y)", "write `not`"),
        ("x > 0 ? x : y", "where(c, a, b)"),
        ("x * 0.5f", "without the suffix"),
        ("np.exp(x)", "write `exp` on its own"),
        ("where(cond, x, y)", BY_NAME),
        ("not cond", BY_NAME),
        ("mask * x", BY_NAME),
    ],
)
def test_the_message_gives_the_way_out(project, formula, advice):
    _, (message,) = compile_with(project, entry(formula, ARGS))
    assert advice in message


@pytest.mark.parametrize("style", [">", ">-", ""])
@pytest.mark.parametrize("formula", ["a = exp(x)\nout = a * a", "a = x + 1.\na * a"])
def test_lines_that_yaml_joins_are_recognised(project, style, formula):
    _, (message,) = compile_with(project, entry(formula).replace("|", style))
    assert "begin the block with `|`" in message


@pytest.mark.parametrize("formula", ["x != ", "out = x > 0 and not x >", "x + # no! a && b"])
def test_other_syntax_errors_get_no_advice(project, formula):
    _, (message,) = compile_with(project, entry(formula))
    assert message.endswith("invalid syntax")
