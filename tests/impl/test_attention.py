"""attention and its gradient, against a reference that stores the whole score matrix."""

import ctypes
import itertools
import mmap
import sys

import ml_dtypes
import numpy as np
import opmint
import pytest
from conftest import BUILD, run

FLOATS = ["float32", "float16", "bfloat16", "float64"]
XPU = "xpu:full"
DEVICES = ["cpu", XPU]
# Each dtype and kind of mask is a program to compile, so the device has only float32 every day.
TARGETS = [
    *(("cpu", dtype) for dtype in FLOATS),
    (XPU, "float32"),
    *(pytest.param(XPU, dtype, marks=pytest.mark.slow) for dtype in FLOATS[1:]),
]
NAMES = ("out", "q_grad", "k_grad", "v_grad", "mask_grad")


@pytest.fixture(autouse=True)
def _no_fallback():
    threads = opmint.get_num_threads()
    opmint.set_fallback("forbid")
    yield
    opmint.set_fallback("allow")
    opmint.set_num_threads(threads)


def draw(dtype="float32", *, batch=1, heads=1, sharing=1, queries=5, keys=9, size=16, values=16):
    rng = np.random.default_rng([batch, heads, sharing, queries, keys, size, values])
    shapes = {
        "q": (heads * sharing, queries, size),
        "k": (heads, keys, size),
        "v": (heads, keys, values),
        "out_grad": (heads * sharing, queries, values),
    }
    return {name: rng.normal(size=(batch, *shape)).astype(dtype) for name, shape in shapes.items()}


def draw_mask(shape, dtype):
    rng = np.random.default_rng(0)
    keeps = np.asarray(rng.random(shape) < 0.7)
    if dtype == "bool":
        return keeps
    return np.where(keeps, rng.normal(size=shape), -np.inf).astype(dtype)


def summed_to(array, shape):
    padded = (1,) * (array.ndim - len(shape)) + tuple(shape)
    return array.sum(tuple(axis for axis, size in enumerate(padded) if size == 1)).reshape(shape)


def reference(q, k, v, out_grad, mask=None, causal=False, scale=0):
    q, k, v, out_grad = (x.astype(np.float64) for x in (q, k, v, out_grad))
    sharing, scale = q.shape[1] // k.shape[1], scale or max(q.shape[3], 1) ** -0.5
    keys, values = k.repeat(sharing, 1), v.repeat(sharing, 1)
    scores = q @ keys.swapaxes(2, 3) * scale
    is_added = mask is not None and mask.dtype != bool
    if mask is not None:
        scores = scores + mask.astype(np.float64) if is_added else np.where(mask, scores, -np.inf)
    if causal:
        scores[..., ~np.tri(*scores.shape[2:], k.shape[2] - q.shape[2], bool)] = -np.inf
    weights = np.exp(scores - scores.max(3, keepdims=True, initial=-1e300))
    weights /= np.maximum(weights.sum(3, keepdims=True), 1e-300)
    weight_grads = out_grad @ values.swapaxes(2, 3)
    grads = weights * (weight_grads - (weights * weight_grads).sum(3, keepdims=True))

    def shared(x):
        return x.reshape(*k.shape[:2], sharing, *x.shape[2:]).sum(2)

    return (
        weights @ values,
        grads @ keys * scale,
        shared(grads.swapaxes(2, 3) @ q * scale),
        shared(weights.swapaxes(2, 3) @ out_grad),
        summed_to(grads, mask.shape) if is_added else np.zeros(np.shape(mask)),
    )


def compute(device, causal=False, scale=0, **arrays):
    given = {
        name: array if device == "cpu" else opmint.assign(array).to(device)
        for name, array in arrays.items()
        if array is not None
    }
    grads = opmint.attention_grad(**{"mask": None} | given, causal=causal, scale=scale)
    del given["out_grad"]
    out = opmint.attention(**given, causal=causal, scale=scale)
    return [result.to("cpu").numpy() for result in (out, *grads)]


def assert_close(results, expected, why):
    for name, ours, exact in zip(NAMES, results, expected, strict=True):
        assert ours.shape == exact.shape, f"{name} of {why}"
        epsilon = float(ml_dtypes.finfo(ours.dtype).eps)
        # A half type is computed in float32, and rounded once.
        np.testing.assert_allclose(
            ours.astype(np.float64),
            exact,
            rtol=epsilon / 2,
            atol=64 * min(epsilon, 2.0**-23) * (1 + abs(exact).max(initial=0)),
            equal_nan=False,
            err_msg=f"{name} of {why}",
        )


def check(device, arrays, **more):
    shapes = {name: getattr(value, "shape", value) for name, value in (arrays | more).items()}
    assert_close(compute(device, **arrays, **more), reference(**arrays, **more), shapes)


def around(*edges):
    return sorted({edge + step for edge in edges for step in (-1, 0, 1)})


@pytest.mark.parametrize(("device", "dtype"), TARGETS)
def test_the_edges_of_every_block(device, dtype):
    for queries in around(2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128):
        check(device, draw(dtype, queries=queries, keys=70), causal=queries % 2 == 0)
    for keys, queries in itertools.product(around(2, 8, 16, 64, 128, 256, 512), (2, 17)):
        check(device, draw(dtype, queries=queries, keys=keys), causal=keys % 2 == 0)
    for size, queries in itertools.product(around(2, 8, 16, 64, 128, 256), (1, 17)):
        check(device, draw(dtype, queries=queries, keys=20, size=size))
        check(device, draw(dtype, queries=queries, keys=20, values=size), scale=-0.3)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("causal", [False, True])
def test_grouped_heads(device, causal):
    for sharing, queries, keys in itertools.product((2, 3, 70), (1, 2, 50), (30, 131)):
        arrays = draw(batch=2, heads=2, sharing=sharing, queries=queries, keys=keys)
        check(device, arrays, causal=causal)


@pytest.mark.parametrize(("device", "dtype"), TARGETS)
@pytest.mark.parametrize("is_bool", [False, True])
def test_masks_broadcast_along_any_axes(device, dtype, is_bool):
    for queries, keys in ((1, 270), (67, 66)):
        arrays, whole = (
            draw(dtype, batch=2, heads=2, sharing=2, queries=queries, keys=keys),
            (2, 4, queries, keys),
        )
        shapes = [*itertools.product(*({1, size} for size in whole)), whole[2:], whole[3:], ()]
        for number, shape in enumerate(shapes):
            mask = draw_mask(shape, "bool" if is_bool else dtype)
            check(device, arrays, mask=mask, causal=number % 3 == 0)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("queries", [2, 70])
def test_whole_blocks_that_are_hidden_or_untouched(device, queries):
    for keeps in (slice(0, 256), slice(256, None), slice(599, None)):
        mask = np.zeros(600, bool)
        mask[keeps] = True
        check(device, draw(queries=queries, keys=600), mask=mask)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("queries", [2, 70])
def test_what_is_masked_stays_out_even_if_it_is_not_finite(device, queries):
    keeps = draw_mask((queries, 300), "bool")
    keeps[1] = keeps[:, 5] = keeps[:, 200:] = False
    for mask in (keeps, np.where(keeps, 0, -np.inf).astype(np.float32)):
        arrays = draw(queries=queries, keys=300)
        expected = reference(**arrays, mask=mask)
        arrays["q"][..., 1, :] = arrays["out_grad"][..., 1, :] = np.nan
        for name in "kv":
            arrays[name][..., 5, 3], arrays[name][..., 200:, :] = np.inf, np.nan
        results = compute(device, **arrays, mask=mask)
        assert_close(results, expected, mask.dtype)
        assert not results[0][..., 1, :].any()
        assert not results[1][..., 1, :].any()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("queries", [2, 70])
@pytest.mark.parametrize("name", ["k", "v"])
def test_a_nan_reaches_just_the_queries_that_see_it(device, queries, name):
    arrays = draw(queries=queries, keys=300)
    arrays[name][..., -1, :] = np.nan
    out = compute(device, **arrays, causal=True)[0]
    assert np.isnan(out[..., -1, :]).all()
    assert np.isfinite(out[..., :-1, :]).all()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("queries", [2, 70])
def test_scores_far_from_zero(device, queries):
    arrays = draw(queries=queries, keys=300)
    arrays["q"][...] = 0
    for mask in (np.arange(300) * 50, np.arange(300) * -50, np.full(300, np.finfo("f4").min)):
        check(device, arrays, mask=mask.astype(np.float32))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("empty", ["batch", "sharing", "queries", "keys", "size", "values"])
def test_empty_axes(device, empty):
    for queries in (1, 20):
        arrays = draw(**{"queries": queries, empty: 0})
        check(device, arrays)
        check(device, arrays, mask=draw_mask(arrays["k"].shape[2:3], "float32"), causal=True)


@pytest.mark.parametrize("device", DEVICES)
def test_each_gradient_alone_has_the_same_bits(device):
    arrays = draw(queries=300, keys=70) | {"mask": draw_mask((70,), "float32")}
    given = {name: opmint.from_dlpack(array).to(device) for name, array in arrays.items()}
    for index, whole in enumerate(opmint.attention_grad(**given)):
        wanted = tuple(... if i == index else None for i in range(4))
        assert opmint.attention_grad(**given, out=wanted)[index].tolist() == whole.tolist()


def guarded(array, *, at_end):
    """A copy that touches a page which cannot be read."""
    page = mmap.PAGESIZE
    inside = -(-array.nbytes // page) * page
    memory = np.frombuffer(mmap.mmap(-1, inside + 2 * page), np.uint8)
    for start in (0, page + inside):
        assert not ctypes.CDLL(None).mprotect(ctypes.c_void_p(memory.ctypes.data + start), page, 0)
    start = page + (inside - array.nbytes if at_end else 0)
    copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def unaligned(array):
    copy = np.empty(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


LAYOUTS = {
    "before a guard page": lambda x: guarded(x, at_end=True),
    "after a guard page": lambda x: guarded(x, at_end=False),
    "unaligned": unaligned,
    "heads inside positions": lambda x: x.swapaxes(1, 2).copy().swapaxes(1, 2),
    "transposed": lambda x: x.T.copy().T,
    "reversed": lambda x: np.flip(np.flip(x).copy()),
    "the start of a cache": lambda x: np.concatenate([x, x], 2)[:, :, : x.shape[2]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_no_layout_changes_a_bit_on_the_cpu(layout, dtype):
    for queries, size, kind in itertools.product((1, 35), (5, 32), ("bool", dtype)):
        arrays = draw(dtype, heads=2, sharing=2, queries=queries, keys=67, size=size, values=size)
        arrays["mask"] = draw_mask((1, 4, queries, 67), kind)
        expected = compute("cpu", **arrays)
        moved = {name: LAYOUTS[layout](array) for name, array in arrays.items()}
        results = [LAYOUTS[layout](np.ones_like(array)) for array in expected]
        opmint.attention_grad(**moved, out=tuple(results[1:]))
        del moved["out_grad"]
        opmint.attention(**moved, out=results[0])
        assert [x.tobytes() for x in results] == [x.tobytes() for x in expected]


@pytest.mark.parametrize("shape", [(3, 1, 3000), (1, 400, 300), (9, 70, 200)], ids=str)
def test_the_number_of_threads_changes_no_bit_on_the_cpu(shape):
    heads, queries, keys = shape
    arrays = draw(heads=heads, sharing=2, queries=queries, keys=keys, size=32, values=32)
    arrays["mask"] = draw_mask((queries, keys), "float32")
    seen = set()
    for threads in (1, 2, 3, 7):
        opmint.set_num_threads(threads)
        results = compute("cpu", **arrays, causal=True)
        seen.add(b"".join(x.tobytes() for x in results))
    assert len(seen) == 1
    assert_close(results, reference(**arrays, causal=True), shape)


@pytest.mark.slow
@pytest.mark.parametrize("isa", ["baseline", "avx2"])
def test_other_instruction_sets(isa):
    command = sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", "cpu"
    result = run(*command, OPMINT_ISA=isa)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("name", "shape", "message"),
    [
        ("q", (5, 16), r"q has shape \[5, 16\], but must be \[batch, heads, length, size\]"),
        ("q", (2, 4, 5, 16), "q has shape .* the same batch size"),
        ("q", (1, 4, 5, 8), "q has shape .* the same head size"),
        ("q", (1, 3, 5, 16), "q has 3 heads, which is no multiple of k's 2"),
        ("v", (1, 1, 9, 16), "v has shape .* the same number of heads"),
        ("v", (1, 2, 8, 16), "v has shape .* the same length"),
        ("v", (1, 2, 9, 2**20 + 1), "v has heads of size 1048577, but the limit is 1048576"),
        ("mask", (9, 5), r"mask has shape \[9, 5\], .* broadcast to the scores' \[1, 4, 5, 9\]"),
        ("mask", (1, 1, 1, 1, 1), "mask has shape .* does not broadcast"),
        ("out_grad", (1, 4, 5, 8), r"out_grad has shape .* result has shape \[1, 4, 5, 16\]"),
    ],
)
def test_a_wrong_shape_is_named(name, shape, message):
    arrays = draw(heads=2, sharing=2) | {"mask": None, name: np.broadcast_to(np.float32(0), shape)}
    with pytest.raises(opmint.ArgumentError, match=message):
        opmint.attention_grad(**arrays)


@pytest.mark.parametrize("dtype", ["float16", "uint8"])
def test_a_mask_is_bool_or_has_the_dtype_of_the_queries(dtype):
    with pytest.raises(opmint.ArgumentError, match=f"mask is {dtype}, but must be bool or float32"):
        compute("cpu", **draw(), mask=np.ones(9, dtype))


def test_a_python_bool_is_a_bool_mask_and_a_float_is_added():
    q, k, v, _ = draw().values()
    assert not opmint.attention(q, k, v, False).numpy().any()
    assert opmint.attention(q, k, v, 0.0).tolist() == opmint.attention(q, k, v).tolist()


def test_python_and_the_command_name_the_kind_of_the_mask():
    assert opmint.describe("attention").args[3].dtype_rule == "value_or_bool"
    assert "value_or_bool" in run(BUILD / "bin/opmint", "ops", "attention").stdout
