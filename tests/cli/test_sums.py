"""The tolerance of a sum, shown on a backend with planted faults."""

import json

import pytest
from conftest import ROOT, opmint, run, tensor, write_calls


@pytest.fixture(scope="module")
def on_adder(tmp_path_factory):
    plugin = tmp_path_factory.mktemp("adder") / "adder.so"
    includes = (f"-I{ROOT}/include", f"-I{ROOT}/src/generated/include")
    source = ROOT / "tests/cli/summing_backend.c"
    built = run("cc", "-O1", "-shared", "-fPIC", *includes, source, "-lm", "-o", plugin)
    assert built.returncode == 0, built.stderr

    def failures(fault, *words):
        options = ("--device", "adder:v1", "--plugin", plugin, "--json")
        result = opmint(*words, *options, cwd=plugin.parent, FAULT=fault)
        report = json.loads(result.stdout)
        assert report["total"]["native"] + report["total"]["failed"] > 0
        assert result.returncode == bool(report["failures"]), result.stderr
        return report["failures"]

    return failures


def failed_kernels(failures):
    calls = (json.loads(failure["where"]) for failure in failures)
    return {(call["op"], call["inputs"]["x"]["dtype"]) for call in calls}


@pytest.mark.parametrize(
    ("fault", "dtypes"),
    [
        ("none", []),
        ("tail", ["float32", "bfloat16"]),
        ("long_tail", ["float32", "bfloat16"]),
        ("half", ["float32", "bfloat16"]),
        ("own_dtype", ["bfloat16"]),
    ],
)
def test_verify_fails_just_the_faulty_sums(on_adder, fault, dtypes):
    expected = {(op, dtype) for op in ("sum", "add_grad") for dtype in dtypes}
    assert failed_kernels(on_adder(fault, "verify", "--max-elements", 0, "--no-shrink")) == expected


@pytest.mark.parametrize(
    "x",
    [
        tensor("float32", [250_001]),
        tensor("float32", [5_000_001]),  # too large for the reference
        tensor("float32", [3_000_001], [1]),
        tensor("float32", [200_001], [1e6] + [3] * 200_000),
    ],
    ids=["random", "larger", "ones", "an outlier"],
)
def test_replay_misses_no_term_of_a_long_sum(on_adder, tmp_path, x):
    calls = write_calls(tmp_path / "calls", {"op": "sum", "inputs": {"x": x}})
    assert on_adder("none", "replay", calls) == []
    assert len(on_adder("long_tail", "replay", calls)) == 1


@pytest.mark.parametrize(
    "x",
    [
        tensor("float32", [1_000_000], [0.1]),
        tensor("float32", [1_000_000], strides=[0]),
        tensor("float32", [32], [1] + [5.9e-8] * 31),
        tensor("float32", [100_000], [0.1] * 50_000 + [-0.1] * 50_000),
        tensor("float32", [100], [3e38]),
        tensor("float32", [3], ["inf", 1, "-inf"]),
    ],
    ids=["equal", "repeated", "absorbed", "cancelling", "overflowing", "infinities"],
)
def test_sound_sums_pass_on_hard_values(on_adder, tmp_path, x):
    calls = write_calls(tmp_path / "calls", {"op": "sum", "inputs": {"x": x}})
    assert on_adder("none", "replay", calls) == []
    assert opmint("replay", calls).returncode == 0
