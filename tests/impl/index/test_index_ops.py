"""The index and scan ops against naive references, on the CPU and on a device.

The tests that walk the registry vary the strides; these check the values and the errors."""

import math

import ml_dtypes  # noqa: F401  (gives NumPy the names of the narrow floats)
import numpy as np
import opmint
import pytest
from conftest import opmint as command, tensor, write_calls

FLOATS = ("float16", "bfloat16", "float32", "float64")
INTS = ("int8", "uint8", "int16", "int32", "int64")
DEVICES = ("cpu", "xpu:full")


def places(*dtypes):
    """Each dtype is a program for the device to compile, so it runs two on ordinary days."""
    marks = {True: (), False: pytest.mark.slow}
    return pytest.mark.parametrize(
        ("device", "dtype"),
        [
            pytest.param(
                device, dtype, marks=marks[device == "cpu" or dtype in ("float32", "int32")]
            )
            for device in DEVICES
            for dtype in dtypes
        ],
    )


def run(op, device, *args):
    placed = [opmint.from_dlpack(a).to(device) if isinstance(a, np.ndarray) else a for a in args]
    results = opmint.call(op, *placed)
    if isinstance(results, tuple):
        return [each.to("cpu").numpy() for each in results]
    return results.to("cpu").numpy()


def same_bits(ours, expected):
    return (ours.shape, ours.dtype, ours.tobytes()) == (
        expected.shape,
        expected.dtype,
        expected.tobytes(),
    )


def values(shape, dtype, special=False):
    """With many ties."""
    rng = np.random.default_rng(math.prod(shape))
    x = rng.integers(-100, 100, shape).astype(dtype)
    if special:
        ends = (
            [np.iinfo(dtype).min, np.iinfo(dtype).max]
            if dtype in INTS
            else [np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0]
        )
        x = np.where(
            rng.random(shape) < 0.9, np.array(ends, dtype)[rng.integers(0, len(ends), shape)], x
        )
    return x


def ranked(x, axis, sign, nan_first):
    """The positions in each row, by a stable sort in Python."""

    def order(row):
        keys = [(not nan_first, 0) if v != v else (nan_first, sign * v) for v in row.tolist()]
        return np.array(sorted(range(len(keys)), key=keys.__getitem__))

    return np.apply_along_axis(order, axis, x if x.dtype.name in INTS else x.astype(float))


@places(*FLOATS, *INTS)
@pytest.mark.parametrize(
    ("shape", "axis"), [((3, 515), -1), ((9, 270), 0), ((33, 4), 1), ((2, 70, 3), 1)]
)
def test_ranking(device, dtype, shape, axis):
    for x in (values(shape, dtype), values(shape, dtype, special=True)):
        falling = ranked(x, axis, -1, True)
        assert same_bits(run("argmax", device, x, axis), falling.take(0, axis))
        assert same_bits(
            run("argmin", device, x, axis, True), ranked(x, axis, 1, True).take([0], axis)
        )
        for largest, order in ((True, falling), (False, ranked(x, axis, 1, False))):
            for k in (1, 3, shape[axis]):
                out, indices = run("topk", device, x, k, axis, largest)
                assert same_bits(indices, order.take(range(k), axis))
                assert same_bits(out, np.take_along_axis(x, indices, axis))


@pytest.fixture(params=[1, 2, 5])
def threads(request):
    before = opmint.get_num_threads()
    opmint.set_num_threads(request.param)
    yield
    opmint.set_num_threads(before)


@pytest.mark.parametrize("device", DEVICES)
def test_a_vocabulary_is_ranked_alike_however_it_is_split(device, threads):
    ties = np.random.default_rng(0).integers(0, 20000, 151937).astype("float32")
    for x in (ties, np.sort(ties), np.full_like(ties, -np.inf)):
        order = np.argsort(-x, kind="stable")
        assert run("argmax", device, x) == order[0]
        for k in (50, 300):
            assert same_bits(run("topk", device, x, k)[1], order[:k])


@places("bool", "bfloat16", "float32", "int64", "complex128")
@pytest.mark.parametrize("index_dtype", ["int32", "int64"])
def test_gathers(device, dtype, index_dtype):
    rng = np.random.default_rng(0)
    x = values((5, 67, 3), dtype)
    for axis in (0, 1, -1):
        size = x.shape[axis]
        index = rng.integers(-size, size, 70).astype(index_dtype)
        assert same_bits(run("index_select", device, x, index, axis), x.take(index, axis))
        for arr, shape in ((x, (5, 67, 3)), (x, (1, 1, 3)), (x[:1].copy(), (4, 1, 3))):
            size = arr.shape[axis]
            indices = rng.integers(-size, size, shape).astype(index_dtype)
            expected = np.take_along_axis(arr, indices, axis)
            assert same_bits(run("take_along_axis", device, arr, indices, axis), expected)
    weight, ids = values((6, 130), dtype), rng.integers(0, 6, (4, 9)).astype(index_dtype)
    expected = weight[ids]
    assert same_bits(run("embedding", device, ids, weight), expected)
    expected[ids == 2] = 0
    assert same_bits(run("embedding", device, ids, weight, 2), expected)


@places(*FLOATS)
def test_gradients_add_up_repeated_indices(device, dtype):
    """The terms are whole numbers, so each sum is exact until it is rounded."""
    rng = np.random.default_rng(0)
    ids, grad = rng.integers(0, 9, (4, 30)), values((4, 30, 270), dtype)
    expected = np.zeros((11, 270))
    np.add.at(expected, ids, grad.astype(float))
    expected[3] = 0
    assert same_bits(
        run("embedding_grad", device, ids, expected.astype(dtype), grad, 3), expected.astype(dtype)
    )

    index, expected = rng.integers(-7, 7, 270), np.zeros((4, 30, 7))
    np.add.at(expected, (..., index), grad.astype(float))
    ours = run("index_select_grad", device, expected.astype(dtype), index, grad, -1)
    assert same_bits(ours, expected.astype(dtype))

    indices, expected = rng.integers(-5, 5, (4, 30, 1)), np.zeros((1, 5, 270))
    np.add.at(expected[0], indices[..., 0], grad.astype(float))
    ours = run("take_along_axis_grad", device, expected.astype(dtype), indices, grad, 1)
    assert same_bits(ours, expected.astype(dtype))


@pytest.mark.parametrize("device", DEVICES)
def test_a_long_sum_is_accurate_and_has_the_same_bits_every_time(device):
    rng = np.random.default_rng(0)
    ids, grad = rng.integers(0, 7, 100_000), rng.random((100_000, 4), "float32")
    grad[5, 0], grad[:, 1] = np.inf, 0.1
    exact = np.zeros((7, 4))
    np.add.at(exact, ids, grad.astype(float))
    before, results = opmint.get_num_threads(), []
    for count in (1, 2, 5, before):
        opmint.set_num_threads(count)
        results.append(run("embedding_grad", device, ids, grad[:7], grad))
    assert all(same_bits(each, results[0]) for each in results)
    np.testing.assert_allclose(results[0], exact, rtol=2**-23)


@places(*FLOATS, *INTS)
@pytest.mark.parametrize(("shape", "axis"), [((2, 1031), -1), ((9, 270), 0), ((33, 4), 1)])
def test_cumsum(device, dtype, shape, axis):
    x = values(shape, dtype, special=dtype in INTS)
    wide, result = ("int64", "int64") if dtype in INTS else ("float64", dtype)
    assert same_bits(run("cumsum", device, x, axis), x.astype(wide).cumsum(axis).astype(result))
    if dtype in opmint.dtypes("cumsum_grad"):
        backwards = np.flip(np.flip(x, axis).astype(wide).cumsum(axis), axis)
        assert same_bits(run("cumsum_grad", device, x, x, axis), backwards.astype(dtype))


@pytest.mark.parametrize("device", DEVICES)
def test_a_long_float32_scan_stays_accurate(device):
    x = np.full(1_000_000, 0.1, "float32")
    np.testing.assert_allclose(run("cumsum", device, x), x.astype(float).cumsum(), rtol=2**-22)


TABLE = np.ones((5, 3), "float32")


def calls_with_index(bad):
    ids, grad = np.array([0, bad]), TABLE[:2]
    yield "embedding", (ids, TABLE), "x", (2, 3)
    yield "embedding_grad", (ids, TABLE, grad), "x", (5, 3)
    yield "index_select", (TABLE, ids), "index", (2, 3)
    yield "index_select_grad", (TABLE, ids, grad), "index", (5, 3)
    yield "take_along_axis", (TABLE, ids[:, None], 0), "indices", (2, 3)
    yield "take_along_axis_grad", (TABLE, ids[:, None], grad, 0), "indices", (5, 3)


@pytest.mark.parametrize("bad", [5, -6, 2**32, 2**63 - 1, -(2**63)])
def test_an_index_out_of_range_is_named(bad):
    for op, args, name, shape in calls_with_index(bad):
        out = np.full(shape, 7, "float32")
        with pytest.raises(
            opmint.ArgumentError, match=rf"^{op}: {name}\[1(, 0)?\] is {bad}, .* to 4"
        ):
            opmint.call(op, *args, out=out)
        assert (out == 7).all()
        with pytest.raises(opmint.ArgumentError, match=f"{name} of {op} held {bad}, .* to 4"):
            run(op, "xpu:full", *args)


def test_a_device_keeps_its_first_fault_until_it_is_read():
    weight = opmint.from_dlpack(TABLE).to("xpu:kl3")
    ids = [opmint.from_dlpack(np.array([index])).to("xpu:kl3") for index in (-1, 9, 0)]
    last = [opmint.embedding(each, weight) for each in ids][-1]
    with pytest.raises(opmint.ArgumentError, match=r"held -1, .* from 0 to 4"):
        last.to("cpu")
    assert last.to("cpu").tolist() == [[1, 1, 1]]


IDS = np.array([0, 1])


@pytest.mark.parametrize(
    ("op", "args", "cause"),
    [
        ("argmax", (TABLE, 2), "axis is 2, which is out of range for x of shape"),
        ("argmin", (TABLE[:0], 0), "rows along axis 0 are empty"),
        ("topk", (TABLE, 4), "k is 4, but must be from 0 to 3"),
        ("cumsum", (TABLE, -3), "axis is -3"),
        ("cumsum_grad", (TABLE, TABLE[:2]), "out_grad has shape"),
        ("embedding", (IDS, TABLE[0]), "must have 2 dimensions"),
        ("embedding", (IDS, TABLE, 5), "padding_idx is 5"),
        ("embedding", (IDS, TABLE[:0]), "every index along axis 0 is out of range"),
        ("embedding", (TABLE, TABLE), "must be int32 or int64"),
        ("embedding_grad", (IDS, TABLE, TABLE), "the indices pick the shape"),
        ("index_select", (TABLE, IDS[None]), "must have 1 dimension"),
        ("take_along_axis", (TABLE, IDS, 0), "as many dimensions"),
        ("take_along_axis", (TABLE, IDS[None], 0), "does not broadcast .* in dimension 1"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(op, args, cause):
    with pytest.raises(opmint.ArgumentError, match=cause):
        opmint.call(op, *args)


@pytest.mark.parametrize("device", ["cpu", "xpu:kl3"])
def test_replay_draws_valid_indices_and_expects_the_error(tmp_path, device):
    weight = tensor("float32", [3, 4])
    calls = [
        {"op": "embedding", "inputs": {"x": tensor("int32", [500]), "weight": weight}},
        {
            "op": "embedding",
            "inputs": {"x": tensor("int64", [1], [3]), "weight": weight},
            "error": True,
        },
    ]
    result = command("replay", write_calls(tmp_path / "calls.jsonl", *calls), "--device", device)
    assert result.returncode == 0, result.stdout + result.stderr
    assert device == "cpu" or "\n100.0% of the calls ran natively" in result.stdout


@pytest.mark.parametrize("device", DEVICES)
def test_verify_makes_a_gradients_calls_from_the_samples(device):
    result = command("verify", "--device", device.replace("full", "kl3"), "index_select_grad")
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_dtype_that_the_kernel_cannot_take_needs_more_than_a_word():
    with pytest.raises(opmint.Error, match=r"extend its kernel to that kind.*Or use cast first"):
        opmint.cumsum(np.array([False, True]))
