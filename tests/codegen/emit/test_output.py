"""A generator that is killed, or runs twice at once, leaves nothing that a build would accept."""

import sys
import threading
from pathlib import Path

from conftest import ROOT, run

from codegen.emit import output

NAMES = ("a.c", "cpu/b.c", "cpu/c.h")

# Dies, with no cleaning up, just before its Nth act on a file.
DYING = """
import os, sys
from pathlib import Path
from codegen.emit import output
folder, left = Path(sys.argv[1]), [int(sys.argv[2])]
files = {folder / name: "// by codegen/. Do not edit.\\nnew" for name in sys.argv[3:]}
def count(event, arguments):
    if event in ("open", "os.rename", "os.remove", "os.mkdir"):
        left[0] -= 1
        if left[0] < 0:
            os._exit(9)
sys.addaudithook(count)
output.write(folder, files, "new")
os._exit(0)
"""


def write(folder, version, names=NAMES):
    text = f"// by codegen/. Do not edit.\n{version}"
    output.write(folder, {folder / name: text for name in names}, version)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {str(path.relative_to(folder)): path.read_text().split()[-1] for path in files}


def whole(version, names=NAMES):
    return dict.fromkeys((*names, "stamp"), version)


def test_a_stamp_vouches_only_for_a_whole_set_wherever_the_run_is_killed(tmp_path):
    old = (*NAMES, "dropped.c")
    for step in range(200):
        write(tmp_path, "old", old)
        status = run(sys.executable, "-c", DYING, tmp_path, step, *NAMES, cwd=ROOT).returncode
        if (tmp_path / "stamp").exists():
            assert contents(tmp_path) in (whole("old", old), whole("new"))
        write(tmp_path, "new")
        assert contents(tmp_path) == whole("new")
        if status != 9:
            break
    assert (status, step > 4 * len(NAMES)) == (0, True)


def test_runs_at_once_leave_the_whole_of_one(tmp_path):
    names = [f"{n}.c" for n in range(40)]
    for _ in range(5):
        runs = [threading.Thread(target=write, args=(tmp_path, v, names)) for v in "abcd"]
        for thread in runs:
            thread.start()
        for thread in runs:
            thread.join()
        assert contents(tmp_path) in [whole(version, names) for version in "abcd"]


def test_runs_into_two_folders_can_share_a_page_of_docs(tmp_path):
    page, failures = tmp_path / "ops.md", []

    def generate(name):
        try:
            for turn in range(50):
                output.write(tmp_path / name, {page: f"{name}{turn % 10}" * 100_000}, name)
                assert len(page.read_text()) == 200_000
        except (AssertionError, OSError) as error:
            failures.append(error)

    runs = [threading.Thread(target=generate, args=(name,)) for name in "ab"]
    for thread in runs:
        thread.start()
    for thread in runs:
        thread.join()
    assert failures == []


def test_another_runs_folder_inside_this_one_is_left_alone(tmp_path):
    write(tmp_path / "inner", "inner")
    write(tmp_path, "outer")
    assert contents(tmp_path / "inner") == whole("inner")


def test_a_file_is_kept_however_its_path_is_spelled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output.write(tmp_path, {Path("ops.md"): "<!-- by codegen/. Do not edit. -->"}, None)
    assert (tmp_path / "ops.md").exists()


def test_a_failed_write_is_reported(project, capsys):
    (project.out / "registry.c").mkdir(parents=True)
    (project.out / "stamp").write_text("old")
    assert project.generate() == 1
    assert "error: Is a directory" in capsys.readouterr().err
    assert not (project.out / "stamp").exists()
    assert not list(project.out.rglob("*.draft"))
