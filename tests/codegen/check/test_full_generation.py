"""The generation `full`, whose list follows from the device kernels."""

import re
import shutil

import pytest
from conftest import ROOT, YAML

from codegen.__main__ import main

SQUARE = """- op : square
  args : (Tensor x)
  output : Tensor(out)
  infer_meta : {func : UnchangedInferMeta}
  kernel : {func : square}
  dtypes : [int32, int64, float32, float64, complex64]
"""
ON_CPU = "static inline void KERNEL(square)(int64_t count, const T *x, T *out) {}\n"
ON_DEVICE = "INLINE void element_square(V x, V *out) { *out = x * x; }\n"
FLOATS = ["float16", "bfloat16", "float32", "float64"]


def full_list(path):
    rows = re.search(r"(?s)listed_full\[\] = \{(.*?)\n\};", path.read_text())
    found = re.findall(r'(?s)\{"(\w+)",(.*?)\}', rows[1]) if rows else []
    return {op: re.findall(r"\((\w+)\)", dtypes.lower()) for op, dtypes in found}


@pytest.fixture
def extend(tmp_path, capsys):
    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        options += ("--name=own", f"--impl={tmp_path}", f"--out={tmp_path}/out")
        status = main(["extend", *options, *map(str, sorted(tmp_path.glob("*.yaml")))])
        assert (status, capsys.readouterr().err) == (0, "")
        return full_list(tmp_path / "out/registry.c")

    return run


def test_a_new_op_or_dtype_joins_it_with_no_list(project):
    project.append("ops.yaml", "- {op: cube, args: (Tensor x), output: Tensor(out), ")
    project.append("ops.yaml", "formula: x * x * x, dtypes: [int8, float8_e5m2]}\n")
    assert project.generate() == 0
    listed = full_list(project.out / "xpu_lists.inc")
    assert listed["cube"] == ["int8", "float8_e5m2"]
    assert listed["gelu_triple_grad"] == FLOATS
    assert "complex128" in listed["equal"]


def test_a_selective_build_keeps_its_part(tmp_path):
    (tmp_path / "kept.yaml").write_text("where: [int8, complex64]\n")
    options = (f"--out={tmp_path}/out", f"--select={tmp_path}/kept.yaml")
    assert main(["generate", *options, *(str(ROOT / name) for name in YAML)]) == 0
    assert full_list(tmp_path / "out/xpu_lists.inc") == {"where": ["int8", "complex64"]}


def test_a_written_list_keeps_its_meaning_for_own_ops_too(project, tmp_path_factory):
    project.append("xpu_op_list.yaml", "full:\n  where: [int8]\n")
    assert project.generate() == 0
    assert full_list(project.out / "xpu_lists.inc") == {"where": ["int8"]}
    assert 'GENERATION ""' in (project.out / "xpu_full.h").read_text()

    (project.folder / "src").symlink_to(ROOT / "src")
    own, out = ROOT / "examples/own_ops", tmp_path_factory.mktemp("own")
    options = ("--name=llm", f"--root={project.folder}", f"--impl={own}", f"--out={out}")
    assert main(["extend", *options, str(own / "ops.yaml")]) == 0
    assert full_list(out / "registry.c") == {}


def test_own_formulas_and_launchers_join_it(extend, tmp_path):
    shutil.copytree(ROOT / "examples/own_ops", tmp_path, dirs_exist_ok=True)
    (tmp_path / "xpu_op_list.yaml").unlink()
    listed = extend({})
    assert [listed[op] for op in ("manual_rms_norm", "glu", "glu_double_grad")] == [FLOATS] * 3
    assert extend({"list.yaml": "full: {glu: [float32]}"}) == {"glu": ["float32"]}


@pytest.mark.parametrize(
    ("source", "written", "expected"),
    [
        (ON_DEVICE, "", ["int32", "int64", "float32", "float64"]),
        (ON_DEVICE, "complex64", ["int32", "int64", "float32", "float64", "complex64"]),
        (f"#if JOIN(DTYPE, kind) == KIND_FLOAT\n{ON_DEVICE}#endif\n", "", None),
        (f"#if FLOATS\n{ON_DEVICE}#endif\n", "float32", ["float32", "float64"]),
        (f"#if FLOATS\n#endif\n{ON_DEVICE}", "", ["int32", "int64", "float32", "float64"]),
        ("", "", None),
        (ON_DEVICE.replace("V x", "V x, V y"), "", None),
    ],
)
def test_the_dtypes_of_an_own_device_impl(extend, source, written, expected):
    files = {"ops.yaml": SQUARE, "cpu/square.h": ON_CPU, "xpu/square.cl": source}
    files |= {"list.yaml": f"kl3: {{square: [{written}]}}"} if written else {}
    assert extend(files).get("square") == expected


def test_an_own_cpu_kernel_never_gets_a_built_in_device_impl(extend):
    entry = SQUARE.replace("func : square", "func : assign")
    assert "square" in extend({"ops.yaml": entry})
    assert extend({"cpu/square.h": ON_CPU.replace("square", "assign")}) == {}
    whole = "opmint_status KERNEL(assign)(const opmint_job *job, const opmint_tensor *x, "
    assert extend({"cpu/square.h": f"static inline {whole}const opmint_tensor *out) {{}}\n"}) == {}
