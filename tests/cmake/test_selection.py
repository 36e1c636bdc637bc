"""Selective builds: what a selection keeps, and programs that are linked to one."""

import json
import re
import sys

import pytest
from cmake_projects import build, code_block, install, succeed
from conftest import BUILD, ROOT, YAML, opmint, run, tensor, write_calls

from codegen.check import requests
from codegen.check.checker import check
from codegen.lower import selection
from codegen.model.diagnostics import Diagnostics
from codegen.read.impls import ImplIndex
from codegen.read.load import load

SIZE_LIMIT = 32_000
EXCLUDED = r"""
#include <opmint/opmint.h>
#include <stdio.h>
int main(void) {
  double zero = 0;
  opmint_tensor mask = opmint_tensor_view(&zero, OPMINT_BOOL, 0, NULL), out = {0};
  opmint_tensor x = opmint_tensor_view(&zero, OPMINT_FLOAT64, 0, NULL);
  opmint_context *context;
  if (opmint_context_create(NULL, &context)) return puts(opmint_last_error()), 0;
  if (opmint_where(context, &mask, &x, &x, &out) == OPMINT_NO_KERNEL) puts(opmint_last_error());
  if (opmint_tanh(context, &x, &out) == OPMINT_NO_KERNEL) puts(opmint_last_error());
}
"""


@pytest.fixture(scope="module")
def checked():
    diagnostics = Diagnostics()
    return check(
        load([ROOT / name for name in YAML], diagnostics),
        ImplIndex(ROOT),
        diagnostics,
        complete=True,
    )


@pytest.fixture
def select(checked, tmp_path):
    """Gives the kept dtypes by op, the convertible ones, and the messages."""

    def from_text(text, name="selection"):
        path, diagnostics = tmp_path / name, Diagnostics()
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        chosen = selection.select(checked, requests.read(checked, [path], diagnostics))
        ops = chosen.kept.registry.ops.values()
        kept = {op.name: {dtype.name for dtype in op.dtypes} for op in ops if op.dtypes}
        return kept, {dtype.name for dtype in chosen.convertible}, "\n".join(map(str, diagnostics))

    return from_text


def call(op, attrs=None, **dtypes):
    inputs = {name: tensor(dtype, [2]) for name, dtype in dtypes.items()}
    return json.dumps({"op": op, "inputs": inputs, "attrs": attrs or {}}) + "\n"


WHERE = call("where", condition="bool", x="float32", y="float32")


@pytest.mark.parametrize(
    "text",
    [
        "where: [float32]",
        "- where: [ Float32 ]\r\n",
        "- op : where\n  dtypes : [float32]\n",
        WHERE,
        ("\n" + WHERE.replace("float32", "FLOAT32") * 2).replace("\n", "\r\n").encode("utf-8-sig"),
        WHERE + '{"op": "tanh", "inputs": {}, "error": true}',
    ],
)
def test_each_spelling_keeps_one_kernel_and_no_conversion(select, text):
    assert select(text) == ({"where": {"float32"}}, set(), "")


def test_an_op_alone_or_with_a_group_keeps_the_dtypes_that_it_has(select):
    kept, _, messages = select("- logical_not\n- isnan: [all]\n")
    assert (kept["logical_not"], messages) == ({"bool"}, "")
    assert kept["isnan"] == {"float16", "bfloat16", "float32", "float64"}


def test_an_invoke_keeps_its_target(select):
    assert select(call("reduce_all", x="int8"))[0] == {"all_raw": {"int8"}}


def test_a_call_of_an_own_op_keeps_what_it_needs(select):
    traced = json.loads(call("relu", z="float32")) | {"needs": {"add": ["float32"]}}
    kept, _, messages = select(json.dumps(traced))
    assert (kept, messages) == ({"add": {"float32"}}, "")


def test_a_cast_keeps_both_dtypes_and_a_sum_what_it_adds_up_in(select):
    assert select(call("cast", {"dtype": "int8"}, x="float16"))[0] == {"cast": {"int8", "float16"}}
    kept, convertible, _ = select(call("sum", {"dtype": "bfloat16"}, x="int8"))
    assert kept == {"sum": {"int8"}}
    assert convertible == {"bool", "int8", "int64", "bfloat16", "float32"}


def test_a_formula_keeps_the_primitives_and_casts_of_its_composite(select):
    assert select("silu: [float16]")[0] == {
        "silu": {"float16"},
        "maximum": {"float32"},
        "sigmoid": {"float32"},
        "multiply": {"float32"},
        "cast": {"float16", "float32"},
    }


def test_a_row_op_keeps_its_reductions_and_what_its_labels_need(select):
    kept, convertible, _ = select(call("cross_entropy", logits="bfloat16", label="int32"))
    assert kept["cross_entropy"] == {"bfloat16"}
    assert kept["max"] == kept["sum"] == {"float32"}
    assert "int64" in kept["equal"]
    assert {"int32", "int64", "bfloat16", "float32"} <= kept["cast"] & convertible


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("wher: [float32]", ":1: error: unknown op 'wher'; did you mean 'where'?"),
        ("\ntanh: [int8]", ":2: error: tanh lacks int8"),
        ("tanh: [ints]", ":1: error: tanh lacks int8"),
        ("where: [flaot32]", ":1: error: unknown dtype"),
        ("\n", ":1: error: the selection names no op"),
        (WHERE + '{"op": "where"', ":2: error: the line is not JSON"),
        (WHERE + "[1]", ":2: error: a call must be an object"),
        ('{"op": "tanh", "inputs": {"x": 3}}', ":1: error: x must be an object"),
        ('{"op": "tanh"}', ":1: error: the call lacks x"),
        (call("tanh", x="int8"), ":1: warning: tanh has no kernel for int8"),
        (call("wher", x="float32"), ":1: warning: unknown op 'wher'; did you mean 'where'?"),
        (f"[{WHERE}]", ":1: error: this is a list of calls"),
        ('{"op": "mine", "needs": {"tanh": 3}}', ":1: error: needs must give tanh a list"),
        (call("my_norm", x="float32"), ":1: warning: unknown op 'my_norm'"),
    ],
)
def test_faults(select, text, expected):
    assert expected in select(text)[2]


def build_selection(folder, files, *options):
    chosen = "-DOPMINT_SELECT=" + ";".join(map(str, files))
    options += (f"-DOPMINT_PYTHON={sys.executable}", "-DOPMINT_WERROR=ON", "-DOPMINT_AVX2=OFF")
    stamp = (ROOT / "src/generated/stamp").stat().st_mtime_ns
    built = build(ROOT, folder / "build", chosen, *options)
    assert (ROOT / "src/generated/stamp").stat().st_mtime_ns == stamp
    return built


@pytest.mark.slow
def test_the_demo_runs_in_a_build_of_its_own_traces(tmp_path):
    traces = {name: tmp_path / f"{name}.jsonl" for name in ("attention_mask", "derivatives")}
    for name, trace in traces.items():
        succeed(BUILD / "bin" / name, OPMINT_TRACE=str(trace))
    summed = {"op": "sum", "inputs": {"x": tensor("float32", [2], [1, 2])}}
    programs = (
        build_selection(tmp_path, [*traces.values(), write_calls(tmp_path / "s", summed)]) / "bin"
    )

    for program, *device in (["attention_mask"], ["attention_mask", "xpu:kl3"], ["derivatives"]):
        full = succeed(BUILD / "bin" / program, *device, OPMINT_ISA="baseline")
        assert succeed(programs / program, *device) == full
    assert "falls back" in succeed(programs / "attention_mask", "xpu:kl2")
    for trace in traces.values():
        for device in ("cpu", "xpu:kl3"):
            replay = ("replay", trace, "--device", device, "--json")
            expected = json.loads(opmint(*replay).stdout)["ops"]
            assert json.loads(succeed(programs / "opmint", *replay))["ops"] == expected

    for device in ("cpu", "xpu:kl3"):
        explained = succeed(programs / "opmint", "explain", "where", "int32", device)
        assert explained.startswith("none: this build excluded where for int32")
    unlisted = succeed(programs / "opmint", "explain", "tanh_triple_grad", "float64", "xpu:kl1")
    assert "add the dtype to its row" in unlisted
    for device in ("cpu", "xpu:kl3"):
        explained = succeed(programs / "opmint", "explain", "cos", "int32", device)
        assert "(registered: nothing; this build's OPMINT_SELECT left out float16, " in explained
    widened = write_calls(tmp_path / "widened.jsonl", summed | {"attrs": {"dtype": "complex64"}})
    refused = run(programs / "opmint", "replay", widened)
    assert refused.returncode == 1
    assert "this build excluded the conversions for complex64" in refused.stdout + refused.stderr


@pytest.mark.slow
def test_row_ops_run_on_each_route_in_a_build_of_only_their_calls(tmp_path):
    x, row = tensor("float16", [2, 2], [0, 0, 3, 3]), tensor("float16", [2], [1, 2])
    calls = [
        ("softmax", {"x": x}, {"out": tensor("float16", [2, 2], [0.5])}),
        ("layer_norm", {"x": x}, {"mean": tensor("float32", [2], [0, 3])}),
        ("mean_grad", {"x": x, "out_grad": row | {"shape": []}}, {"x_grad": x | {"data": [0.25]}}),
        (
            "cross_entropy_grad",
            {"logits": x, "label": tensor("int32", [2], [1, -100]), "loss_grad": row},
            {"logits_grad": x | {"data": [0.5, -0.5, 0, 0]}},
        ),
    ]
    lines = (dict(zip(("op", "inputs", "outputs"), each, strict=True)) for each in calls)
    path = write_calls(tmp_path / "rows.jsonl", *lines)
    command = build_selection(tmp_path, [path], "-DBUILD_TESTING=OFF") / "bin/opmint"
    for route, *options in (
        ["native"],
        ["composite", "--composite"],
        ["native", "--device=xpu:full"],
    ):
        counts = json.loads(succeed(command, "replay", path, "--json", *options))["ops"]
        assert [counts[op][route] for op, _, _ in calls] == [1] * len(calls)
    assert run(command, "supports", "rms_norm", "float16").returncode == 1


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    """Links a program, by hand, to the smallest build that has float32 `where`."""
    folder = tmp_path_factory.mktemp("smallest")
    (folder / "where.yaml").write_text("where: [float32]\n")
    options = ("-DOPMINT_OPENMP=OFF", "-DOPMINT_COMMAND=OFF", "-DBUILD_TESTING=OFF")
    prefix = install(build_selection(folder, [folder / "where.yaml"], *options), folder)
    library = next(prefix.rglob("libopmint.a"))

    def program(name, source, *flags):
        (folder / f"{name}.c").write_text(source)
        flags += ("-O2", "-s", "-Wl,--gc-sections", f"-I{prefix}/include")
        succeed("cc", *flags, f"{name}.c", library, "-o", name, cwd=folder)
        return folder / name

    return program


@pytest.mark.slow
def test_a_static_where_program_stays_small(link):
    where, empty = link("where", code_block("c")), link("empty", "int main(void) { return 0; }")
    assert succeed(where) == "1 -9 3\n"
    assert where.stat().st_size - empty.stat().st_size <= SIZE_LIMIT


@pytest.mark.slow
def test_what_is_left_out_says_so(link, tmp_path):
    program = link("excluded", EXCLUDED)
    said = re.findall(r"this build excluded (\w+) for float64", succeed(program))
    assert said == ["where", "tanh"]
    trace = tmp_path / "trace.jsonl"
    assert "this build excluded tracing" in succeed(program, OPMINT_TRACE=str(trace))
    succeed(link("traced", code_block("c"), "-u", "opmint_open_trace"), OPMINT_TRACE=str(trace))
    assert json.loads(trace.read_text())["op"] == "where"
