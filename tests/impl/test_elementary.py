"""The vector functions that the sweep in bench/ulp.c leaves out: powers, and 16-bit results."""

import json
import math
import sys

import pytest
from conftest import BUILD, run

ISAS = ["baseline", "avx2", "avx512"]
PREAMBLE = "import json, ml_dtypes, numpy as np, opmint; np.seterr(all='ignore')\n"
ULPS = '''
def ulps(found, exact):
    """The largest error. NaN, an infinity and the sign of a zero must be those of `exact`."""
    info, rounded = ml_dtypes.finfo(found.dtype), exact.astype(found.dtype).astype(exact.dtype)
    found = found.astype(exact.dtype)
    unit = np.exp2(np.floor(np.log2(np.maximum(abs(exact), float(info.tiny))))) * float(info.eps)
    top = 2 * np.exp2(exact.dtype.type(info.maxexp - 1))  # what an infinity stands for
    error = abs(np.clip(found, -top, top) - np.clip(exact, -top, top)) / np.minimum(unit, top)
    is_same = (found == rounded) & (np.signbit(found) == np.signbit(rounded))
    error[is_same & np.isinf(found) | np.isnan(found) & np.isnan(exact)] = 0
    error[(found == 0) & (rounded == 0) & ~is_same] = np.inf
    return float(np.nan_to_num(error, nan=np.inf).max())
'''


def result_of(source, isa):
    text = f"{PREAMBLE}{ULPS}{source}\nprint(json.dumps(result))"
    environment = {"PYTHONPATH": str(BUILD / "python"), "OPMINT_ISA": isa}
    return json.loads(run(sys.executable, "-c", text, **environment).stdout)


NARROW = """
import math
erfc = np.vectorize(math.erfc)
def sigmoid(x): return 1 / (1 + np.exp(-x))
def gated(x, gate): return np.where(gate == 0, -0.0, x * gate)
exact = {name: getattr(np, name) for name in "exp expm1 log log1p tanh sin cos".split()} | {
    "sigmoid": sigmoid, "erfc": erfc, "erf": np.vectorize(math.erf),
    "softplus": lambda x: np.logaddexp(x, 0),
    "silu": lambda x: gated(x, sigmoid(x)),
    "gelu": lambda x: gated(x, erfc(-x / np.sqrt(2)) / 2),
    "gelu_tanh": lambda x: gated(x, sigmoid(np.sqrt(8 / np.pi) * (x + 0.044715 * x**3))),
    "mish": lambda x: gated(x, np.tanh(np.logaddexp(x, 0))),
}
result = {}
for dtype in ("float16", "bfloat16"):
    x = np.arange(65536, dtype="uint16").view(dtype)
    for op, function in exact.items():
        result[f"{op} {dtype}"] = ulps(opmint.call(op, x).numpy(), function(x.astype("float64")))
"""


@pytest.mark.parametrize("isa", ISAS)
def test_every_16_bit_input_is_within_one_ulp(isa):
    errors = result_of(NARROW, isa)
    assert len(errors) == 30
    assert {name: error for name, error in errors.items() if not error <= 1} == {}


ROUNDING = """
def differences(found, exact):
    expected = exact.astype("bfloat16")
    is_same = found.view("uint16") == expected.view("uint16")
    return int((~is_same & ~(np.isnan(found) & np.isnan(expected))).sum())
random = np.random.default_rng(0)
dropped = np.array([0, 1, 0x7fff, 0x8000, 0x8001, 0xffff], "uint32")
bits = (np.arange(65536, dtype="uint32")[:, None] << 16 | dropped).ravel()
x = random.permutation(bits).view("float32")
a, b = random.integers(0, 65536, (2, 300_001), dtype="uint16").view("bfloat16")
result = [
    differences(opmint.cast(x, "bfloat16").numpy(), x),
    differences(opmint.multiply(a, b).numpy(), a.astype("float32") * b.astype("float32")),
]
"""


@pytest.mark.parametrize("isa", ISAS)
def test_bfloat16_rounds_to_nearest_even_whether_or_not_a_nan_is_near(isa):
    assert result_of(ROUNDING, isa) == [0, 0]


POWERS = """
random, result = np.random.default_rng(0), {}
special = [0, 1, 2, 3, 0.5, 1.5, 2**24 + 2, 2**23 + 1, 1e-40, 1e-310, 1e38, 1e300, np.inf, np.nan]
special = np.array(special + [-each for each in special] + [-0.0])
for dtype, reach in (("float32", 105), ("float64", 750)):
    x = np.exp(random.uniform(-1, 1, 200000) * random.choice([1e-5, 0.4, 3, reach], 200000))
    y = random.uniform(-reach, reach, x.size) / np.log(x)
    whole = random.integers(-40, 40, x.size)
    cases = {"any": (x, y), "negative": (-x, whole), "special": (special[:, None], special)}
    for name, pair in cases.items():
        a, b = (each.astype(dtype) for each in pair)
        exact = np.power(a.astype(np.longdouble), b.astype(np.longdouble))
        result[f"{name} {dtype}"] = ulps(opmint.elementwise_pow(a, b).numpy(), exact)
    a, b = np.arange(-100, 101)[:, None], np.arange(0, 12)
    exact = np.power(a.astype(np.longdouble), b)
    found = opmint.elementwise_pow(a.astype(dtype), b.astype(dtype)).numpy()
    result[f"inexact {dtype}"] = int(((found != exact) & (exact.astype(dtype) == exact)).sum())
    roots = opmint.pow(np.arange(4000, dtype=dtype) ** 2, 0.5).numpy()
    result[f"inexact {dtype}"] += int((roots != np.arange(4000)).sum())
"""


@pytest.mark.parametrize("isa", ISAS)
def test_a_power_is_within_one_ulp_and_exact_where_it_can_be(isa):
    errors = result_of(POWERS, isa)
    assert [errors.pop(f"inexact {dtype}") for dtype in ("float32", "float64")] == [0, 0]
    assert all(map(math.isfinite, errors.values())), errors
    assert max(errors.values()) <= 1, errors
