"""opmint verify."""

import json

import pytest
from conftest import BUILD, opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("verify", 2, "verify needs --device"),
        ("verify --device cpu --timeout 0", 2, "--timeout is '0'"),
        ("verify --device cpu --max-elements 1e6", 2, "--max-elements is '1e6'"),
        ("verify memory --device cpu", 1, "no backend to verify"),
        ("verify memory --device xpu:kl1 --max-elements 0", 0, "copy 18/18"),
        ("verify sum_grad --device cpu", 0, " 0 failed"),
        ("verify scale --device cpu", 0, " 0 failed"),
        ("verify tanh_grad --device cpu --composite", 0, " 0 failed"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("op", "black_list", "said"),
    [
        ("multiply", "", "the op list of toy:v1 lacks multiply\n"),
        ("sum", "sum", "lists sum, but XPU_BLACK_LIST keeps it off"),
    ],
)
def test_it_says_why_an_op_has_no_cases(op, black_list, said):
    toy = ("--device", "toy:v1", "--plugin", BUILD / "lib/libtoy_backend.so")
    result = opmint("verify", op, *toy, XPU_BLACK_LIST=black_list)
    assert (result.returncode, said in result.stderr) == (1, True), result.stderr
    assert ("lacks" in result.stderr) == (not black_list)


@pytest.mark.slow
@pytest.mark.exhaustive
def test_verify_allows_for_terms_that_dwarf_the_inputs():
    result = opmint("verify", "divide_grad", "--device", "xpu:kl3", "--max-elements", 0)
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
