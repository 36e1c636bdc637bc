"""The opmint command."""

import json
import math

import pytest
from conftest import BUILD, ROOT, opmint, run, tensor, write_calls

TOY = ("--plugin", BUILD / "lib/libtoy_backend.so")


def cast(x, out, **more):
    return {
        "op": "cast",
        "inputs": {"x": x},
        "attrs": {"dtype": out["dtype"]},
        "outputs": {"out": out},
    } | more


def compare(dtype, **more):
    return {"op": "less_than", "inputs": {"x": tensor(dtype, [4]), "y": tensor(dtype, [])}} | more


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("supports where bfloat16", 0, "yes"),
        ("supports reduce_all BOOL xpu:kl2", 0, "yes"),
        ("supports less_than complex64", 1, "no"),
        ("supports wher int8", 2, "did you mean 'where'"),
        ("supports where flot32", 2, "did you mean 'float32'"),
        ("supports where int8 xpu:k", 2, "unknown device"),
        ("explain equal complex64 xpu:kl1", 0, "fallback: "),
        ("ops expand_v2", 0, "expand(Tensor x, IntArray shape={})"),
        ("ops", 0, "where_grad"),
        ("ops tanh_grad --json", 0, '"name": "tanh_grad"'),
        ("supports where int8 --json", 0, "true"),
        ("explain tanh_grad float16 --composite --json", 0, '"composite"'),
        ("devices --json", 0, "xpu:kl2"),
        ("", 2, "usage: opmint COMMAND"),
        ("verify", 2, "verify needs --device"),
        ("verify sum_grad --device cpu", 0, " 0 failed"),
        ("verify scale --device cpu", 0, " 0 failed"),
        ("verify tanh_grad --device cpu --composite", 0, " 0 failed"),
        ("devices", 0, "xpu:kl2:0"),
        ("ops --time", 2, "usage: opmint ops"),
        ("frobnicate", 2, "unknown command"),
        ("replay absent.jsonl", 2, "cannot read absent.jsonl"),
        ("--version", 0, "opmint 0."),
        ("--help", 0, "replay FILE"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


def test_ops_as_json_agrees_with_the_generator():
    listed = {op["name"]: op["dtypes"]["cpu"] for op in json.loads(opmint("ops", "--json").stdout)}
    checked = run(
        ROOT / ".venv/bin/python",
        "-m",
        "codegen",
        "check",
        "--json",
        "ops.yaml",
        "backward.yaml",
        cwd=ROOT,
    )
    assert listed == {entry["name"]: entry["dtypes"] for entry in json.loads(checked.stdout)}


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
        (compare("float33"), 2, "unknown dtype 'float33'"),
        (cast(tensor("uint8", [1], [256]), tensor("int8", [1])), 2, "is no uint8"),
    ],
)
def test_replay_checks_what_a_line_expects(tmp_path, call, status, said):
    result = opmint("replay", write_calls(tmp_path / "calls.jsonl", call))
    assert (result.returncode, said in result.stdout + result.stderr) == (status, True), result


def test_replay_reads_a_file_as_windows_saves_it(tmp_path):
    line = json.dumps(compare(" Float32 "))
    (tmp_path / "calls").write_bytes(f'{line}\r\n\r\n  \r\n{{"op":"conv2d"}}'.encode("utf-8-sig"))
    result = opmint("replay", tmp_path / "calls", "--skip-unknown")
    assert result.returncode == 0
    assert "1 passed, 0 failed, 1 unknown" in result.stdout


def replay_in_little_memory(path):
    capped = 'ulimit -v 262144 && ulimit -t 10 && exec "$@"'
    result = run("sh", "-c", capped, "sh", BUILD / "bin/opmint", "replay", path)
    return result.returncode, result.stdout + result.stderr


def test_replay_takes_a_line_of_16_mib_and_no_longer(tmp_path):
    line = json.dumps(compare("float32"))
    (tmp_path / "calls").write_text(line.ljust(16 << 20) + "\n")
    assert replay_in_little_memory(tmp_path / "calls")[0] == 0
    (tmp_path / "calls").write_text(line + "\n" + line.ljust((16 << 20) + 1))
    status, said = replay_in_little_memory(tmp_path / "calls")
    assert (status, "calls:2: the line is longer than 16 MiB" in said) == (2, True), said


def assign(shape, **more):
    return json.dumps({"op": "assign", "inputs": {"x": tensor("int8", shape, **more)}})


BAD_FILES = {
    "rank": (lambda: assign([1] * 17), 1, "x has rank 17, outside 0 to 16"),
    "long shape": (lambda: assign([1] * 100_000), 2, "a list of up to 16 integers"),
    "elements": (lambda: assign([2**26, 2**26 + 1]), 1, "more than 2^52 elements"),
    "span": (lambda: assign([2], strides=[2**62]), 1, "spans more than 2^47 elements"),
    "tensor memory": (lambda: assign([2**40]), 1, "cannot allocate"),
    "JSON memory": (lambda: "[" + "[]," * 5_000_000 + "0]", 2, "out of memory"),
    "nesting": (lambda: "[" * 1_000_000, 2, "maximum parsing depth"),
    "UTF-16": (lambda: assign([1]).encode("utf-16").decode("latin-1"), 2, "save it as UTF-8"),
    "CR": (lambda: assign([1]) + "\r" + assign([1]), 2, "the lines end in CR alone"),
    "twice": (lambda: '{"op": "all", "op": "any"}', 2, "duplicate object key"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_replay_refuses_a_bad_file_in_little_memory(tmp_path, name):
    text, status, words = BAD_FILES[name]
    (tmp_path / "calls").write_bytes(text().encode("latin-1"))
    code, said = replay_in_little_memory(tmp_path / "calls")
    assert (code, words in said) == (status, True), said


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


def build_toy(folder, old, new):
    source = (ROOT / "examples/backend/toy_backend.c").read_text()
    assert old in source
    (folder / "toy.c").write_text(source.replace(old, new))
    includes = (f"-I{ROOT}/include", f"-I{ROOT}/src/generated/include")
    assert (
        run("cc", "-shared", "-fPIC", *includes, "toy.c", "-o", "toy.so", cwd=folder).returncode
        == 0
    )
    return folder / "toy.so"


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("= x < y", "= !(x >= y)", 1, "the baseline cpu path gives"),
        ("index), 4);", "index), 8);", 1, "were overwritten"),
        ("rank > 4", "rank > -1", 1, "took none of the cases"),
        ("= OPMINT_BACKEND_VERSION", "= 7", 2, "interface version 7"),
        ("*opmint_plugin_backend", "*other", 2, "does not define opmint_plugin_backend"),
    ],
)
def test_verify_finds_a_faulty_backend(tmp_path, old, new, status, said):
    result = opmint("verify", "--device", "toy:v1", "--plugin", build_toy(tmp_path, old, new))
    assert (result.returncode, said in result.stderr) == (status, True), result.stderr[:2000]


def test_an_integer_in_quotes_is_exact(tmp_path):
    def assign(expected):
        x, out = tensor("int64", [], ["-9007199254740993"]), tensor("int64", [], [expected])
        call = {"op": "assign", "inputs": {"x": x}, "outputs": {"out": out}}
        return opmint("replay", write_calls(tmp_path / "calls.jsonl", call)).returncode

    assert (assign(-9007199254740993), assign(-9007199254740992)) == (0, 1)


def test_verify_allows_for_terms_that_dwarf_the_inputs():
    result = opmint("verify", "divide_grad", "--device", "xpu:kl3")
    assert result.returncode == 0, result.stderr


def test_without_an_opencl_platform_queries_still_answer(tmp_path):
    none = {"OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": ""}
    assert opmint("supports", "where", "float32", "xpu:kl1", **none).returncode == 0
    result = opmint("verify", "--device", "xpu:kl1", **none)
    assert result.returncode == 2
    assert "no OpenCL platform" in result.stderr


@pytest.mark.parametrize(
    "name", ["OPMINT_ISA", "OPMINT_NUM_THREADS", "OPMINT_FALLBACK", "OPMINT_TRACE"]
)
def test_a_bad_environment_variable_is_refused(name):
    result = opmint("replay", "/dev/null", **{name: "/no/such"})
    assert result.returncode == 2
    assert "/no/such" in result.stderr
