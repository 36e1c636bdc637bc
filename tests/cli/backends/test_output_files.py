"""No output of the command replaces a file that it reads, or another output."""

import shutil

import pytest
from conftest import BUILD, opmint, run, tensor, write_calls

TOY = ("--device", "toy:v1", "--plugin", "k.so")
VERIFY = "verify less_than --max-elements 0"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(BUILD / "lib/libtoy_backend.so", tmp_path / "k.so")
    write_calls(tmp_path / "calls", {"op": "sum", "inputs": {"x": tensor("float32", [3])}})
    (tmp_path / "soft").symlink_to("k.so")
    (tmp_path / "hard").hardlink_to(tmp_path / "k.so")
    (tmp_path / "dangling").symlink_to("new")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.exists()}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (f"{VERIFY} --html k.so", "--html would overwrite k.so, which is a plug-in"),
        (f"{VERIFY} --html soft", "which is a plug-in"),
        (f"{VERIFY} --failures hard", "--failures would overwrite hard"),
        (f"{VERIFY} --html new --failures ./new", "--html and --failures both name"),
        (f"{VERIFY} --html new --failures dangling", "both name"),
        (f"{VERIFY} --html calls --failures calls", "both name"),
        (f"{VERIFY} --html opmint-failures.jsonl", "both name"),
        ("replay calls --html ./k.so", "which is a plug-in"),
        ("replay calls --html calls", "which is the calls file"),
    ],
)
def test_it_is_refused(folder, words, said):
    before = contents(folder)
    result = opmint(*words.split(), *TOY, cwd=folder)
    assert (result.returncode, said in result.stderr) == (2, True), result.stderr
    assert contents(folder) == before


@pytest.mark.parametrize(
    "outputs", ["--html a --failures b", "--html /dev/null --failures /dev/null"]
)
def test_outputs_that_harm_nothing(folder, outputs):
    result = opmint(*VERIFY.split(), *outputs.split(), *TOY, cwd=folder)
    assert result.returncode == 0, result.stderr


def test_a_library_that_a_plug_in_needs(folder):
    words = ("-shared", "-Wl,--no-as-needed,-rpath,$ORIGIN", "-L.", "-l:k.so", "-o", "outer.so")
    assert run("cc", *words, cwd=folder).returncode == 0
    before = contents(folder)
    result = opmint("replay", "calls", "--plugin", "outer.so", "--html", "k.so", cwd=folder)
    assert (result.returncode, "code that the command runs" in result.stderr) == (2, True)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("trace", "more", "status"), [("k.so", [], 0), ("new", ["--html", "new"], 2)]
)
def test_a_trace_is_an_output_too(folder, trace, more, status):
    before = contents(folder)
    result = opmint("replay", "calls", *TOY, *more, cwd=folder, OPMINT_TRACE=trace)
    assert result.returncode == status, result.stderr
    assert contents(folder) == before
