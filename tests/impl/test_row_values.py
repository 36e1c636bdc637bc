"""The values that the row ops, clip and pow promise at their edges, on every route."""

import ctypes
import itertools
import math
import statistics

import pytest
from conftest import opmint, tensor, write_calls

INF, NAN = math.inf, math.nan
LENGTH = 37  # whole vectors, and a tail
RTOL = {"float16": 2e-3, "bfloat16": 2e-2, "float32": 1e-5, "float64": 1e-12}


def given(dtype, shape, values):
    return tensor(dtype, shape, [v if math.isfinite(v) else str(v) for v in values] or None)


def call(op, inputs, outputs, rtol=None, **attrs):
    line = {"op": op, "inputs": inputs, "attrs": attrs, "outputs": outputs}
    return line | ({} if rtol is None else {"rtol": rtol})


def matrix(dtype, rows, axis=1):
    """The rows lie along `axis`."""
    lines = rows if axis else list(zip(*rows, strict=True))
    return given(dtype, [len(lines), len(lines[0])], list(itertools.chain(*lines)))


def row(usual, odd, at):
    return [odd if i == at % LENGTH else usual for i in range(LENGTH)]


def reductions(dtype):
    """Each odd row has an ordinary neighbour, and its odd element is first, inside or last."""
    even, lost, log = [1 / LENGTH] * LENGTH, [NAN] * LENGTH, math.log(LENGTH)
    for axis, at in itertools.product((0, 1), (0, 17, -1)):
        rows = [[2] * LENGTH, [-INF] * LENGTH, row(1, NAN, at), row(1, INF, at), row(-INF, 6e4, at)]
        x = {"x": matrix(dtype, rows * 4, axis)}
        for op, results in (
            ("softmax", [even, lost, lost, lost, row(0, 1, at)]),
            ("log_softmax", [[-log] * LENGTH, lost, lost, lost, row(-INF, 0, at)]),
        ):
            yield call(op, x, {"out": matrix(dtype, results * 4, axis)}, RTOL[dtype], axis=axis)
        for op, results in (
            ("logsumexp", [2 + log, -INF, NAN, INF, 6e4]),
            ("mean", [2, -INF, NAN, INF, -INF]),
            ("max", [2, -INF, NAN, INF, 6e4]),
            ("min", [2, -INF, NAN, 1, -INF]),
        ):
            yield call(op, x, {"out": given(dtype, [20], results)}, RTOL[dtype], axis=[axis])
    for op, value in (("logsumexp", -INF), ("mean", NAN), ("max", -INF), ("min", INF)):
        out = {"out": given(dtype, [3, 1], [value])}
        yield call(op, {"x": tensor(dtype, [3, 0])}, out, axis=[1], keepdim=True)
    for op, shares in (("max_grad", [3, 0, 3, 0]), ("min_grad", [0, 0, 0, 6])):
        inputs = {"x": given(dtype, [4], [5, 1, 5, 0]), "out_grad": given(dtype, [], [6])}
        yield call(op, inputs, {"x_grad": given(dtype, [4], shares)})


def norms(dtype):
    computed = "float64" if dtype == "float64" else "float32"
    bias = given(dtype, [LENGTH], [0.1, -3, 7])
    x = {"x": matrix(dtype, [[value] * LENGTH for value in (0.1, -1234.5, 3e4)]), "bias": bias}
    outputs = {"out": matrix(dtype, [([0.1, -3, 7] * 13)[:LENGTH]] * 3)}
    yield call("layer_norm", x, outputs | {"variance": given(computed, [3], [0])})
    if dtype == computed:
        values = [1e4 + (i * 7 % 11) / 4 for i in range(4001)]
        mean, variance = statistics.fmean(values), statistics.pvariance(values)
        out = [(value - mean) / math.sqrt(variance + 1e-5) for value in values]
        x = {"x": given(dtype, [4001], values)}
        moments = {"mean": given(dtype, [], [mean]), "variance": given(dtype, [], [variance])}
        yield call("layer_norm", x, moments, RTOL[dtype])
        nonzero = [value + 8 for value in out]  # a relative tolerance says nothing near zero
        x["bias"] = given(dtype, [], [8])
        yield call("layer_norm", x, {"out": given(dtype, [4001], nonzero)}, 100 * RTOL[dtype])
    x = {"x": given(dtype, [LENGTH], [6e4, -6e4]), "weight": given(dtype, [LENGTH], [2])}
    yield call("rms_norm", x, {"out": given(dtype, [LENGTH], [2, -2])}, RTOL[dtype])


def losses(dtype):
    for label_dtype, far in (("int32", -(2**31)), ("int64", 2**32 + 1)):
        labels = given(label_dtype, [6], [LENGTH - 1, -100, -100, LENGTH, -1, far])
        rows = [[3] * LENGTH, row(INF, NAN, 5), [-INF] * LENGTH, *[[3] * LENGTH] * 3]
        inputs = {"logits": matrix(dtype, rows), "label": labels}
        loss = given(dtype, [6], [math.log(LENGTH), 0, 0, NAN, NAN, NAN])
        yield call("cross_entropy", inputs, {"loss": loss}, RTOL[dtype])
        rows = [row(1, 1 - LENGTH, -1), *[[0] * LENGTH] * 2, *[[NAN] * LENGTH] * 3]
        inputs = inputs | {"loss_grad": given(dtype, [6], [LENGTH, INF, NAN, 1, 1, 1])}
        yield call("cross_entropy_grad", inputs, {"logits_grad": matrix(dtype, rows)}, RTOL[dtype])
    inputs = {"logits": tensor(dtype, [2, 0]), "label": given("int64", [2], [0, 2**53 + 1])}
    yield call(
        "cross_entropy", inputs, {"loss": given(dtype, [2], [NAN, 0])}, ignore_index=2**53 + 1
    )
    yield call("cross_entropy", inputs, {"loss": given(dtype, [2], [NAN])}, ignore_index=2**53)


def clips_and_powers(dtype):
    x = {"x": given(dtype, [6], [NAN, -INF, -1, 0.5, 2, INF])}
    yield call("clip", x, {"out": given(dtype, [6], [NAN, -1, -1, 0.5, 2, 2])}, min=-1, max=2)
    yield call("clip", x, {"out": given(dtype, [6], [NAN, 1, 1, 1, 1, 1])}, min=3, max=1)
    inputs = x | {"out_grad": given(dtype, [6], [4])}
    passed = {"x_grad": given(dtype, [6], [0, 0, 4, 4, 4, 0])}
    yield call("clip_grad", inputs, passed, min=-1, max=2)
    power = ctypes.CDLL("libm.so.6").pow
    power.restype, power.argtypes = ctypes.c_double, [ctypes.c_double] * 2
    bases = [0.0, -0.0, 1, -1, 0.25, -0.25, 4, -4, INF, -INF, NAN]
    x = {"x": given(dtype, [len(bases)], bases)}
    for y in (0.0, 1, 2, 3, -1, -2, 0.5, -0.5, INF, -INF, NAN):
        out = {"out": given(dtype, [len(bases)], [power(base, y) for base in bases])}
        yield call("pow", x, out, RTOL[dtype], y=y if math.isfinite(y) else str(y))
        yield call("elementwise_pow", x | {"y": given(dtype, [1], [y])}, out, RTOL[dtype])


def integers(dtype):
    bits = int(dtype.removeprefix("u").removeprefix("int"))
    low = 0 if dtype[0] == "u" else -(2 ** (bits - 1))
    high = low + 2**bits - 1
    values = [low, 0, 5, high - 1, high]
    x = {"x": tensor(dtype, [LENGTH], values)}
    for least, most in ((-(2**63), 2**63), (-300, 300), (3, 2**40), (2**63, 2**63), (-9, -1)):
        clipped = [min(max(min(max(value, least), most), low), high) for value in values]
        yield call("clip", x, {"out": tensor(dtype, [LENGTH], clipped)}, min=least, max=most)
    yield call("clip", x, {"out": x["x"]}, min="-inf", max=1e30)
    for op, found, empty in (("max", high, low), ("min", low, high)):
        yield call(op, x, {"out": tensor(dtype, [], [found])})
        yield call(op, {"x": tensor(dtype, [0])}, {"out": tensor(dtype, [], [empty])})


def floats(*dtypes):
    kinds = (reductions, norms, losses, clips_and_powers)
    return [line for dtype in dtypes for kind in kinds for line in kind(dtype)]


def every_dtype():
    return floats(*RTOL) + [
        line for d in ("int8", "uint8", "int32", "int64") for line in integers(d)
    ]


def replay(folder, calls, *options, **environment):
    done = opmint("replay", write_calls(folder / "calls.jsonl", *calls), *options, **environment)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("isa", ["baseline", "avx2", ""])
@pytest.mark.parametrize("options", [[], ["--composite"]], ids=["fused", "composite"])
def test_on_the_cpu(tmp_path, isa, options):
    replay(tmp_path, every_dtype(), *options, OPMINT_ISA=isa)


@pytest.mark.slow
def test_on_a_device(tmp_path):
    calls = [*floats("float32"), *integers("int32")]
    replay(tmp_path, calls, "--device", "xpu:full", OPMINT_FALLBACK="forbid")


@pytest.mark.slow
@pytest.mark.exhaustive
@pytest.mark.parametrize("generation", ["kl3", "full"])
def test_every_dtype_on_a_device(tmp_path, generation):
    replay(tmp_path, every_dtype(), "--device", f"xpu:{generation}")
