"""The queries, beside the calls on a device that they describe."""

import opmint
import pytest
from python_helpers import X


def test_tensors_move_between_devices_and_fallbacks_are_counted(caplog):
    x = opmint.cast(X, "bfloat16").to("xpu:kl2")
    assert opmint.explain("less_than", "bfloat16", "xpu:kl2").route == "fallback"
    assert "less_than" not in opmint.fallback_counts()
    less = opmint.less_than(x, 2)
    assert (less.device, less.to("cpu").tolist()) == ("xpu:kl2", (X < 2).tolist())
    assert opmint.fallback_counts()["less_than"] == 1
    assert "less_than" in caplog.text
    assert opmint.supports("where", "bfloat16", "xpu:kl2")
    assert opmint.where(less, x, 9).to("xpu:kl3").tolist() == [[0, 1, 9], [9, 9, 9]]
    assert opmint.call_counts("where").native >= 1
    with pytest.raises(BufferError, match=r"to\('cpu'\)"):
        x.numpy()
    opmint.set_fallback("forbid")
    try:
        with pytest.raises(opmint.NoKernelError):
            opmint.less_than(x, 2)
    finally:
        opmint.set_fallback("allow")


def test_a_row_op_describes_its_row_and_its_tensors():
    loss, norm, mean = map(opmint.describe, ("cross_entropy", "layer_norm", "mean"))
    assert (loss.row_axis, loss.axis_arg) == ("last_axis", None)
    assert (norm.row_axis, norm.axis_arg) == ("from_axis", "begin_norm_axis")
    assert (mean.row_axis, mean.axis_arg, mean.keepdim_arg) == ("given_axes", "axis", "keepdim")
    assert opmint.describe("add").row_axis is None
    assert [(p.dtype_rule, p.per_row) for p in loss.args[:2]] == [(None, False), ("integer", True)]
    assert [p.dtype_rule for p in norm.outputs] == [None, "computed", "computed"]
    assert [p.saturates for p in opmint.describe("clip").args] == [False, True, True]
