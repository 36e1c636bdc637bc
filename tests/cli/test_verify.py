"""opmint verify."""

import json

import pytest
from conftest import ROOT, opmint, run


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("verify", 2, "verify needs --device"),
        ("verify sum_grad --device cpu", 0, " 0 failed"),
        ("verify scale --device cpu", 0, " 0 failed"),
        ("verify tanh_grad --device cpu --composite", 0, " 0 failed"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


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


def test_verify_allows_for_terms_that_dwarf_the_inputs():
    result = opmint("verify", "divide_grad", "--device", "xpu:kl3")
    assert result.returncode == 0, result.stderr


def test_without_an_opencl_platform_queries_still_answer(tmp_path):
    none = {"OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": ""}
    assert opmint("supports", "where", "float32", "xpu:kl1", **none).returncode == 0
    result = opmint("verify", "--device", "xpu:kl1", **none)
    assert result.returncode == 2
    assert "no OpenCL platform" in result.stderr


@pytest.mark.parametrize("op", ["concat", "split", "stack_grad", "split_grad", "split_double_grad"])
def test_ops_with_lists_have_cases(op):
    result = opmint("verify", op, "--device", "cpu", "--json")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["ops"][op]["native"] >= 60
