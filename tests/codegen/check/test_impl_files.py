"""Impls in subfolders of cpu/, shapes/ and xpu/. tests/cmake/test_own_ops.py builds some."""

import shutil

import pytest
from conftest import ROOT, YAML

from codegen.__main__ import main

EXAMPLE = ROOT / "examples/own_ops"
ASSIGN = """static inline opmint_status KERNEL(assign)(const opmint_job *job,
    const opmint_tensor *x, const opmint_tensor *out) {}
"""
COPY = """- op : duplicate
  args : (Tensor x)
  output : Tensor(out)
  infer_meta : {func : UnchangedInferMeta}
  kernel : {func : assign}
  dtypes : [float32]
"""


def nest(folder, *names, under="norm"):
    for path in (folder / name for name in names):
        (path.parent / under).mkdir(parents=True, exist_ok=True)
        path.rename(path.parent / under / path.name)


def generated(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def own(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "own")


@pytest.fixture
def extend(own, tmp_path, capsys):
    def run():
        options = ("--name=llm", f"--impl={own}", f"--out={tmp_path}/out")
        status = main(["extend", *options, str(own / "ops.yaml"), str(own / "xpu_op_list.yaml")])
        return status, capsys.readouterr().err, generated(tmp_path / "out")

    return run


def test_a_projects_impls_are_found_in_subfolders(own, extend):
    names = (
        "cpu/manual_rms_norm.h",
        "shapes/manual_rms_norm.c",
        "xpu/manual_rms_norm.cl",
        "xpu/launchers.h",
    )
    nest(own, *names, under="a b/norm")
    status, messages, files = extend()
    assert (status, messages) == (0, "")
    assert (
        '#include "cpu/a b/norm/manual_rms_norm.h"'
        in files["cpu/kernels_own_a_b__norm__manual_rms_norm.c"]
    )
    assert '"shapes/a b/norm/manual_rms_norm.c"' in files["sources.cmake"]
    assert "opmint_infer_manual_rms_norm=llm_infer__manual_rms_norm" in files["sources.cmake"]
    assert '#include "xpu/a b/norm/launchers.h"' in files["xpu/kernels.c"]
    assert "char a_b__norm__manual_rms_norm_cl[]" in files["xpu/kernels.c"]


def test_unrelated_files_in_subfolders_change_nothing(own, extend):
    before = extend()
    for folder in ("cpu", "shapes", "xpu"):
        shutil.copytree(EXAMPLE / folder, own / folder / "zz old")
        shutil.copytree(ROOT / "src/impl" / folder, own / folder / "vendor")
    (own / "cpu/vendor/folder.h").mkdir()
    (own / "cpu/vendor/dangling.h").symlink_to("nowhere")
    (own / "cpu/vendor/loop").symlink_to("..")
    (own / "shapes/vendor/binary.c").write_bytes(b"KERNEL" + bytes(range(256)))
    (own / "xpu/vendor/including.cl").write_text('#include "more.cl"\n')
    assert extend() == before
    assert before[:2] == (0, "")


def test_a_subfolder_does_not_replace_a_built_in_kernel_and_says_so(own, extend):
    (own / "ops.yaml").write_text((own / "ops.yaml").read_text() + COPY)
    _, _, before = extend()
    (own / "cpu/copy.h").write_text(ASSIGN)
    assert "cpu/kernels_own_copy.c" in extend()[2]
    nest(own, "cpu/copy.h")
    status, messages, files = extend()
    assert (status, files) == (0, before)
    assert "norm/copy.h:1: warning: the built-in assign is used; to replace it, move" in messages


def test_a_kernel_that_two_subfolders_define_is_warned_of(own, extend):
    nest(own, "cpu/manual_rms_norm.h", under="a")
    shutil.copytree(own / "cpu/a", own / "cpu/b")
    status, messages, files = extend()
    assert (status, "cpu/kernels_own_b__manual_rms_norm.c" in files) == (0, True)
    assert f"warning: manual_rms_norm is defined at {own}/cpu/a/manual_rms_norm.h" in messages


def test_a_needed_file_cannot_define_a_rule_that_exists(own, extend):
    path = own / "shapes/manual_rms_norm.c"
    path.write_text(path.read_text() + "opmint_status opmint_infer_expand(void) {}\n")
    nest(own, "shapes/manual_rms_norm.c")
    status, messages, files = extend()
    assert (status, files) == (1, {})
    assert "error: opmint_infer_expand is defined at" in messages


@pytest.mark.parametrize(
    ("under", "expected"),
    [('a"b', "may hold only letters"), ("a", "both be called a__manual_rms_norm")],
)
def test_a_path_that_generated_code_could_not_name_is_refused(own, extend, under, expected):
    nest(own, "cpu/manual_rms_norm.h", under=under)
    (own / "cpu/a__manual_rms_norm.h").touch()
    status, messages, _ = extend()
    assert (status, expected in messages) == (1, True)


def test_built_in_impls_are_found_in_subfolders(tmp_path):
    impl = shutil.copytree(ROOT / "src/impl", tmp_path / "src/impl")
    nest(impl, "cpu/where.h", "shapes/expand.c", "xpu/where.cl", "xpu/launchers.h", under="more")
    options = (f"--root={tmp_path}", f"--out={tmp_path}/out")
    assert main(["generate", *options, *(str(ROOT / name) for name in YAML)]) == 0
    files = generated(tmp_path / "out")
    assert '#include "impl/cpu/more/where.h"' in files["cpu/kernels_more__where.c"]
    assert '#include "impl/xpu/more/launchers.h"' in files["xpu/kernels.c"]
    assert ".element.source = opmint_xpu_more__where_cl," in files["xpu/kernels.c"]
    assert "const char opmint_xpu_more__where_cl[]" in files["xpu/kernels.c"]
