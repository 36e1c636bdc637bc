"""`check` takes any part of a project, and checks it as its build would."""

import json
import shutil

import pytest
from conftest import ROOT, YAML
from formula_ops import entry

from codegen.__main__ import main


@pytest.fixture
def check(capsys):
    def run(*words):
        status = main(["check", *map(str, words)])
        printed = capsys.readouterr()
        return status, printed.err.splitlines() or printed.out

    return run


@pytest.fixture
def own(tmp_path):
    return shutil.copytree(ROOT / "examples/own_ops", tmp_path / "own")


@pytest.mark.parametrize(
    "names", [".", "ops.yaml", "xpu_op_list.yaml", "xpu_op_list.yaml ops.yaml"]
)
@pytest.mark.parametrize("folder", [".", "examples/own_ops"])
def test_any_part_of_a_project_passes(check, folder, names):
    status, said = check(*(ROOT / folder / name for name in names.split()))
    assert status == 0, said


@pytest.mark.parametrize("name", YAML)
def test_a_copy_of_one_built_in_file_passes_alone(check, tmp_path, name):
    assert check(shutil.copy(ROOT / name, tmp_path)) == (0, "")


def test_a_list_alone_is_checked_against_the_ops_beside_it(check, project):
    project.append("ops.yaml", entry("x"))
    line = project.append("xpu_op_list.yaml", "kl4:\n  f: [int8]\n  wher: [int8]\n")
    status, (dtype, name) = check(project.folder / "xpu_op_list.yaml")
    assert status == 1
    assert f":{line + 1}: error: kl4 lists int8 for f" in dtype
    assert f":{line + 2}: error: unknown op 'wher'" in name


def test_a_file_alone_may_call_built_in_ops_and_those_beside_it(check, tmp_path):
    (tmp_path / "mine.yaml").write_text(entry("silu(x)"))
    assert check(tmp_path / "mine.yaml") == (0, "")
    (tmp_path / "more.yaml").write_text(entry("f(x) + f (x)", name="g"))
    assert check(tmp_path / "more.yaml") == (0, "")


def test_a_list_without_any_ops_gets_one_message(check, tmp_path):
    (tmp_path / "list.yaml").write_text("kl1:\n  f: [int8]\n  g: [int8]\n")
    status, (message,) = check(tmp_path / "list.yaml")
    assert status == 1 and "name the file of ops as well" in message


def test_files_that_are_not_needed_are_not_reported(check, own):
    (own / "ops.yaml").rename(own / "mine.yml")
    (own / "broken.yaml").write_text("[")
    shutil.copy(own / "mine.yml", own / "old.yaml")
    assert check(own / "xpu_op_list.yaml")[0] == 0


def test_own_ops_are_held_to_the_rules_of_their_build(check, own):
    (own / "xpu_op_list.yaml").write_text("kl9:\n  glu: [float32]\n")
    status, said = check(own)
    assert status == 1 and any("unknown generation 'kl9'" in line for line in said)


def test_the_impl_folder_can_be_named(check, own, tmp_path):
    path = shutil.move(own / "ops.yaml", tmp_path)
    assert check("--impl", own, path)[0] == 0
    (own / "shapes/manual_rms_norm.c").write_text("")
    (own / "cpu/manual_rms_norm.h").write_text("")
    (tmp_path / "ops.yaml").write_text((tmp_path / "ops.yaml").read_text().replace("Rms", "My"))
    status, said = check("--impl", own, path)
    assert status == 1 and any(f"{own}/" in line for line in said)


def test_an_own_op_may_invoke_a_built_in_one(check, tmp_path):
    (path := tmp_path / "ops.yaml").write_text(
        "- op : halve\n  args : (Tensor x)\n  output : Tensor\n  invoke : scale(x, 0.5, 0)\n"
    )
    status, printed = check("--json", path)
    (halve,) = json.loads(printed)
    assert status == 0 and "float32" in halve["dtypes"]


def test_json_lists_only_the_files_that_were_named(check):
    _, printed = check("--json", ROOT / "backward.yaml")
    assert {each["file"] for each in json.loads(printed)} == {str(ROOT / "backward.yaml")}


def test_a_folder_without_yaml_is_an_error(check, tmp_path):
    assert check(tmp_path) == (1, [f"{tmp_path}:1: error: the folder has no YAML file"])
