"""The view functions, against NumPy's own views."""

import gc
import itertools
import random

import numpy as np
import opmint
import pytest

BLOCK = np.arange(2 * 3 * 4 * 6, dtype=np.int16).reshape(2, 3, 4, 6)


def assert_same_view(view, expected):
    assert np.array_equal(view.numpy(), expected) and view.shape == expected.shape
    assert not expected.size or view.numpy().ctypes.data == expected.ctypes.data


def test_transpose():
    for perm in itertools.permutations((0, -3, 2, -1)):
        assert_same_view(opmint.view_transpose(BLOCK, perm), BLOCK.transpose(perm))


def test_slice_clamps_as_python_does():
    bounds = (-(2**63), -7, -6, -1, 0, 2, 5, 6, 2**63 - 1)
    steps = (-(2**63), -4, -1, 1, 2, 2**63 - 1)
    for start, end, step in itertools.product(bounds, bounds, steps):
        view = opmint.view_slice(BLOCK, [-1, 1], [start, 1], [end, 9], [step, 1])
        assert_same_view(view, BLOCK[:, 1:9, :, start:end:step])


def test_reshape_is_refused_exactly_where_numpy_copies():
    rng, refused = random.Random(0), 0
    for _ in range(2000):
        x = BLOCK[tuple(slice(None, None, rng.choice((1, 1, 1, 2, -1))) for _ in range(4))]
        x = x.transpose(rng.sample(range(4), 4)) if rng.random() < 0.4 else x
        shape, left = [], x.size
        while left > 1 and len(shape) < 8:
            shape.append(rng.choice([n for n in range(1, left + 1) if left % n == 0]))
            left //= shape[-1]
        shape.append(left)
        if np.shares_memory(x.reshape(shape), x):
            assert_same_view(opmint.view_reshape(x, [-1, *shape[1:]]), x.reshape(shape))
            continue
        refused += 1
        with pytest.raises(opmint.ArgumentError, match="without a copy, because dimension"):
            opmint.view_reshape(x, shape)
    assert 200 < refused < 1800


@pytest.mark.parametrize(
    ("function", "lists", "cause"),
    [
        ("view_transpose", [[0, 1]], "perm has 2 entries"),
        ("view_transpose", [[0, 1, 2, -2]], "names dimension 2 twice"),
        ("view_transpose", [[0, 1, 2, 4]], "4, which is out of range"),
        ("view_reshape", [[5, -1]], "do not divide"),
        ("view_reshape", [[0, 144]], "numbers of elements differ"),
        ("view_reshape", [[-1, -1]], "only one size can be -1"),
        ("view_reshape", [[0, -1]], "could be any size"),
        ("view_reshape", [[2**40, 2**40]], r"more than 2\^52"),
        ("view_slice", [[0], [0], [1], [0]], "steps has a 0"),
        ("view_slice", [[0, 1], [0], [1, 1]], "starts has 1 entries, but axes has 2"),
        ("view_slice", [[0], ["a"], [1]], "starts: must be an integer"),
    ],
)
def test_a_refusal_names_its_cause(function, lists, cause):
    with pytest.raises(opmint.Error, match=f"{function}: .*{cause}"):
        getattr(opmint, function)(BLOCK, *lists)


def test_a_view_keeps_its_memory_alive_and_read_only():
    view = opmint.view_reshape(opmint.assign(BLOCK), -1)
    for _ in range(100):
        view = opmint.view_slice(view, 0, 1, 1000)
    gc.collect()
    opmint.full(BLOCK.shape, 0, "int16")
    assert view.tolist() == list(range(100, BLOCK.size))
    assert opmint.view_reshape(np.broadcast_to(np.float32(1), (4,)), [2, 2]).readonly
