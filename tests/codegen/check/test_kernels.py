"""The record that says what kind of kernel an op has."""

import pytest
from formula_ops import compile_with

from codegen.check.kernels import Form


@pytest.mark.parametrize(
    ("op", "form", "by_size", "sums", "converts", "device"),
    [
        ("where", Form.ELEMENTWISE, True, False, False, "where.cl"),
        ("where_grad", Form.ELEMENTWISE, True, True, True, "where.cl"),
        ("less_than", Form.ELEMENTWISE, False, False, False, "compare.cl"),
        ("assign", Form.WHOLE_OP, True, False, False, "launchers.h"),
        ("sum", Form.WHOLE_OP, False, False, True, "launchers.h"),
        ("tanh", Form.ELEMENTWISE, False, False, True, None),
        ("multiply_grad", Form.ELEMENTWISE, False, True, True, None),
    ],
)
def test_the_built_in_ops_are_classified(project, op, form, by_size, sums, converts, device):
    checked, _ = compile_with(project, "")
    kernel = checked.kernels[op]
    assert (kernel.form, kernel.by_size, kernel.sums) == (form, by_size, sums)
    assert kernel.converts(checked.registry.ops[op].dtypes) == converts
    assert (kernel.impl and kernel.impl.device.file.path.name) == device
