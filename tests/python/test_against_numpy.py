"""Hypothesis draws dtypes, shapes, layouts and values, and NumPy says what is right."""

import ml_dtypes
import numpy as np
import opmint
import pytest
from hypothesis import given, settings, strategies as st
from hypothesis.extra import numpy as arrays

pytestmark = pytest.mark.filterwarnings("ignore")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

EXACT = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "minimum": np.minimum,
    "maximum": np.maximum,
    "equal": np.equal,
    "not_equal": np.not_equal,
    "less_than": np.less,
    "less_equal": np.less_equal,
    "greater_than": np.greater,
    "greater_equal": np.greater_equal,
    "logical_and": np.logical_and,
    "logical_or": np.logical_or,
    "logical_not": np.logical_not,
    "abs": np.abs,
    "sqrt": np.sqrt,
    "isnan": np.isnan,
    "isinf": np.isinf,
    "isfinite": np.isfinite,
}
WITHIN_4_ULP = {"exp": np.exp, "log": np.log, "tanh": np.tanh, "sin": np.sin, "cos": np.cos}


def dtypes(op):
    return st.sampled_from([np.dtype(getattr(ml_dtypes, n, n)) for n in opmint.dtypes(op)])


def is_integer(dtype):
    return dtype.kind in "biu"


def shapes(count):
    return arrays.mutually_broadcastable_shapes(
        num_shapes=count, min_side=0, max_side=11, max_dims=3
    )


@st.composite
def tensors(draw, dtype, shape):
    """Any values, with the dimensions permuted, reversed and spread out in memory."""
    drawn = np.dtype("float32") if hasattr(ml_dtypes, dtype.name) else dtype
    values = draw(arrays.arrays(drawn, shape)).astype(dtype)
    order = draw(st.permutations(range(len(shape))))
    steps = [draw(st.sampled_from([1, 1, 2, -1])) for _ in shape]
    room = np.zeros([shape[d] * abs(steps[d]) for d in order], dtype).transpose(np.argsort(order))
    view = room[(*(slice(None, None, step) for step in steps), ...)]
    view[...] = values
    return view


def assert_same(result, expected):
    result, expected = result.numpy(), np.asarray(expected)
    assert (result.dtype, result.shape) == (expected.dtype, expected.shape)
    assert np.all((result == expected) | ((result != result) & (expected != expected)))


@pytest.mark.parametrize("op", EXACT)
@seeded
@given(data=st.data())
def test_exact_elementwise_ops(op, data):
    dtype = data.draw(dtypes(op))
    inputs = [data.draw(tensors(dtype, s)) for s in data.draw(shapes(EXACT[op].nin)).input_shapes]
    assert_same(opmint.call(op, *inputs), EXACT[op](*inputs))


@pytest.mark.parametrize("op", WITHIN_4_ULP)
@seeded
@given(data=st.data(), dtype=st.sampled_from(["float32", "float64"]).map(np.dtype))
def test_transcendental_ops(op, data, dtype):
    x = data.draw(tensors(dtype, data.draw(shapes(1)).result_shape))
    exact = WITHIN_4_ULP[op](x.astype(np.longdouble))
    result, rounded = opmint.call(op, x).numpy(), exact.astype(dtype)
    close = np.abs(result - exact) <= 4 * np.spacing(np.abs(rounded))
    assert np.all(close | (result == rounded) | (np.isnan(result) & np.isnan(exact)))


@seeded
@given(data=st.data(), dtype=dtypes("where"), drawn=shapes(3))
def test_where_and_expand_copy_bits(data, dtype, drawn):
    kinds = (np.dtype(bool), dtype, dtype)
    mask, x, y = (data.draw(tensors(*each)) for each in zip(kinds, drawn.input_shapes, strict=True))
    out = data.draw(tensors(dtype, drawn.result_shape))
    assert opmint.where(mask, x, y, out=out).tobytes() == np.where(mask, x, y).tobytes()
    assert opmint.expand(x, out.shape, out=out).tobytes() == np.broadcast_to(x, out.shape).tobytes()


def draw_reduction(data, dtype):
    x = data.draw(tensors(dtype, data.draw(shapes(1)).result_shape))
    return x, data.draw(arrays.valid_tuple_axes(x.ndim)), data.draw(st.booleans())


@pytest.mark.parametrize("op", ["all", "any"])
@seeded
@given(data=st.data())
def test_all_and_any(op, data):
    x, axis, keepdim = draw_reduction(data, data.draw(dtypes(op)))
    expected = getattr(np, op)(x != x.dtype.type(0), axis or None, keepdims=keepdim)
    assert_same(opmint.call(op, x, axis, keepdim), expected)


@pytest.mark.parametrize("op", ["max", "min"])
@seeded
@given(data=st.data())
def test_max_and_min(op, data):
    x, axis, keepdim = draw_reduction(data, data.draw(dtypes(op)))
    wide = x if is_integer(x.dtype) else x.astype(np.float64)
    ends = (np.iinfo(x.dtype).min, np.iinfo(x.dtype).max) if wide is x else (-np.inf, np.inf)
    expected = getattr(np, op)(wide, axis or None, keepdims=keepdim, initial=ends[op == "min"])
    assert_same(opmint.call(op, x, axis, keepdim), np.asarray(expected).astype(x.dtype))


@seeded
@given(data=st.data(), dtype=dtypes("sum").filter(is_integer))
def test_integer_sums_wrap_in_int64(data, dtype):
    x, axis, keepdim = draw_reduction(data, dtype)
    expected = x.sum(axis or None, np.int64, keepdims=keepdim)
    assert_same(opmint.sum(x, axis, keepdim=keepdim), expected)


@seeded
@given(data=st.data(), dtype=dtypes("expand_grad"), drawn=shapes(2))
def test_expand_grad_sums_to_the_operands_shape(data, dtype, drawn):
    # Small whole numbers add exactly in float32, so only the last rounding is left.
    gradient = data.draw(tensors(np.dtype("int8"), drawn.result_shape))
    x = np.empty(drawn.input_shapes[0], dtype)
    padded = (1,) * (gradient.ndim - x.ndim) + x.shape
    totals = gradient.sum(tuple(d for d, size in enumerate(padded) if size == 1), np.int64)
    expected = totals.reshape(x.shape).astype(np.float32).astype(dtype)
    assert_same(opmint.expand_grad(x, gradient.astype(dtype)), expected)


@settings(seeded, max_examples=300)
@given(data=st.data(), source=dtypes("cast"), target=dtypes("cast"))
def test_cast(data, source, target):
    x = data.draw(tensors(source, data.draw(shapes(1)).result_shape))
    if hasattr(ml_dtypes, target.name):  # ml_dtypes rounds twice from anything wider
        x = x.real.astype(np.float32)
    expected = x.astype(np.float32) if hasattr(ml_dtypes, x.dtype.name) else x
    if target.kind in "iu" and not is_integer(x.dtype):  # NumPy leaves the rest undefined
        limits = np.iinfo(target)
        expected = np.nan_to_num(expected.real.astype(np.longdouble)).clip(limits.min, limits.max)
    assert_same(opmint.cast(x, target), np.asarray(expected).astype(target))


@pytest.mark.parametrize("rows", [9, 7001])  # the second is written past the cache
@pytest.mark.parametrize("width", [513, 1000, 2050])
def test_long_rows_beside_a_row_and_a_column(rows, width):
    random = np.random.default_rng(width)
    padded = random.random((rows, width + 3), dtype="float32")
    row, column = padded[0, 3:].copy(), padded[:, :1].copy()
    for x in (padded[:, :width].copy(), padded[:, :width]):
        for y in (row, column):
            assert np.array_equal(opmint.subtract(x, y).numpy(), x - y)
    assert np.array_equal(opmint.subtract(column, row).numpy(), column - row)


@pytest.mark.parametrize("at", [0, 70_000, -1, None])
def test_one_element_anywhere_decides_a_large_all(at):
    x = np.ones(3_000_000, bool)
    if at is not None:
        x[at] = False
    assert (opmint.all(x).item(), opmint.any(~x).item()) == (at is None, at is not None)
