"""What `opmint verify` says of a backend that is wrong, and what it leaves for debugging."""

import json
import shlex

import pytest
from conftest import BUILD, run, tensor, write_calls
from example_backend import QUICKLY, build_toy, on_toy, report_on_toy
from planted_faults import COUNT, FAULTS, OPEN, at_most, before_where


def saved_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("out->rank > 4", "out->rank > -1", 1, "took none of the cases"),
        ("= OPMINT_BACKEND_VERSION", "= 7", 2, "interface version 7"),
        ("*opmint_plugin_backend", "*other", 2, "does not define opmint_plugin_backend"),
        ("return &backend;", "abort();", 2, "crashed (Aborted) while it was being loaded"),
        ("*device = state;", "abort();", 1, "crashed (Aborted) while opening the device"),
        ("ordinal > 0", "ordinal >= 0", 2, "there is one toy"),
    ],
)
def test_a_backend_that_cannot_be_tested(tmp_path, old, new, status, said):
    result = on_toy(build_toy(tmp_path, (old, new)), "verify", "less_than", *QUICKLY)
    assert (result.returncode, said in result.stderr) == (status, True), result.stderr[:2000]


def test_a_wrong_value_is_shrunk_to_itself_and_shown(tmp_path):
    plugin = build_toy(tmp_path, *FAULTS["NaN compares as less"].edits)
    report = report_on_toy(plugin, "verify", "less_than", *QUICKLY)
    (line,) = saved_lines(tmp_path / "opmint-failures.jsonl")
    assert [line["inputs"][name]["shape"] for name in "xy"] == [[1], [1]]
    values = report["failures"][0]["values"]
    assert "nan" in values["inputs"]["x"] + values["inputs"]["y"]
    assert (values["expected"], values["actual"], values["wrong"]) == (["0"], ["1"], 1)
    assert "    expected     0\n    actual       1\n" in report["stderr"]


def test_a_limit_is_found_exactly_and_the_printed_command_replays_it(tmp_path):
    plugin = build_toy(tmp_path, *at_most(1000))
    saved = tmp_path / "it's saved.jsonl"
    result = on_toy(plugin, "verify", "less_than", *QUICKLY, "--failures", saved)
    (line,) = saved_lines(saved)
    assert line["outputs"]["out"]["shape"] == [1001]
    _, *words = shlex.split(result.stderr.splitlines()[-1])
    replayed = run(BUILD / "bin/opmint", *words)
    assert replayed.returncode == 1
    assert "element 1000 of out" in replayed.stderr


def test_replay_counts_the_wrong_elements(tmp_path):
    inputs = {"x": tensor("float32", [1020], [1, 3]), "y": tensor("float32", [], [2])}
    calls = write_calls(tmp_path / "calls", {"op": "less_than", "inputs": inputs})
    (failure,) = report_on_toy(build_toy(tmp_path, *at_most(1000)), "replay", calls)["failures"]
    assert "20 of 1020 elements are wrong" in failure["cause"]
    values = failure["values"]
    assert (values["first_wrong"], values["shown_from"]) == (1000, 1000)
    assert values["inputs"] == {"x": ["1", "3"] * 4, "y": ["2"] * 8}
    assert values["expected"] == ["1", "0"] * 4


def test_a_crash_or_a_hang_fails_its_own_line_only(tmp_path):
    code = 'puts("noise"); if (count == 2) abort(); while (count == 3) pause();'
    plugin = build_toy(tmp_path, *before_where(code))
    lines = [
        {"op": "where", "inputs": {"condition": tensor("bool", [size]), "x": value, "y": value}}
        for size in (1, 2, 3, 4)
        for value in [tensor("int32", [])]
    ]
    calls = write_calls(tmp_path / "calls", *lines)
    report = report_on_toy(plugin, "replay", calls, "--timeout", "0.5")
    assert [(each["where"][-2:], each["kind"]) for each in report["failures"]] == [
        (":2", "crash"),
        (":3", "hang"),
    ]
    assert "while running the call" in report["failures"][0]["cause"]
    assert report["ops"]["where"]["native"] == 2
    assert on_toy(plugin, "replay", calls, "--in-process").returncode < 0


@pytest.mark.slow
def test_a_crash_that_an_earlier_line_caused_says_so(tmp_path):
    plugin = build_toy(tmp_path, (COUNT, COUNT + "static int calls; if (calls++) abort();"))
    line = {"op": "sum", "inputs": {"x": tensor("float32", [2])}}
    report = report_on_toy(plugin, "replay", write_calls(tmp_path / "calls", line, line))
    (failure,) = report["failures"]
    assert "it passes in a new process" in failure["cause"]


@pytest.mark.slow
def test_large_cases_that_do_not_fit_are_skipped(tmp_path):
    plugin = build_toy(tmp_path, ("malloc(bytes)", "bytes > 4000000 ? NULL : malloc(bytes)"))
    report = report_on_toy(plugin, "verify", "less_than", "--max-elements", 1_100_000)
    assert (report["status"], [each["cases"] for each in report["skipped"]]) == (0, [1])


def test_ignored_rows_are_named(tmp_path):
    rows = """{"mul", FLOAT32}, {"Where", INT32}, {"softmax", FLOAT32}, {"tanh", INT32},
              {"add", 0}, {"abs", (opmint_dtype_set)1 << 60}, {"cast", """
    plugin = build_toy(tmp_path, ('{"cast", ', rows), (".op_set = 2", ".op_set = 1"))
    report = report_on_toy(plugin, "verify", "less_than", *QUICKLY, XPU_BLACK_LIST="sum")
    assert {row["op"]: row["reason"] for row in report["ignored"]} == {
        "mul": "no op has this name; did you mean 'multiply'?",
        "Where": "no op has this name; did you mean 'where'?",
        "softmax": "it is from op set 2, which is past the backend's op_set",
        "tanh": "the CPU has no such kernel to compare it with",
        "add": "it has no dtype",
        "abs": "a bit of its set is no dtype; use OPMINT_DTYPE_BIT()",
        "sum": "XPU_BLACK_LIST keeps it off the device",
    }
    said = on_toy(plugin, "verify", "memory", *QUICKLY).stdout
    assert "did you mean 'multiply'" in said
    assert said.endswith("6 ignored in the backend's list\n")
    assert "%" not in said


@pytest.mark.slow
def test_a_plug_in_that_needs_the_library_gets_a_warning(tmp_path):
    assert report_on_toy(build_toy(tmp_path), "verify", "memory", *QUICKLY)["warnings"] == []
    edit = (OPEN, "int size(void) { return opmint_describe_dtype(1)->size; }\n" + OPEN)
    (warning,) = report_on_toy(build_toy(tmp_path, edit), "verify", "memory", *QUICKLY)["warnings"]
    assert "needs opmint_describe_dtype from the library" in warning
