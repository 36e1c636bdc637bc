"""Out-of-tree ops: examples/own_ops against an installed opmint, and what must be refused."""

import json
import re
import shutil
import sys

import pytest
from cmake_projects import build, install, succeed
from conftest import BUILD, ROOT, run, tensor, write_calls

from codegen.__main__ import main

HEAD = "cmake_minimum_required(VERSION 3.22)\nproject(app C)\nfind_package(opmint REQUIRED)\n"
LEAKY = """
- op : relu
  args : (Tensor x)
  output : Tensor(out)
  formula : maximum(x, x / 4)
  dtypes : [float32]
"""
TOTAL = """
- op : total
  legacy_name : grand_total
  args : (Tensor x)
  output : Tensor(out)
  invoke : sum(x)
- op : stretch
  args : (Tensor x, IntArray shape={})
  output : Tensor(out)
  infer_meta :
    func : ExpandInferMeta
  kernel :
    func : assign
    param : [x]
  dtypes : [float32]
"""
REPEAT = """
- op : repeat
  args : (Tensor x)
  output : Tensor(out)
  infer_meta :
    func : ExpandInferMeta
  kernel :
    func : assign
  dtypes : [float32]
"""
REPEAT_RULE = """#include "shape_rules.h"
opmint_status opmint_infer_expand(const opmint_job *job, const opmint_tensor *x,
                                  opmint_tensor *out) {
  (void)job;
  out->rank = x->rank + 1;
  out->shape[0] = ROWS;
  return OPMINT_OK;
}
"""
OWN_ASSIGN = """
static inline opmint_status launch_assign(const xpu_job *job, const opmint_tensor *x,
                                          const opmint_tensor *out) {
  return job->services->copy(job, x, out);
}
"""
PRINT_ROWS = r"""
#include <a/ops.h>
#include <b/ops.h>
#include <stdio.h>
int main(void) {
  opmint_tensor x = opmint_tensor_view(&(float){1}, OPMINT_FLOAT32, 0, NULL);
  for (int i = 0; i < 2; i++) {
    opmint_context *context;
    opmint_tensor out = {0};
    if (opmint_context_create(NULL, &context) ||
        opmint_attach_ops(context, i ? &b_table : &a_table) ||
        (i ? b_repeat : a_repeat)(context, &x, &out)) return 1;
    printf("%d\n", (int)out.shape[0]);
  }
}
"""


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(BUILD, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="module")
def example(tmp_path_factory, prefix):
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(ROOT / "examples/own_ops", folder / "own ops [v2]")
    return build_against(prefix, source)


def build_against(prefix, source):
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DOPMINT_PYTHON={sys.executable}")
    return build(source, source / "build", *options, "-DOPMINT_WERROR=ON")


@pytest.fixture
def command(prefix, example):
    def with_the_example(*words, **environment):
        return run(prefix / "bin/opmint", "--plugin", example / "libllm.so", *words, **environment)

    return with_the_example


def manual_rms_norm(dtype="float32"):
    """Rows whose root mean squares are 3 and 2, and the same many times over, for the threads."""
    inputs = {
        "x": tensor(dtype, [20000, 2, 4], [1, -1, 3, -5, 2, 2, -2, 2]),
        "weight": tensor(dtype, [4], [3, 6, 2, 3]),
    }
    outputs = {"out": tensor(dtype, [20000, 2, 4], [1, -2, 2, -5, 3, 6, -2, 3])}
    return {"op": "manual_rms_norm", "inputs": inputs, "outputs": outputs, "rtol": 2e-6}


def routes(result, op):
    assert result.returncode == 0, result.stdout + result.stderr
    counts = json.loads(result.stdout)["ops"][op]
    return [route for route in ("native", "composite", "fallback") if counts.get(route)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "expected"),
    [
        ("cpu", ["native"] * 4),
        ("xpu:kl1", ["fallback", "fallback", "composite", "fallback"]),
        ("xpu:kl2", ["fallback", "fallback", "composite", "native"]),
        ("xpu:kl3", ["native"] * 4),
        ("xpu:full", ["native"] * 4),
    ],
)
def test_the_example_checks_its_own_values_on_every_route(example, device, expected):
    lines = succeed(example / "own_ops", device).splitlines()
    assert [line.split()[1] for line in lines] == expected


@pytest.mark.slow
@pytest.mark.parametrize("isa", ["baseline", "avx2"])
def test_manual_rms_norm_in_each_dtype_and_instruction_set(command, tmp_path, isa):
    calls = [manual_rms_norm(dtype) for dtype in ("float16", "bfloat16", "float32", "float64")]
    path = write_calls(tmp_path / "calls.jsonl", *calls)
    replayed = command("replay", path, "--json", OPMINT_ISA=isa, OPMINT_NUM_THREADS="3")
    assert routes(replayed, "manual_rms_norm") == ["native"]


@pytest.mark.slow
def test_the_black_list_fallback_and_the_trace_know_the_ops(command, tmp_path):
    path = write_calls(tmp_path / "calls.jsonl", manual_rms_norm())
    replay = ("replay", path, "--json", "--device", "xpu:kl2")
    trace = tmp_path / "trace.jsonl"
    assert routes(command(*replay, OPMINT_TRACE=str(trace)), "manual_rms_norm") == ["native"]
    assert json.loads(trace.read_text())["op"] == "manual_rms_norm"
    kept_off = command(*replay, XPU_BLACK_LIST="manual_rms_norm")
    assert routes(kept_off, "manual_rms_norm") == ["fallback"]
    assert "XPU_BLACK_LIST keeps it off" in kept_off.stderr
    assert "no op" not in kept_off.stderr
    assert (
        command(*replay, XPU_BLACK_LIST="manual_rms_norm", OPMINT_FALLBACK="forbid").returncode == 1
    )


@pytest.mark.slow
def test_queries_and_conformance_cases(command):
    names = [op["name"] for op in json.loads(command("ops", "--json").stdout)]
    assert names == sorted(names)
    assert {"manual_rms_norm", "glu_double_grad", "where"} <= set(names)
    assert command("supports", "manual_rms_norm", "bfloat16", "xpu:kl3").returncode == 0
    assert command("supports", "manual_rms_norm", "bfloat16", "xpu:kl2").returncode == 1
    assert command("verify", "--device", "xpu:kl2", "manual_rms_norm").returncode == 0
    assert command("verify", "--device", "cpu", "gemma_rms_norm_double_grad").returncode == 0


@pytest.mark.slow
def test_python_calls_the_plug_in(example):
    script = f"""
import numpy as np, opmint
opmint.load_plugin({str(example / "libllm.so")!r})
x = np.random.default_rng(0).normal(size=(70, 33)).T[::-1]
weight = np.linspace(1, 2, 70)
expected = x / np.sqrt((x * x).mean(-1, keepdims=True) + 0.5) * weight
normed = opmint.call("manual_rms_norm", x, weight, epsilon=0.5)
np.testing.assert_allclose(normed.numpy(), expected)
normed = opmint.call("gemma_rms_norm", x.T, weight[:, None] - 1, epsilon=0.5, axis=0)
np.testing.assert_allclose(normed.numpy().T, expected)
np.testing.assert_allclose(opmint.call("glu", x, weight).numpy(), weight / (1 + np.exp(-x)))
try:
    opmint.call("manual_rms_norm", x, weight[1:])
except opmint.ArgumentError as error:
    print(error)
"""
    printed = succeed(sys.executable, "-c", script, PYTHONPATH=str(BUILD / "python"))
    assert printed.startswith("manual_rms_norm: weight has shape [69]")


@pytest.mark.slow
def test_built_in_ops_impls_and_shape_rules_can_be_reused(command, prefix, tmp_path):
    (tmp_path / "total.yaml").write_text(TOTAL)
    (tmp_path / "lists.yaml").write_text("kl1:\n  stretch: [float32]\n")
    lines = "opmint_add_ops(reusing SHARED YAML total.yaml lists.yaml)\n"
    (tmp_path / "CMakeLists.txt").write_text(HEAD + lines)
    plugin = build_against(prefix, tmp_path) / "libreusing.so"
    x = {"x": tensor("float32", [2], [1, 2])}
    path = write_calls(
        tmp_path / "calls.jsonl",
        {"op": "grand_total", "inputs": x, "outputs": {"out": tensor("float32", [], [3])}},
        {
            "op": "stretch",
            "inputs": x,
            "attrs": {"shape": [2, 2]},
            "outputs": {"out": tensor("float32", [2, 2], [1, 2])},
        },
    )
    for device in ("cpu", "xpu:kl1"):
        replay = ("replay", path, "--json", "--device", device)
        assert routes(command("--plugin", plugin, *replay), "stretch") == ["native"]
    trace = tmp_path / "trace.jsonl"
    command("--plugin", plugin, "replay", path, OPMINT_TRACE=str(trace))
    needs = [json.loads(line)["needs"] for line in trace.read_text().splitlines()]
    assert needs == [{"sum": ["float32"]}, {}]
    assert command("--plugin", plugin, "replay", trace).returncode == 0


@pytest.mark.slow
def test_tables_keep_their_shape_rules_and_launchers_apart(prefix, tmp_path):
    """Both have the names of built-in ones, too."""
    lines = "add_executable(m main.c)\n"
    for name, rows in (("a", 1), ("b", 2)):
        write_files(
            tmp_path / name,
            {
                "ops.yaml": REPEAT,
                "lists.yaml": "kl1:\n  repeat: [float32]\n",
                "shapes/rule.c": REPEAT_RULE.replace("ROWS", str(rows)),
                "xpu/launchers.h": OWN_ASSIGN,
            },
        )
        lines += f"opmint_add_ops({name} YAML {name}/ops.yaml {name}/lists.yaml IMPL {name})\n"
    lines += "target_link_libraries(m PRIVATE a b)\n"
    write_files(tmp_path, {"CMakeLists.txt": HEAD + lines, "main.c": PRINT_ROWS})
    assert succeed(build_against(prefix, tmp_path) / "m") == "1\n2\n"


@pytest.mark.slow
def test_the_example_with_its_impls_in_subfolders(prefix, example, tmp_path):
    source = shutil.copytree(ROOT / "examples/own_ops", tmp_path / "nested")
    for name in (
        "cpu/manual_rms_norm.h",
        "shapes/manual_rms_norm.c",
        "xpu/manual_rms_norm.cl",
        "xpu/launchers.h",
    ):
        text = (
            (source / name).read_text().replace("manual_rms_norm_cl", "my_norm__manual_rms_norm_cl")
        )
        (source / name).unlink()
        write_files(source, {name.replace("/", "/my norm/"): text})
    write_files(source, {"shapes/my norm/unrelated.c": "#error it is not compiled\n"})
    (source / "cpu/my norm/dangling.h").symlink_to("nowhere")
    built = build_against(prefix, source)
    for device in ((), ("xpu:kl2",)):
        assert succeed(built / "own_ops", *device) == succeed(example / "own_ops", *device)
    (source / "cpu/my norm").rename(source / "cpu/moved")
    succeed("cmake", "--build", built)
    assert (built / "llm_generated/cpu/kernels_own_moved__manual_rms_norm.c").exists()


@pytest.mark.slow
def test_a_plug_in_built_against_other_headers_is_refused(prefix, tmp_path):
    other = shutil.copytree(prefix, tmp_path / "other", symlinks=True)
    header = other / "share/opmint/src/runtime/registry/job.h"
    header.write_text(header.read_text().replace("opmint_job {", "opmint_job { int first;"))
    (tmp_path / "total.yaml").write_text(TOTAL)
    (tmp_path / "CMakeLists.txt").write_text(f"{HEAD}opmint_add_ops(old SHARED YAML total.yaml)\n")
    plugin = build_against(other, tmp_path) / "libold.so"
    refused = run(prefix / "bin/opmint", "--plugin", plugin, "ops")
    assert refused.returncode == 2
    assert "old was built against other kernel headers" in refused.stderr


@pytest.mark.slow
def test_the_example_beside_a_selective_subdirectory(example, tmp_path):
    """The trace names ops that are not built in, and must keep the kernels that they use."""
    trace = tmp_path / "trace.jsonl"
    succeed(example / "own_ops", OPMINT_TRACE=str(trace))
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.22)\nproject(app C)\nset(OPMINT_SELECT trace.jsonl)\n"
        f'add_subdirectory("{ROOT}" opmint)\nadd_subdirectory("{ROOT}/examples/own_ops" own)\n'
    )
    options = ("-DOPMINT_AVX2=OFF", f"-DOPMINT_PYTHON={sys.executable}")
    program = build(tmp_path, tmp_path / "build", *options) / "own/own_ops"
    assert succeed(program) == succeed(example / "own_ops")
    for device in ("xpu:kl2", "xpu:kl3"):
        assert succeed(program, device) == succeed(example / "own_ops", device)


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (LEAKY.replace("relu", "reduce_sum"), ["--override=reduce_sum"], ["call yours sum"]),
        (LEAKY.replace("x)\n  o", "x, int n)\n  o"), ["--override=relu"], ["must take and give"]),
        (TOTAL, ["--override=totl"], ["OVERRIDE: unknown op 'totl'; did you mean 'total'?"]),
        (LEAKY.replace("relu", "table"), [], ["collides"]),
        (TOTAL.replace("func : assign", "func : absent"), [], ["impl/cpu/ must define"]),
        ("", [], ["define no op"]),
    ],
)
def test_faults_in_the_ops(tmp_path, capsys, text, options, expected):
    (tmp_path / "mine.yaml").write_text(text)
    assert extend(tmp_path, *options, tmp_path / "mine.yaml") == 1
    errors = capsys.readouterr().err
    assert all(part in errors for part in expected), errors
    assert not (tmp_path / "out").exists()


def test_faults_in_the_lists(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text(TOTAL)
    (tmp_path / "lists.yaml").write_text("kl1:\n  where: [bool]\n  total: [float32]\nkl9:\n")
    assert extend(tmp_path, tmp_path / "mine.yaml", tmp_path / "lists.yaml") == 1
    errors = capsys.readouterr().err
    assert "lists.yaml:2: error: where is built in" in errors
    assert "lists.yaml:3: error: total runs wherever sum does" in errors
    assert "lists.yaml:4: error: unknown generation 'kl9'" in errors


def test_impls_that_would_be_passed_over_in_silence_are_warned_of(tmp_path, capsys):
    kernel = (ROOT / "src/impl/cpu/copy.h").read_text()
    write_files(
        tmp_path,
        {
            "mine.yaml": TOTAL,
            "lists.yaml": "kl1:\n  stretch: [float32]\n",
            "impl/cpu/mine.h": kernel,
            "impl/cpu/mine_old.h": kernel,
            "impl/xpu/mine.cl": '\n#include "more.cl"\n',
        },
    )
    assert extend(tmp_path, tmp_path / "mine.yaml", tmp_path / "lists.yaml") == 0
    said = capsys.readouterr().err
    assert re.search(r"mine_old.h:\d+: warning: assign is defined at \S+/mine.h:\d+ too", said)
    assert re.search(r"lists.yaml:2: warning: .* lacks launch_assign, so it falls back", said)
    assert "mine.cl:2: warning: a device sees only this file's own text" in said
    assert "launch_assign" not in (tmp_path / "out/xpu/kernels.c").read_text()


def extend(folder, *arguments):
    options = ("--name=mine", f"--impl={folder}/impl", f"--out={folder}/out")
    return main(["extend", *options, *map(str, arguments)])
