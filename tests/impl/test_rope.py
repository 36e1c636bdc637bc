"""rope and its gradients, against products of complex numbers."""

import itertools

import ml_dtypes
import numpy as np
import opmint
import pytest

FLOATS = ["float32", "float16", "bfloat16", "float64"]
SHAPES = [
    ((2, 3, 5, 38), (5, 19), (3, 1, 19)),
    ((9, 1, 64), (32,), (32,)),
    ((2,), (1,), (1,)),
    ((70, 33, 128), (33, 64), (70, 33, 64)),
    ((0, 6), (3,), (1, 3)),
    ((4, 0), (0,), (4, 0)),
]
CASES = [
    *(("cpu", dtype, SHAPES) for dtype in FLOATS),
    ("xpu:full", "float32", SHAPES[1:2]),
    *(pytest.param("xpu:full", dtype, SHAPES, marks=pytest.mark.slow) for dtype in FLOATS[::2]),
]


def as_complex(x, interleaved):
    x = x.astype(np.float64)
    first, second = (x[..., ::2], x[..., 1::2]) if interleaved else np.split(x, 2, -1)
    return first + 1j * second


def as_real(z, interleaved):
    halves = np.stack([z.real, z.imag], -1 if interleaved else -2)
    return halves.reshape(*z.shape[:-1], 2 * z.shape[-1])


def summed_to(array, like):
    padded = (1,) * (array.ndim - like.ndim) + like.shape
    return array.sum(tuple(axis for axis, size in enumerate(padded) if size == 1)).reshape(
        like.shape
    )


def reference(x, cos, sin, grad, x2, cos2, sin2, interleaved):
    """The results of rope, rope_grad and rope_double_grad, in a row."""
    z, g, z2 = (as_complex(each, interleaved) for each in (x, grad, x2))
    turn, turn2 = (c.astype("f8") + 1j * s.astype("f8") for c, s in ((cos, sin), (cos2, sin2)))

    def gradients(z, turn):
        table = g * z.conj()
        return (
            as_real(g * turn.conj(), interleaved),
            summed_to(table.real, cos),
            summed_to(table.imag, sin),
        )

    last = as_real(z2 * turn + z * turn2, interleaved)
    return as_real(z * turn, interleaved), *gradients(z, turn), *gradients(z2, turn2), last


def draw(dtype, shapes):
    rng = np.random.default_rng(0)
    return [rng.normal(size=shape).astype(dtype) for shape in (*shapes, shapes[0], *shapes)]


def check(device, arrays, interleaved, absent=()):
    given = [None if i in absent else opmint.assign(x).to(device) for i, x in enumerate(arrays)]
    results = (
        opmint.rope(*given[:3], interleaved),
        *opmint.rope_grad(*given[:4], interleaved),
        *opmint.rope_double_grad(*given, interleaved),
    )
    present = [np.zeros_like(x) if i in absent else x for i, x in enumerate(arrays)]
    epsilon = float(ml_dtypes.finfo(arrays[0].dtype).eps)
    for ours, exact in zip(results, reference(*present, interleaved), strict=True):
        bound = 8 * min(epsilon, 2.0**-23) * (1 + abs(exact).max(initial=0))
        values = ours.to("cpu").numpy().astype(np.float64)
        np.testing.assert_allclose(values, exact, epsilon / 2, bound, strict=True)


@pytest.mark.parametrize(("device", "dtype", "shapes"), CASES)
def test_both_orders_of_gradient(device, dtype, shapes):
    for each, interleaved in itertools.product(shapes, (False, True)):
        check(device, draw(dtype, each), interleaved)


@pytest.mark.parametrize("device", ["cpu", pytest.param("xpu:full", marks=pytest.mark.slow)])
@pytest.mark.parametrize("absent", [(4,), (5,), (6,), (5, 6), (4, 5, 6)], ids=str)
def test_an_absent_gradient_is_zero(device, absent):
    check(device, draw("float32", SHAPES[1]), False, absent)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
@pytest.mark.parametrize("interleaved", [False, True])
def test_in_place_and_in_a_view(dtype, interleaved):
    x, cos, sin, *_ = draw(dtype, SHAPES[3])
    expected = opmint.rope(x, cos, sin, interleaved).numpy()
    for view in (x.copy(), x.T.copy().T, np.flip(np.flip(x).copy()), np.tile(x, 3)[..., 128:256]):
        opmint.rope(view, cos, sin, interleaved, out=view)
        assert view.tobytes() == expected.tobytes()


@pytest.mark.parametrize(
    ("shapes", "message"),
    [
        (((3, 5), (2,), (2,)), r"x has shape \[3, 5\], but needs a last axis of even size"),
        (((), (1,), (1,)), "needs a last axis of even size"),
        (((3, 8), (8,), (4,)), r"cos has shape \[8\], but must end in 4, half of x's last axis"),
        (((3, 8), (4,), ()), r"sin has shape \[\], but must end in 4"),
        (
            ((3, 8), (4,), (2, 4)),
            r"sin has shape \[2, 4\], which does not broadcast to the \[3, 4\]",
        ),
    ],
)
def test_a_wrong_shape_is_named(shapes, message):
    with pytest.raises(opmint.ArgumentError, match=message):
        opmint.rope(*map(np.zeros, shapes))


@pytest.mark.parametrize("position", [3, 4, 5, 6])
def test_a_gradient_of_the_wrong_shape_is_named(position):
    arrays = draw("float32", SHAPES[1])
    arrays[position] = arrays[position][None]
    name = opmint.describe("rope_double_grad").args[position].name
    with pytest.raises(opmint.ArgumentError, match=f"{name} has shape"):
        opmint.rope_double_grad(*arrays)
