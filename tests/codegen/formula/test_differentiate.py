"""The gradients that are derived from a formula."""

import pytest
from formula_ops import calls, compile_with, entry

from codegen.formula.primitives import SUB, is_constant
from codegen.lower.loops.cpu import fused_loop


@pytest.mark.parametrize(
    ("formula", "cause"), [("exp(x)", None), ("sin(x)", "without the data of its x")]
)
def test_a_gradient_works_from_the_output_only_where_that_is_enough(project, formula, cause):
    backward = "- backward_op : f_grad\n  forward : f (Tensor x) -> Tensor(out)\n"
    backward += (
        "  args : (Tensor out, Tensor out_grad)\n  output : Tensor(x_grad)\n  dtypes : [floats]\n"
    )
    checked, messages = compile_with(
        project, entry(formula, more="  backward : f_grad\n" + backward)
    )
    if cause:
        assert cause in messages[0]
    else:
        assert (messages, calls(checked, "f_grad")) == ([], [("multiply",)])


@pytest.mark.parametrize(
    ("formula", "spelled"),
    [("x * inf * 0", "SPLAT(NAN)"), ("x * 4000000000 * 4000000000", "SPLAT(1.6e+19)")],
)
def test_a_constant_that_differentiation_makes_is_valid_c(project, formula, spelled):
    checked, _ = compile_with(project, entry(formula, more="  derive : 1\n"))
    op, fused = checked.registry.ops["f_grad"], checked.formulas["f_grad"].fused
    assert spelled in "".join(fused_loop(op, fused, needs_floats=True).statements)


def test_a_quotients_gradient_does_not_subtract_denominators_that_may_overflow(project):
    checked, _ = compile_with(project, entry("x / (1 + x * x)", more="  derive : 1\n"))
    nodes = checked.formulas["f_grad"].plain.nodes
    (difference,) = (node for node in nodes if node.op is SUB)
    assert is_constant(difference.operands[0], 1)  # 1 - b' a / b, where b - b' a would be inf - inf
