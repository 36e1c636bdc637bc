"""arange against exact fractions."""

import math
import random
from fractions import Fraction

import ml_dtypes
import numpy as np
import opmint
import pytest
from placed_tensors import DEVICES, assert_same_bits, place


def nearest(value, dtype):
    info = ml_dtypes.finfo(dtype)
    exponent = abs(value.numerator).bit_length() - value.denominator.bit_length()
    exponent -= abs(value) < Fraction(2) ** exponent
    unit = Fraction(2) ** (max(exponent, info.minexp) - info.nmant)
    rounded = round(abs(value) / unit) * unit
    magnitude = math.inf if rounded > Fraction(float(info.max)) else float(rounded)
    return -magnitude if value < 0 else magnitude


def element(start, step, index, dtype):
    value = Fraction(start) + index * Fraction(step)
    if "int" not in dtype:
        return nearest(value, dtype)
    info = np.iinfo(dtype)
    if isinstance(start + step, int):
        return (int(value) - info.min) % 2**info.bits + info.min
    return min(max(math.trunc(value), info.min), info.max)


def calls():
    yield from [(0, 67, 1), (300, -300, -7), (-1.3, 9, 0.1), (-3.0, 3, 0.5), (65400, 65600, 4)]
    yield from [(2**63 - 9, 2**63 + 9, 1), (-(2**63), 2**63 - 1, 2**59 + 1), (2**60 + 1, 0, -3e16)]
    yield from [(-1e-7, 1e-7, 1e-8), (-3e-323, 1e-322, 5e-324), (-1.7e308, 1.7e308, 1e307)]
    for bits in (8, 11, 24):  # a double would round these to a tie of the narrower float
        yield from ((tiny, 1.1, 1 + 2.0**-bits) for tiny in (2.0**-70, -(2.0**-200), 5e-324))
        yield from [(-(2.0**-70), 1.2, 1 + 3 * 2.0**-bits)]
    rng = random.Random(0)
    for _ in range(40):
        step = rng.uniform(-1, 1) * 2.0 ** rng.randint(-40, 64)
        start = rng.uniform(-1, 1) * step * 2.0 ** rng.randint(-70, 30)
        yield start, start + 19.5 * step, step


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("dtype", opmint.dtypes("arange"))
def test_each_element_is_rounded_once(dtype, device):
    for number, (start, end, step) in enumerate(calls()):
        count = opmint.arange(start, end, step, dtype).size
        assert abs(count - (Fraction(end) - Fraction(start)) / Fraction(step) - 0.5) <= 0.51
        expected = np.array([element(start, step, i, dtype) for i in range(count)], dtype)
        out = place(np.ones(count, dtype), device, ("dense", "gapped", "reversed")[number % 3])
        assert_same_bits(opmint.arange(start, end, step, dtype, out=out), expected)


@pytest.mark.parametrize("dtype", ["int64", "float64"])
def test_a_long_range(dtype):
    assert_same_bits(opmint.arange(-5, 10**6, 3, dtype), np.arange(-5, 10**6, 3, dtype))


def test_the_count_is_numpys():
    for call in [
        (0, 1, 0.1),
        (1, 1.3, 0.1),
        (5, 5, 1),
        (5, 0, 1),
        (0, 5, -1.0),
        (0, 1e-300, 1e300),
    ]:
        assert opmint.arange(*call, "float64").size == np.arange(*call).size


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ((0, 1, 0), "step is 0"),
        ((0, math.inf, 1), "end is not finite"),
        ((1j, 2, 1), "start is complex"),
        ((0, 2**63, 1), r"more than 2\^52 steps"),
    ],
)
def test_a_refusal_names_its_cause(args, cause):
    with pytest.raises(opmint.ArgumentError, match=cause):
        opmint.arange(*args, "float32")
