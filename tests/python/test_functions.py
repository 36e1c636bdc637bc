"""The ops as functions: signatures, outputs, attributes and plain numbers."""

import gc
import inspect
import pickle
import sys

import numpy as np
import opmint
import pytest
from python_helpers import X


def test_each_op_is_a_function_with_its_names_defaults_and_doc():
    for name in opmint.ops():
        op, function = opmint.describe(name), getattr(opmint, name)
        params = inspect.signature(function).parameters
        assert list(params) == [f"{a.name}_" if a.name == "out" else a.name for a in op.args] + [
            "out"
        ]
        assert op.doc in function.__doc__
    assert (
        str(inspect.signature(opmint.sum)) == "(x, axis=(), dtype=None, keepdim=False, *, out=None)"
    )
    assert pickle.loads(pickle.dumps(opmint.describe("where"))) == opmint.describe("where")


def test_calls_leak_no_reference():
    x, out = opmint.from_dlpack(X), np.empty_like(X)
    before = [sys.getrefcount(each) for each in (x, out, X)]
    for _ in range(10):
        opmint.add(x, X, out=out)
        opmint.add_grad(x, x, X, out=(out, ...))
        with pytest.raises(opmint.Error):
            opmint.add(x, "text", out=out)
    gc.collect()
    assert [sys.getrefcount(each) for each in (x, out, X)] == before


def test_a_0_d_tensor_is_one_axis():
    class IteratesAsEmpty:
        ndim = 0

        def __getitem__(self, index):
            raise IndexError

        def __index__(self):
            return 1

    for axis in (IteratesAsEmpty(), np.array(1), np.array([1]), opmint.full([], 1, "int32")):
        assert opmint.sum(X, axis).tolist() == [3, 12]


def test_outputs_are_given_allocated_or_left_out():
    out = np.empty_like(X)
    assert opmint.add(X, X, out=out) is out
    x_grad, y_grad = opmint.multiply_grad(X, X + 1, X, out=(None, ...))
    assert (x_grad, y_grad.tolist()) == (None, (X * X).tolist())
    assert opmint.tanh_grad(out_=X, out_grad=X).tolist() == (X * (1 - X * X)).tolist()
    assert opmint.call("reduce_all", X).item() is False


@pytest.mark.parametrize(
    ("dtype", "fitting", "unfitting"),
    [
        ("bool", [True, 0, 1], [2, -1, 0.5]),
        ("uint8", [255, 3.0, True], [256, -1, 2.5, float("nan")]),
        ("int64", [2**63 - 1, -(2**63)], [2**63, -(2**63) - 1, 2.0**63, 10**400, float("inf")]),
        ("float16", [65504, 0.1, 0, -0.0, 3e-8, float("-inf")], [65520, -1e9, 1j, 2**-25, -1e-30]),
        ("float32", [1e-45, 0.0], [1e39, 1e-46, -5e-324]),
        ("float64", [5e-324, 10**300], [10**400]),
        ("complex64", [1 + 2j, 3, 0j, 1 + 1e-60j], [1e39, 1e39j, 1e-60, 1e-60j]),
    ],
)
def test_a_plain_number_takes_the_other_dtype_if_it_fits(dtype, fitting, unfitting):
    other = np.zeros(1, dtype)
    for number in fitting:
        assert opmint.where(True, number, other).tolist() == [other.dtype.type(number)]
    for number in unfitting:
        with pytest.raises(opmint.ArgumentError, match=r"^where: x: "):
            opmint.where(True, number, other)


@pytest.mark.parametrize(("dtype", "tiny"), [("float16", 2**-26), ("bfloat16", -1e-42)])
def test_a_number_that_would_become_zero_is_refused(dtype, tiny):
    with pytest.raises(opmint.ArgumentError, match=f"y: .* fit {dtype}, in which it would be 0"):
        opmint.multiply(opmint.cast(X, dtype), tiny)


def test_an_integer_past_int64_is_a_uint64():
    for number in (2**63, 2**64 - 1):
        assert opmint.cast(number, "uint64").item() == number
        assert opmint.cast(number, "float64").item() == float(number)
    assert opmint.add(2**63, 0.5).dtype == opmint.add(0.5, 2**63).dtype == "float64"
    for number in (2**64, -(2**63) - 1):
        with pytest.raises(opmint.ArgumentError, match="nor any other integer dtype"):
            opmint.cast(number, "uint64")


def test_numbers_alone_take_the_outputs_dtype_or_their_own():
    assert [opmint.where(X > 2, *pair).dtype for pair in [(1, 0), (1, 0.5)]] == ["int64", "float64"]
    assert opmint.where(X > 4, 1, 0, out=np.empty(X.shape, np.int8)).sum() == 1
    assert opmint.expand(3, [4], out=np.empty(4, np.float32)).sum() == 12


def test_a_plain_number_is_a_label_or_a_statistic_whatever_the_dtype_of_the_values():
    logits = np.log(np.array([1, 1, 2], "float16"))
    loss = opmint.cross_entropy(logits, 2).numpy()
    assert (loss.dtype, float(loss)) == ("float16", pytest.approx(np.log(2), 1e-3))
    assert opmint.cross_entropy(logits, 2**40, ignore_index=2**40).tolist() == 0
    assert opmint.cross_entropy(5.0, np.array(0, "int32")).numpy().dtype == "float64"
    with pytest.raises(opmint.ArgumentError, match=r"label: 0\.5 does not fit int64"):
        opmint.cross_entropy(logits, 0.5)
    x_grad, _, _ = opmint.layer_norm_grad(logits, mean_grad=90000)  # past the range of float16
    assert x_grad.tolist() == [30000] * 3
