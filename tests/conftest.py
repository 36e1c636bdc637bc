import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from codegen.__main__ import main

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / os.environ.get("OPMINT_BUILD", "build")
sys.path.insert(0, str(BUILD / "python"))
os.environ["OPMINT_XPU_CACHE"] = "off"  # so that no test writes to the user's own
YAML = ("ops.yaml", "backward.yaml", "xpu_op_list.yaml")


def run(*command, cwd=None, **environment):
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        errors="replace",
    )


def opmint(*arguments, **environment):
    return run(BUILD / "bin/opmint", *arguments, **environment)


def tensor(dtype, shape, data=None, **more):
    return {"dtype": dtype, "shape": shape} | ({} if data is None else {"data": data}) | more


def write_calls(path, *calls):
    path.write_text("".join(json.dumps(call) + "\n" for call in calls))
    return path


class Project:
    """A copy of the YAML files, to be edited and generated from."""

    def __init__(self, folder):
        self.folder = folder
        self.out = folder / "generated"
        for name in YAML:
            shutil.copy(ROOT / name, folder)

    def edit(self, name, old, new, after=""):
        """Replaces the first `old` that follows `after`, and returns its line number."""
        path = self.folder / name
        text = path.read_text()
        start = text.index(old, text.index(after))
        path.write_text(text[:start] + new + text[start + len(old) :])
        return text.count("\n", 0, start) + 1

    def append(self, name, text):
        """Returns the number of the first new line."""
        path = self.folder / name
        before = path.read_text()
        path.write_text(before + text)
        return before.count("\n") + 1

    def generate(self):
        files = [str(self.folder / name) for name in YAML]
        return main(
            ["generate", "--out", str(self.out), "--docs", str(self.out / "ops.md"), *files]
        )

    def snapshot(self):
        files = (path for path in self.out.rglob("*") if path.is_file() and path.name != ".lock")
        return {str(p.relative_to(self.out)): (p.read_bytes(), p.stat().st_mtime_ns) for p in files}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
