"""opmint replay."""

import json
import math

import pytest
from conftest import BUILD, opmint, run, tensor, write_calls
from sample_calls import cast, compare

TOY = ("--plugin", BUILD / "lib/libtoy_backend.so")


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("replay absent.jsonl", 2, "cannot read absent.jsonl"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        (cast(tensor("uint64", [1], [2**64 - 1]), tensor("int64", [1], [-1])), 0, "1 passed"),
        (cast(tensor("int64", [1], [2**63 - 1]), tensor("uint64", [1], [2**63])), 1, "element 0"),
        (
            cast(tensor("float32", [3], [0.0]), tensor("float64", [3], [0.0, 0.0, -0.0])),
            1,
            "element 2",
        ),
        (
            cast(
                tensor("float32", [2], ["nan", 1]), tensor("float16", [2], ["nan", 1.01]), rtol=0.02
            ),
            0,
            "1 passed",
        ),
        (
            cast(tensor("float32", [1], [1]), tensor("float64", [1], [1.03]), rtol=0.02),
            1,
            "expects 1.03",
        ),
        (
            cast(
                tensor("int8", [2, 2], [1, 2, 3, 4], strides=[-1, 2]),
                tensor("int16", [2, 2], [1, 2, 3, 4]),
            ),
            0,
            "1 passed",
        ),
        (
            cast(tensor("bool", [2, 2], fill="causal"), tensor("int8", [2, 2], [1, 0, 1, 1])),
            0,
            "1 passed",
        ),
        (
            cast(
                tensor("float32", [3], [math.nan, math.inf, -math.inf]),
                tensor("float64", [3], ["nan", "inf", "-inf"]),
            ),
            0,
            "1 passed",
        ),
        (cast(tensor("int8", [1], [1]), tensor("complex64", [1], [[1, 2]])), 1, "expects [1, 2]"),
        (cast(tensor("int8", [2]), tensor("int8", [3])), 1, "the line expects int8 [3]"),
        (compare("float32", error=True), 1, "expects an error"),
        (compare("complex64", error=True), 0, "1 passed"),
        (compare("complex64"), 1, "no less_than kernel"),
        ({"op": "conv2d"}, 1, "1 unknown"),
        (compare("float32", extra=1), 2, "calls.jsonl:1: the line has the unknown key 'extra'"),
        (compare("float32", attrs={"axis": 1}), 2, "unknown key 'axis'"),
        (compare("float32", rtol=-1), 2, "rtol must be a number that is not negative"),
        (cast(tensor("int8", [1], [2.0]), tensor("int16", [1], [2])), 0, "1 passed"),
        (cast(tensor("int8", [1], [2.5]), tensor("int16", [1])), 2, "is no int8"),
        (cast(tensor("int8", [1], []), tensor("int16", [1])), 2, "its data is empty"),
        (cast(tensor("int8", [1], strides=[]), tensor("int16", [1])), 2, "for each dimension"),
        (cast(tensor("bool", [2], fill="true"), tensor("int8", [2], [1])), 0, "1 passed"),
        (cast(tensor("bool", [2], fill="half"), tensor("int8", [2])), 2, "random, true or causal"),
        (
            cast(tensor("int8", [3], [1], last=7, offset=3), tensor("int8", [3], [1, 1, 7])),
            0,
            "1 p",
        ),
        (cast(tensor("int8", [3], last=300), tensor("int8", [3])), 2, "x's last is no int8"),
        (cast(tensor("int8", [3], offset=-1), tensor("int8", [3])), 2, "offset must be an integer"),
        (cast(tensor("int8", [2], [4]), tensor("int8", [2], [4], in_place="x")), 0, "1 passed"),
        (cast(tensor("int8", [2]), tensor("int16", [2], in_place="x")), 2, "dtype and shape of x"),
        (cast(tensor("int8", [2]), tensor("int8", [2], in_place="y")), 2, "must name an input"),
        ({"memory": "copy", "bytes": 5, "to_offset": 2}, 0, "copy 1/1"),
        ({"memory": "move", "bytes": 5}, 2, "memory must be write, read"),
        ({"memory": "read"}, 2, "bytes must be an integer from 1"),
        (compare("float33"), 2, "unknown dtype 'float33'"),
        (cast(tensor("uint8", [1], [256]), tensor("int8", [1])), 2, "is no uint8"),
    ],
)
def test_replay_checks_what_a_line_expects(tmp_path, call, status, said):
    result = opmint("replay", write_calls(tmp_path / "calls.jsonl", call))
    assert (result.returncode, said in result.stdout + result.stderr) == (status, True), result


X = tensor("int32", [2, 2], [1, 2, 3, 4])


def sharing(shape=(2, 2), **more):
    return tensor("int32", shape, shares="x") | more


@pytest.mark.parametrize("device", ["cpu", "xpu:kl2"])
def test_an_input_may_lie_in_the_storage_of_another(tmp_path, device):
    def add(x, y, expected, **more):
        out = tensor("int32", [2, 2], expected, **more)
        return {"op": "add", "inputs": {"x": x, "y": y}, "outputs": {"out": out}}

    pair = [tensor("int32", [1], shares="x[1]", offset=1), tensor("int32", [2], [5, 6])]
    calls = write_calls(
        tmp_path / "calls",
        add(X, sharing(), [2, 4, 6, 8]),
        add(X, sharing(), [2, 4, 6, 8], in_place="x"),
        add(X, sharing(strides=[1, 2]), [2, 5, 5, 8]),
        add(X, sharing([2], offset=2), [4, 6, 6, 8]),
        add(X, sharing(strides=[-2, -1]), [5]),
        add(X | {"strides": [-2, -1]}, sharing([]), [5, 6, 7, 8]),
        {
            "op": "concat",
            "inputs": {"x": pair},
            "outputs": {"out": tensor("int32", [3], [6, 5, 6])},
        },
    )
    result = opmint("replay", calls, "--device", device)
    assert "7 passed, 0 failed" in result.stdout, result.stderr


@pytest.mark.parametrize(
    ("y", "out", "said"),
    [
        (sharing(shares="z"), {}, "must name an input with storage of its own"),
        (sharing(shares="y"), {}, "must name an input with storage of its own"),
        (sharing(shares=0), {}, "must name an input with storage of its own"),
        (sharing(data=[1]), {}, "takes no data, fill or last"),
        (sharing(offset=1), {}, "lie within it"),
        (sharing(strides=[-(2**62), 1]), {}, "lie within it"),
        (sharing(dtype="int8"), {}, "must have the dtype of x"),
        (sharing(strides=[1, 2]), {"in_place": "x"}, "must have its shape, strides and offset"),
        (sharing(), {"in_place": "y"}, "must name the input whose storage y shares"),
        (sharing(), {"shares": "x"}, "is an output, so it takes no shares"),
    ],
)
def test_storage_that_cannot_be_shared(tmp_path, y, out, said):
    outputs = {"out": tensor("int32", [2, 2], **out)}
    call = {"op": "add", "inputs": {"x": X, "y": y}, "outputs": outputs}
    result = opmint("replay", write_calls(tmp_path / "calls", call))
    assert (result.returncode, said in result.stderr) == (2, True), result.stderr


def test_replay_prints_its_timings_by_label(tmp_path):
    calls = [compare("float32", group=group, size="tiny") for group in ("first", "second")]
    result = opmint("replay", write_calls(tmp_path / "calls", *calls), "--time")
    assert result.returncode == 0
    assert all(label in result.stdout for label in ("first", "second", "tiny"))


def test_replay_reports_the_native_share_and_the_missing_lines(tmp_path):
    calls = write_calls(tmp_path / "calls", compare("float32", count=3), compare("int8"))
    result = opmint("replay", calls, "--device", "toy:v1", *TOY)
    assert "75.0% of the calls ran natively" in result.stdout
    assert "v1:\n  less_than: [int8, float32]" in result.stdout
    assert (
        opmint("replay", calls, "--device", "toy:v1", *TOY, OPMINT_FALLBACK="forbid").returncode
        == 1
    )
    listed = opmint(
        "replay", calls, "--device", "toy:v1", "--json", *TOY, XPU_BLACK_LIST="less_than"
    )
    assert json.loads(listed.stdout)["total"]["fallback"] == 2


@pytest.mark.parametrize("device", ["cpu", "xpu:kl2"])
def test_replay_times_a_call_beside_the_copy(tmp_path, device):
    calls = write_calls(tmp_path / "calls", compare("float32", group="g"))
    report = json.loads(opmint("replay", calls, "--time", "--json", "--device", device).stdout)
    (timing,) = report["timings"]
    assert timing["ratio"] == pytest.approx(timing["call_us"] / timing["copy_us"], rel=1e-3)
    assert report["hardware"] in opmint("devices").stdout


def test_a_trace_replays(tmp_path):
    trace = tmp_path / "trace.jsonl"
    assert run(BUILD / "bin/attention_mask", OPMINT_TRACE=str(trace)).returncode == 0
    calls = [json.loads(line) for line in trace.read_text().splitlines()]
    assert {"less_than", "expand", "where", "all"} < {call["op"] for call in calls}
    recorded = trace.read_text()
    assert opmint("replay", trace, OPMINT_TRACE=str(trace)).returncode == 0
    assert opmint("ops", OPMINT_TRACE=str(trace)).returncode == 0
    assert trace.read_text() == recorded

    full = {"op": "full", "attrs": {"shape": [2], "value": [-0.0, "inf"], "dtype": "complex64"}}
    opmint("replay", write_calls(tmp_path / "calls", *[full] * 11), OPMINT_TRACE=str(trace))
    (call,) = map(json.loads, trace.read_text().splitlines())
    assert (call["count"], call["attrs"]) == (11, full["attrs"])
