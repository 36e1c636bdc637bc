"""Op sets, and projects that were written before a built-in op took their names."""

import re
import shutil

import pytest
from conftest import ROOT, YAML, Project, tensor, write_calls

from codegen.__main__ import main
from codegen.read.op_entry import OP_SET

FORMULA = """
- op : twice
  args : (Tensor x)
  output : Tensor(out)
  formula : x + x
  dtypes : [float32]
  derive : 2
"""
HANDWRITTEN = """
- op : shift
  args : (Tensor {x})
  output : Tensor(out)
  infer_meta :
    func : ShiftInferMeta
  kernel :
    func : shift
  dtypes : [float32]
"""
INVOKE = """
- op : doubled
  args : (Tensor x)
  output : Tensor(out)
  invoke : twice(x)
"""
TENSORS = "*job, const opmint_tensor *x, const opmint_tensor *out) {}\n"
IMPLS = {
    "cpu/moves/shift.h": f"static inline opmint_status KERNEL(shift)(const opmint_job {TENSORS}",
    "xpu/moves/launchers.h": f"static inline opmint_status launch_shift(const xpu_job {TENSORS}",
    "shapes/moves/shift.c": "opmint_status opmint_infer_shift(const opmint_job *job, "
    "const opmint_tensor *x, opmint_tensor *out) {}\n",
}


def write_impls(folder, subfolder="moves/"):
    for name, text in IMPLS.items():
        path = folder / name.replace("moves/", subfolder)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """An opmint that has gained the ops twice and shift."""
    root = Project(tmp_path_factory.mktemp("later"))
    shutil.copytree(ROOT / "src/impl", root.folder / "src/impl")
    write_impls(root.folder / "src/impl")
    root.append("ops.yaml", f"{FORMULA}  since : 2\n{HANDWRITTEN.format(x='x')}  since : 2\n")
    return root


def extend(later, folder, text, *options):
    (folder / "ops.yaml").write_text(text)
    (folder / "lists.yaml").write_text(f"kl1:\n  {text.split()[3]}: [float32]\n")
    files = [str(folder / name) for name in ("ops.yaml", "lists.yaml")]
    places = [f"--root={later.folder}", f"--impl={folder}", f"--out={folder}/out"]
    return main(["extend", "--name=mine", *places, *options, *files])


def generate(later, folder, *options):
    files = [str(later.folder / name) for name in YAML]
    return main(["generate", f"--root={later.folder}", f"--out={folder}", *options, *files])


def test_the_generator_and_the_header_agree_on_the_op_set():
    assert f"#define OPMINT_OP_SET {OP_SET}\n" in (ROOT / "include/opmint/backend.h").read_text()


def test_gradients_inherit_the_op_set(project):
    project.edit("ops.yaml", "  args", "  since : 2\n  args", after="- op : tanh\n")
    project.append("ops.yaml", f"{FORMULA}  since : 2\n")
    assert project.generate() == 0
    registry = (project.out / "registry.c").read_text()
    since = dict(re.findall(r"(?s)opmint_op opmint__(\w+) = .*?\.since = (\d)", registry))
    assert [since[op] for op in ("tanh_triple_grad", "twice_double_grad", "sin_grad")] == [*"221"]


@pytest.mark.parametrize("text", ["0", str(OP_SET + 1), "1.5", "new"])
def test_an_op_set_that_does_not_exist(project, capsys, text):
    project.append("ops.yaml", f"{FORMULA}  since : {text}\n")
    assert project.generate() == 1
    assert f"since must be an op set from 1 to {OP_SET}" in capsys.readouterr().err


def test_an_invoke_keeps_its_target(later, tmp_path, capsys):
    assert extend(later, tmp_path, INVOKE + FORMULA) == 0
    assert ".invokes = &mine__twice," in (tmp_path / "out/registry.c").read_text()
    warned = re.findall(r"warning: .* has the name '(\w+)' too", capsys.readouterr().err)
    assert sorted(warned) == ["twice", "twice_double_grad", "twice_grad"]


def test_an_override_of_another_table_s_op_need_not_fit_the_built_in_one(later, tmp_path):
    other = FORMULA.replace("(Tensor x)", "(Tensor x, Tensor y)").replace("x + x", "x + y")
    assert extend(later, tmp_path, other, "--override=twice") == 0


@pytest.mark.parametrize("subfolder", ["", "moves/"])
def test_own_functions_stay_in_use(later, tmp_path, subfolder):
    write_impls(tmp_path, subfolder)
    assert extend(later, tmp_path, HANDWRITTEN.format(x="x")) == 0
    generated = "".join(path.read_text() for path in (tmp_path / "out").rglob("*.c*"))
    assert f'#include "cpu/{subfolder}shift.h"' in generated
    assert f'#include "xpu/{subfolder}launchers.h"' in generated
    assert "opmint_infer_shift=mine_infer__shift" in generated
    assert "/moves/" not in "".join(re.findall(r'#include "impl/.*', generated))


def test_a_later_built_in_function_can_be_named(later, tmp_path):
    assert extend(later, tmp_path, HANDWRITTEN.format(x="x").replace("op : shift", "op : f")) == 0
    assert '"impl/xpu/moves/launchers.h"' in (tmp_path / "out/xpu/kernels.c").read_text()


def test_a_calls_file_of_an_own_op_still_selects(later, tmp_path, capsys):
    call = {"op": "twice", "inputs": {"a": tensor("int16", [1])}}
    calls = write_calls(tmp_path / "calls.jsonl", call)
    assert generate(later, tmp_path / "out", f"--select={calls}") == 0
    assert "warning: the call does not fit twice(Tensor x)" in capsys.readouterr().err
    assert "int16" in (tmp_path / "out/cpu/converters.c").read_text()
