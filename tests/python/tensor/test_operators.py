"""The tensor's operators and subscripts, against NumPy's."""

import operator

import ml_dtypes
import numpy as np
import opmint
import pytest
from hypothesis import given, settings, strategies as st
from hypothesis.extra import numpy as hnp
from python_helpers import X

DTYPES = ["bool", "uint8", "int32", "int64", "float16", "float32", "float64", "complex64"]
IN_PLACE = "add sub mul truediv floordiv mod pow and or xor lshift rshift"
BINARY = [*IN_PLACE.split(), "eq", "ne", "lt", "le", "gt", "ge"]
DEVICE = "xpu:kl3"


def values(shape, dtype):
    """Small, since a power or a shift must not overflow."""
    return (np.arange(np.prod(shape)) % 4 + (dtype != "bool")).reshape(shape).astype(dtype)


def ours(value):
    return opmint.from_dlpack(value.copy()) if isinstance(value, np.ndarray) else value


def assert_does_as_numpy(function, *operands):
    try:
        with np.errstate(all="ignore"):
            expected = function(*(x.copy() if isinstance(x, np.ndarray) else x for x in operands))
    except TypeError:
        with pytest.raises(TypeError):
            function(*map(ours, operands))
        return
    result = function(*map(ours, operands))
    assert isinstance(result, opmint.Tensor)
    assert (result.dtype, result.shape) == (expected.dtype.name, expected.shape), operands
    rtol = 4 * np.finfo(expected.dtype).eps if expected.dtype.kind in "fc" else 0
    np.testing.assert_allclose(result.numpy(), expected, rtol=rtol)


@pytest.mark.parametrize("name", BINARY)
def test_a_binary_operator_promotes_and_broadcasts(name):
    function = getattr(operator, f"__{name}__")
    for left in DTYPES:
        x = values((2, 3), left)
        for other in [*(values((3,), right) for right in DTYPES), True, 3, 2.5, 1 + 2j]:
            assert_does_as_numpy(function, x, other)
            if not isinstance(other, np.ndarray):
                assert_does_as_numpy(function, other, x)


@pytest.mark.parametrize("name", IN_PLACE.split())
def test_an_operator_in_place_keeps_the_dtype(name):
    for left in DTYPES:
        for other in [*(values((3,), right) for right in DTYPES), 3, 2.5]:
            assert_does_as_numpy(getattr(operator, f"i{name}"), values((2, 3), left), other)


@pytest.mark.parametrize("function", [operator.neg, operator.pos, abs, operator.invert])
def test_a_unary_operator(function):
    for dtype in DTYPES:
        assert_does_as_numpy(function, (values((2, 3), "int64") - 2).astype(dtype))


def test_negation_gives_minus_zero():
    assert np.signbit((-ours(np.array([0.0, -0.0]))).numpy()).tolist() == [True, False]


def test_matrix_products():
    for dtype in ("int32", "float32"):
        for left, right in (((2, 3), (3, 4)), ((3,), (3,)), ((5, 2, 3), (3,))):
            assert_does_as_numpy(operator.matmul, values(left, dtype), values(right, "float32"))
            assert_does_as_numpy(operator.matmul, values(left, dtype), values(right, dtype))
    assert_does_as_numpy(operator.imatmul, values((3, 3), "float32"), values((3, 3), "float32"))
    with pytest.raises(opmint.ArgumentError, match="matmul"):
        ours(X) @ ours(X)


def test_other_operands():
    tensor = ours(X)
    assert (tensor + X).tolist() == (X + tensor).tolist() == (2 * X).tolist()
    assert (tensor * [1, 0, 2]).tolist() == [[0, 0, 4], [3, 0, 10]]
    assert (tensor * np.float64(2)).dtype == "float64"
    assert (opmint.cast(X, ml_dtypes.bfloat16) * 2.5).dtype == "bfloat16"
    assert (ours(values((2,), "uint8")) < 300).tolist() == [True, True]
    assert (tensor == None, tensor != "x") == (False, True)  # noqa: E711
    with pytest.raises(TypeError):
        tensor + "x"


def test_in_place_writes_the_shared_memory():
    array = X.copy()
    tensor = same = opmint.from_dlpack(array)
    tensor += 1
    tensor[:, 1:] *= 2
    assert tensor is same
    assert array.tolist() == [[1, 4, 6], [4, 10, 12]]
    tensor = opmint.from_dlpack(X)
    with pytest.raises(opmint.ArgumentError, match="read-only"):
        tensor += 1


@st.composite
def subscripted(draw):
    shape = draw(hnp.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=5))
    array = np.arange(np.prod(shape), dtype="float32").reshape(shape)
    return array.T, draw(hnp.basic_indices(shape[::-1], allow_newaxis=True))


@settings(max_examples=150, deadline=None)
@given(subscripted())
def test_a_subscript_is_a_view(case):
    array, key = case
    tensor = opmint.from_dlpack(array)
    np.testing.assert_array_equal(tensor[key].numpy(), array[key], strict=True)
    expected = array.copy()
    expected[key] = -array[key]
    tensor[key] = -tensor[key]
    np.testing.assert_array_equal(array, expected)


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (2, "index 2 is out of range for axis 0, of size 2"),
        ((0, -4), "index -4 is out of range for axis 1"),
        ((0, 0, 0), "indexes 3 axes"),
        ((..., ...), "only one"),
        ([0, 1], "index_select"),
        (np.array([0]), "index_select"),
        (True, "not bool"),
        (1.0, "not float"),
    ],
)
def test_a_bad_subscript(key, message):
    with pytest.raises(IndexError, match=message) as caught:
        ours(X)[key]
    assert isinstance(caught.value, opmint.Error)


def test_slices_clamp_and_assignments_convert():
    tensor = ours(X)
    assert tensor[-(10**30) : 10**30, :: -(10**30)].tolist() == [[2], [5]]
    tensor[0], tensor[1, :2] = 7, np.array([8, 9])
    assert tensor.tolist() == [[7, 7, 7], [8, 9, 5]]
    with pytest.raises(opmint.ArgumentError, match="step"):
        tensor[::0]
    with pytest.raises(opmint.ArgumentError, match="shape"):
        tensor[0, 0] = X


def test_a_tensor_is_a_sequence_of_its_rows():
    tensor = ours(X)
    assert (len(tensor), [row.tolist() for row in tensor]) == (2, X.tolist())
    assert (4 in tensor, 9 in tensor, tensor.T.tolist()) == (True, False, X.T.tolist())
    with pytest.raises(TypeError, match="0-d"):
        iter(tensor[0, 0])


def test_on_a_device():
    tensor = ours(X).to(DEVICE)
    tensor[0] = X[1]
    result = tensor[:, ::-1] + 1
    assert (result.device, result.tolist()) == (DEVICE, [[6, 5, 4]] * 2)
    with pytest.raises(opmint.NoKernelError, match=r"%: .* call to\('cpu'\)"):
        tensor % 2
