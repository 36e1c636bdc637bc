"""A device whose arithmetic is not IEEE's is held to what it admits to, and to no less."""

import json

import pytest
from conftest import ROOT, opmint, run, tensor, write_calls

SMALLEST_NORMAL = "0x1p-126f"
SOURCE = ROOT / "tests/cli/compare/inexact_backend.c"
DEVICE = ("--device", "inexact:v1")


def backend(folder, **macros):
    flags = [f"-D{name}={value}" for name, value in macros.items()]
    flags += [f"-I{ROOT}/include", f"-I{ROOT}/src/generated/include", "-shared", "-fPIC"]
    built = run("cc", *flags, SOURCE, "-lm", "-o", folder / "b.so")
    assert built.returncode == 0, built.stderr
    return "--plugin", folder / "b.so"


def floats(data, dtype="float32", count=None):
    return tensor(dtype, [count or len(data)], data)


def call(op, out, attrs=None, **inputs):
    return {"op": op, "inputs": inputs, "attrs": attrs or {}, "outputs": {"out": out}}


def passes(*arguments):
    result = opmint(*arguments)
    assert result.returncode in (0, 1), result.stderr
    assert result.returncode == 0 or "element " in result.stderr, result.stderr
    return result.returncode == 0


@pytest.mark.parametrize(
    ("macros", "failing"),
    [
        ({}, set()),
        ({"ULPS": 2, "APPROXIMATES": 1}, set()),
        ({"FLUSH_BELOW": SMALLEST_NORMAL}, {"divide", "sqrt", "multiply"}),
        ({"FLUSH_BELOW": SMALLEST_NORMAL, "FLUSHES": 1}, set()),
        ({"ULPS": 1}, {"divide", "sqrt"}),
        ({"ULPS": 1, "FLUSHES": 1}, {"divide", "sqrt"}),
        ({"ULPS": 5, "APPROXIMATES": 1}, {"divide", "sqrt"}),
        ({"PRODUCT_ULPS": 1, "APPROXIMATES": 1, "FLUSHES": 1}, {"multiply"}),
    ],
)
def test_verify_allows_opencls_error_in_quotients_and_roots(tmp_path, macros, failing):
    plugin = backend(tmp_path, **macros)
    ops = ("divide", "sqrt", "multiply")
    options = (*DEVICE, *plugin, "--max-elements", 0, "--failures", tmp_path / "failures")
    assert {op for op in ops if not passes("verify", op, *options)} == failing


# The second is too large for the reference.
@pytest.mark.parametrize(
    "count", [2, pytest.param(2**22 + 2, marks=[pytest.mark.slow, pytest.mark.exhaustive])]
)
def test_replay_allows_it_too_but_still_checks_the_line(tmp_path, count):
    def replays(expected, **macros):
        x, y, out = (floats(data, count=count) for data in ([1, 3], [4, 2], expected))
        calls = write_calls(tmp_path / "calls.jsonl", call("divide", out, x=x, y=y))
        return passes("replay", calls, *DEVICE, *backend(tmp_path, **macros))

    assert replays([0.25, 1.5], ULPS=2, APPROXIMATES=1)
    assert not replays([0.25, 1.5], ULPS=2)
    assert not replays([0.25, 1.5], ULPS=1000, APPROXIMATES=1)
    assert not replays([0.25, 1.6], ULPS=2, APPROXIMATES=1)


def calls_with(small):
    """In each, the power of two `small` is an operand or a result."""
    wide, narrow = floats([small, 1], "float64"), floats([small, 1])
    large = 2.0**60
    return [
        call("multiply", floats([small * large]), x=floats([small]), y=floats([large])),
        call("multiply", floats([small]), x=floats([small * large]), y=floats([1 / large])),
        call("divide", floats([1]), x=floats([small]), y=floats([small])),
        call("sqrt", floats([small**0.5]), x=floats([small])),
        call("less_than", tensor("bool", [1], [1]), x=floats([0]), y=floats([small])),
        call("cast", wide, {"dtype": "float64"}, x=narrow),
        call("cast", narrow, {"dtype": "float32"}, x=wide),
    ]


@pytest.mark.parametrize(
    ("small", "macros", "allowed"),
    [
        (2.0**-130, {}, True),
        (2.0**-130, {"FLUSHES": 1}, True),
        (2.0**-130, {"FLUSH_BELOW": SMALLEST_NORMAL, "FLUSHES": 1}, True),
        (2.0**-130, {"FLUSH_BELOW": SMALLEST_NORMAL, "APPROXIMATES": 1}, False),
        (2.0**-124, {"FLUSH_BELOW": "0x1p-120f", "FLUSHES": 1}, False),
    ],
)
def test_only_subnormals_may_become_zero(tmp_path, small, macros, allowed):
    plugin = backend(tmp_path, **macros)
    for line in calls_with(small):
        calls = write_calls(tmp_path / "calls.jsonl", line)
        assert passes("replay", calls, *DEVICE, *plugin) == allowed, line


@pytest.mark.parametrize("admits", [False, True])
def test_devices_says_so(tmp_path, admits):
    plugin = backend(tmp_path, FLUSHES=int(admits), APPROXIMATES=int(admits))
    listed = json.loads(opmint("devices", "--json", *plugin).stdout)[-1]
    assert listed["flushes_subnormals"] == ["float32"] * admits
    assert listed["approximates_divide_sqrt"] == admits
    line = opmint("devices", *plugin).stdout.splitlines()[-1]
    assert ("may flush the subnormals of float32" in line) == admits
    assert ("approximates divide and sqrt" in line) == admits
