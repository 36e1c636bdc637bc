"""A backend's op lists in YAML, and the project that `opmint new-backend` starts."""

import json
import sys

import pytest
from cmake_projects import build, install, succeed
from conftest import BUILD, opmint, run
from example_backend import INCLUDES

from codegen.__main__ import main

LISTS = """
v1:
  reduce_all: [bool]
  exp:
    dtypes: [float16, float32]
    accuracy:
      - {dtypes: [float32], ulps: 8, absolute: 1e-30, note: 'a "table" */ ??/'}
      - {dtypes: [float16], differs_at: [nan, Signed_Zero]}
v2:
"""
PRINTER = r"""
#include <stdio.h>
#include "chip_op_list.h"
int main(void) {
  opmint_backend b = {0};
  chip_set_op_lists(&b);
  for (size_t g = 0; g < b.generation_count; g++) {
    printf("%s", b.generations[g].name);
    for (size_t i = 0; i < b.generations[g].op_count; i++)
      printf(" %s=%d", b.generations[g].ops[i].op, (int)b.generations[g].ops[i].dtypes);
    puts("");
  }
  for (const opmint_stated_accuracy *a = b.accuracy; a < b.accuracy + b.accuracy_count; a++) {
    printf("%s %s=%d %g %g %u %s\n", a->generation, a->op, (int)a->dtypes, a->ulps, a->absolute,
           a->differs_at, a->note ? a->note : "-");
  }
  return b.op_set != 2;
}
"""


def generate(folder, text, op_set=2, *more):
    (folder / "list.yaml").write_bytes(text.encode())
    words = ["backend", "--name=chip", f"--op-set={op_set}", "--out", folder / "out", *more]
    return main([str(word) for word in (*words, folder / "list.yaml")])


def test_the_header_has_what_the_yaml_says_however_it_was_saved(tmp_path):
    untidy = "\ufeff" + LISTS.replace("float32", "Float32").replace("\n", "\r\n\r\n")
    assert generate(tmp_path, untidy) == 0
    (tmp_path / "main.c").write_text(PRINTER)
    flags = ("-std=c11", "-pedantic", "-Wall", "-Wextra", "-Werror", "-Iout", *INCLUDES)
    succeed("cc", *flags, "main.c", cwd=tmp_path)
    float16, float32 = 1 << 10, 1 << 12
    assert succeed(tmp_path / "a.out").splitlines() == [
        f"chip:v1 reduce_all=2 exp={float16 + float32}",
        "chip:v2",
        f'chip:v1 exp={float32} 8 1e-30 0 a "table" */ ??/',
        f"chip:v1 exp={float16} 0 0 5 -",
    ]


def test_every_fault_is_reported_with_its_line(tmp_path, capsys):
    rows = {
        "mul: [float32]": "unknown op 'mul'",
        "Where: [float32]": "did you mean 'where'",
        "add: [float33]": "unknown dtype 'float33'",
        "tanh: [int32]": "no CPU kernel to fall back on",
        "sum: [float32]": None,
        "reduce_sum: [int32]": "repeated op",
        "softmax: [float32]": "is from op set 2, but the backend's is 1",
        "silu_double_grad: [floats]": None,
        "exp: {dtypes: [float32], accuracy: {ulps: -1}}": "ulps must be a positive number",
        "log: {dtypes: [float32], accuracy: {ulp: 3}}": "unknown key 'ulp'",
        "sin: {dtypes: [float32], accuracy: {differs_at: nans}}": "kind of value 'nans'",
        "cos: {dtypes: [float32], accuracy: {dtypes: float16, ulps: 1}}": "not listed for float16",
        "abs: {dtypes: [float32], accuracy: [{ulps: 1}, {ulps: 2}]}": "stated twice for float32",
        "sqrt: {dtypes: [float32], accuracy: {note: rough}}": "needs ulps, absolute or differs_at",
        "relu: {accuracy: {ulps: 1}}": "lacks the key 'dtypes'",
    }
    assert generate(tmp_path, "v1:\n" + "".join(f"  {row}\n" for row in rows), 1) == 1
    errors = capsys.readouterr().err.splitlines()
    expected = [(line, said) for line, said in enumerate(rows.values(), 2) if said]
    assert len(errors) == len(expected), errors
    for error, (line, said) in zip(errors, expected, strict=True):
        assert f"list.yaml:{line}: error: " in error
        assert said in error
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_list_may_name_ops_of_the_project_s_own(tmp_path):
    keys = ("args : (Tensor x)", "output : Tensor(out)", "formula : x + x", "dtypes : [floats]")
    op = "\n  ".join(("- op : twice", *keys, "derive : 1"))
    (tmp_path / "ops.yaml").write_text(op)
    text = "v1:\n  twice_grad: [float32]\n"
    assert generate(tmp_path, text) == 1
    assert generate(tmp_path, text, 2, "--ops", tmp_path / "ops.yaml") == 0


@pytest.mark.parametrize("name", ["Chip", "my-chip", "cpu", "xpu", "../chip", "a" * 33])
def test_a_bad_name_makes_nothing(tmp_path, name):
    result = opmint("new-backend", name, cwd=tmp_path)
    assert (result.returncode, "name" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_no_file_is_replaced_and_none_is_left(tmp_path):
    (tmp_path / "kernels.c").write_text("mine")
    result = opmint("new-backend", "chip", tmp_path)
    assert (result.returncode, "kernels.c: File exists" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kernels.c": "mine"}


@pytest.mark.slow
def test_the_starter_builds_against_the_build_folder_and_follows_its_list(tmp_path):
    created = json.loads(opmint("new-backend", "chip", tmp_path / "a chip", "--json").stdout)
    assert not any(
        "starter" in (tmp_path / "a chip" / name).read_text() for name in created["files"]
    )
    built = build(tmp_path / "a chip", tmp_path / "a chip/build", "-DCMAKE_C_FLAGS=-Werror")
    dtypes = "[int32, int64, floats]"
    (tmp_path / "a chip/op_list.yaml").write_text(f"v1:\n  add: {dtypes}\n  sum: {dtypes}\n")
    succeed("cmake", "--build", built)
    plugin = built / "libchip_backend.so"
    words = ("verify", "--device", created["device"], "--plugin", plugin, "--max-elements", 0)
    report = json.loads(succeed(BUILD / "bin/opmint", *words, "--json", cwd=tmp_path))
    assert report["ops"]["add"]["native"] > 150
    assert "opmint_" not in run("nm", "-D", "--undefined-only", plugin).stdout


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_starter_builds_and_passes_against_an_installation(tmp_path):
    prefix = install(BUILD, tmp_path)
    succeed(prefix / "bin/opmint", "new-backend", "chip", cwd=tmp_path)
    python = f"-DOPMINT_PYTHON={sys.executable}"
    built = build(tmp_path / "chip", tmp_path / "chip/build", python)
    assert str(prefix) in (built / "CMakeCache.txt").read_text()
    succeed("ctest", "--test-dir", built, "--no-tests=error")
