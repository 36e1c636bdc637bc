"""transpose, reshape, slice, tile, tril and triu, and their gradients, against NumPy."""

import numpy as np
import opmint
import pytest
from placed_tensors import DEVICES, PLACES, assert_same_bits, check, place, random_bits

on_each_size = pytest.mark.parametrize(("device", "dtype"), PLACES)


@on_each_size
def test_transpose(device, dtype):
    for shape, perm in [((), ()), ((70, 67), (1, 0)), ((2, 5, 3), (-1, 0, 1)), ((0, 2), (1, 0))]:
        x = random_bits(shape, dtype)
        check("transpose", [x, perm], x.transpose(perm), device)
        if dtype in opmint.dtypes("transpose_grad"):
            check("transpose_grad", [x.transpose(perm), perm], x, device)


@on_each_size
def test_reshape(device, dtype):
    for shape, new in [((6, 35), (10, -1, 3)), ((1,), ()), ((4, 6), (4, 2, 3)), ((0, 3), (5, 0))]:
        x = random_bits(shape, dtype)
        check("reshape", [x, new], x.reshape(new), device)
        if dtype in opmint.dtypes("reshape_grad"):
            check("reshape_grad", [x, x.reshape(new)], x, device)
            check("reshape_double_grad", [x.reshape(new), x], x.reshape(new), device)


@on_each_size
def test_slice(device, dtype):
    x = random_bits((7, 5, 20), dtype)
    for lists, index in [
        (((), (), (), ()), ...),
        (((-1,), (3,), (-2,), ()), np.s_[..., 3:-2]),
        (((2, 0), (99, 1), (-99, 99), (-3, 2)), np.s_[1::2, :, ::-3]),
        (((1,), (3,), (1,), ()), np.s_[:, 3:1]),
    ]:
        check("slice", [x, *lists], x[index], device)
        if dtype in opmint.dtypes("slice_grad"):
            padded = np.zeros_like(x)
            padded[index] = x[index]
            check("slice_grad", [x, x[index], *lists], padded, device)


TILES = [((3, 17), (2, 3)), ((5,), (3, 1, 4)), ((2, 1, 3), (7, 1)), ((), ()), ((2, 3), (0,))]
PAST_THE_RANK = ((2,) * 9, (2,) * 9)  # cut in two, its dimensions are more than a tensor can have


@on_each_size
def test_tile(device, dtype):
    for shape, times in TILES:
        x = random_bits(shape, dtype)
        check("tile", [x, times], np.tile(x, times), device)


@pytest.mark.parametrize("device", ["cpu", pytest.param("xpu:full", marks=pytest.mark.slow)])
@pytest.mark.parametrize(("shape", "times"), [*TILES, PAST_THE_RANK])
def test_tile_grad_adds_each_element_to_its_source(shape, times, device):
    x = np.arange(np.prod(shape), dtype=np.float32).reshape(shape)
    source = np.tile(x, times)
    gradient = np.random.default_rng(0).integers(-9, 9, source.shape).astype(np.float32)
    sums = np.bincount(source.astype(int).ravel(), gradient.ravel(), x.size).astype(np.float32)
    layouts = ("dense", "transposed")
    check("tile", [x, times], source, device, layouts)
    check("tile_grad", [x, gradient, times], sums.reshape(shape), device, layouts)


@on_each_size
@pytest.mark.parametrize("op", ["tril", "triu"])
def test_triangles(op, device, dtype):
    for shape in [(1, 1), (700, 3, 5), (2, 1, 2, 70, 67), (5000, 1), (2, 0, 3)]:
        x = random_bits(shape, dtype)
        for diagonal in (-(2**63), -2, 0, 3, 2**63 - 1):
            offsets = np.arange(shape[-1]) - np.arange(shape[-2])[:, None]
            expected = x.copy()
            expected[..., offsets > diagonal if op == "tril" else offsets < diagonal] = 0
            check(op, [x, diagonal], expected, device)
            in_place = place(x, device)
            assert_same_bits(opmint.call(op, in_place, diagonal, out=in_place), expected)


def test_threads_split_triangles_anywhere():
    for shape in [(3, 301, 299), (30001, 3, 3)]:
        x = random_bits(shape, "int32")
        check("tril", [x, 1], np.tril(x, 1), "cpu")


@pytest.mark.parametrize("device", DEVICES)
def test_an_output_may_be_its_own_input(device):
    array = random_bits((9, 9), "float32")
    x = place(array, device)
    assert_same_bits(opmint.transpose(x, [1, 0], out=x), array.T)


X = np.zeros((2, 3), np.float32)


@pytest.mark.parametrize(
    ("op", "args", "cause"),
    [
        ("transpose", [X, [0, 0]], "names dimension 0 twice"),
        ("transpose_grad", [X, [0]], "perm has 1 entries"),
        ("reshape", [X, [4]], "numbers of elements differ"),
        ("reshape_grad", [X, X[0]], "differ in their numbers of elements"),
        ("slice", [X, [2], [0], [1]], "axes has 2, which is out of range"),
        ("slice_grad", [X, X, [0], [0], [1]], r"forward op's result has shape \[1, 3\]"),
        ("tile", [X, [-1]], "has a negative entry"),
        ("tile", [X, [2**62]], r"more than 2\^52"),
        ("tile", [X, [1] * 17], "17 entries, more than 16"),
        ("tile_grad", [X, X, [2]], r"forward op's result has shape \[2, 6\]"),
        ("tril", [X[0]], "needs at least 2 dimensions"),
    ],
)
def test_a_refusal_names_its_cause(op, args, cause):
    with pytest.raises(opmint.ArgumentError, match=f"{op}: .*{cause}"):
        opmint.call(op, *args)
