"""Arrays of any bits and strides, on any device, for tests that compare ops with NumPy."""

import ml_dtypes  # noqa: F401  (gives NumPy the names of the narrow floats)
import numpy as np
import opmint
import pytest

DEVICES = ["cpu", "xpu:full"]
LAYOUTS = ("dense", "transposed", "gapped", "reversed")
# One dtype of each size. Each costs a device some programs, so it has one on ordinary days.
PLACES = [
    *(("cpu", dtype) for dtype in ("bool", "bfloat16", "float32", "complex64", "complex128")),
    ("xpu:full", "float32"),
    *(
        pytest.param("xpu:full", dtype, marks=pytest.mark.slow)
        for dtype in ("bool", "bfloat16", "complex64", "complex128")
    ),
]


def random_bits(shape, dtype, seed=0):
    """NaNs with payloads and bools above 1 are among them."""
    size = np.dtype(dtype).itemsize
    raw = np.random.default_rng(seed).integers(0, 256, int(np.prod(shape)) * size, np.uint8)
    return raw.view(dtype).reshape(shape)


def place(array, device, layout="dense"):
    """A copy of `array`, which lies in its buffer as `layout` says."""
    axes = list(range(array.ndim))
    steps = [{"gapped": 2, "reversed": -1}.get(layout, 1)] * array.ndim
    order = axes[::-1] if layout == "transposed" else axes
    base = np.zeros([array.shape[d] * abs(steps[d]) for d in order], array.dtype)
    base[(*(slice(None, None, step) for step in steps), ...)] = array.transpose(order)
    view = opmint.view_transpose(opmint.from_dlpack(base).to(device), order)
    starts, ends = ([sign * step * 2**62 for step in np.sign(steps)] for sign in (-1, 1))
    return opmint.view_slice(view, axes, starts, ends, steps)


def assert_same_bits(tensor, expected):
    ours = tensor.to("cpu").numpy()
    assert (ours.shape, ours.dtype) == (expected.shape, expected.dtype)
    assert ours.tobytes() == expected.tobytes()


def check(op, args, expected, device, layouts=LAYOUTS):
    """Runs `op` natively with each layout of the arrays among `args`, and of its result."""

    def each(value, function):
        is_list = isinstance(value, list) and value and isinstance(value[0], np.ndarray)
        if is_list:
            return [function(item) for item in value]
        return function(value) if isinstance(value, np.ndarray) else value

    fallbacks = opmint.call_counts(op).fallback
    pairs = [(given, written) for given in layouts for written in dict.fromkeys((given, "dense"))]
    for given, written in [
        *pairs,
        ("dense", layouts[-1]),
        (layouts[-1], layouts[1 % len(layouts)]),
    ]:
        placed = [each(arg, lambda a, given=given: place(a, device, given)) for arg in args]
        out = each(expected, lambda a, to=written: place(random_bits(a.shape, a.dtype), device, to))
        opmint.call(op, *placed, out=out)
        is_list = isinstance(expected, list)
        for ours, theirs in zip(out, expected, strict=True) if is_list else [(out, expected)]:
            assert_same_bits(ours, theirs)
    assert opmint.call_counts(op).fallback == fallbacks
