"""The generator's commands."""

import json
import shutil
import sys

from conftest import ROOT, YAML, run

from codegen.__main__ import main


def test_check_lists_the_entries_and_writes_nothing(project, capsys):
    assert main(["check", "--json", *(str(project.folder / name) for name in YAML)]) == 0
    entries = {entry["name"]: entry for entry in json.loads(capsys.readouterr().out)}
    assert entries["all"]["dtypes"] == entries["all_raw"]["dtypes"]
    assert entries["where"]["backward"] == "where_grad"
    assert sorted(path.name for path in project.folder.iterdir()) == sorted(YAML)


def test_an_installed_generator_finds_the_sources_inside_its_package(project, tmp_path):
    package = tmp_path / "opmint_gen"
    shutil.copytree(ROOT / "codegen", package, ignore=shutil.ignore_patterns("__pycache__"))
    command = [sys.executable, "-m", "opmint_gen", "check", "ops.yaml", "backward.yaml"]
    assert "no impl of" in run(*command, cwd=tmp_path).stderr
    shutil.copytree(ROOT / "src/impl", package / "root/src/impl")
    done = run(*command, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
