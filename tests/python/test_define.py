"""Ops that are defined at run time. Most have one dtype, which is quicker to compile."""

import inspect
import multiprocessing
import pickle
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import opmint
import pytest
import yaml
from cmake_projects import code_block
from conftest import BUILD, opmint as command, run, tensor, write_calls
from opmint._define import build as builder
from opmint._define.cache import Entry
from python_helpers import run_python

VALUES = np.linspace(-3, 3, 38).reshape(2, 19)
SMALL = "import opmint; f = opmint.define('x * x + 1', dtypes='float64'); print(f(3.0).item())"


@pytest.fixture(scope="module", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("cache") / 'a "folder"; $HOME'
        patch.setenv("OPMINT_CACHE_DIR", str(folder))
        yield folder


@pytest.fixture(scope="module")
def worker(cache):
    """A defined op stays in the registry, where the other tests do not expect it."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


def run_isolated(name, *args):
    globals()[name].function(*args)


def isolated(function):
    def test(worker, tmp_path):
        args = [tmp_path] * function.__code__.co_argcount
        worker.submit(run_isolated, function.__name__, *args).result()

    test.function = function
    return test


def define_wave():
    formula = "a * sin(x) * exp(y)"
    return opmint.define(formula, "x, y", {"a": 1.0}, name="wave", dtypes=np.float64, derive=2)


@isolated
def test_the_op_and_its_gradients():
    wave = define_wave()
    x, y, ones = VALUES, VALUES[:1] / 3, np.ones_like(VALUES)
    np.testing.assert_allclose(wave(x, y), np.sin(x) * np.exp(y), rtol=1e-14)
    out = np.empty_like(x)
    assert wave(y=y, x=x, a=2, out=out) is out
    np.testing.assert_allclose(out, 2 * np.sin(x) * np.exp(y), rtol=1e-14)
    np.testing.assert_allclose(wave.grad(x, y, ones)[0], np.cos(x) * np.exp(y), rtol=1e-14)
    np.testing.assert_allclose(wave.grad.grad(x, y, ones, ones)[0], -out / 2, rtol=1e-14)
    assert str(inspect.signature(wave)) == "(x, y, a=1.0, *, out=None)"
    with pytest.raises(
        opmint.NoKernelError, match="wave has no gradient of order 3; raise `derive`"
    ):
        wave.grad.grad.grad  # noqa: B018


@isolated
def test_it_runs_on_a_device():
    wave = define_wave()
    x = opmint.from_dlpack(VALUES).to("xpu:full")
    result = wave(x, x)
    assert (result.device, opmint.call_counts(wave.name).native) == ("xpu:full", 1)
    np.testing.assert_allclose(result.to("cpu"), np.sin(VALUES) * np.exp(VALUES), rtol=1e-13)
    assert opmint.explain(wave.name, "float64", "xpu:kl1").route == "fallback"


@isolated
def test_its_yaml_is_an_entry_for_a_project(tmp_path):
    wave = define_wave()
    assert yaml.safe_load(wave.yaml) == [
        {
            "op": "wave",
            "args": "(Tensor x, Tensor y, double a=1.0)",
            "output": "Tensor(out)",
            "formula": "a * sin(x) * exp(y)",
            "dtypes": ["float64"],
            "derive": 2,
        }
    ]
    calls = write_calls(
        tmp_path / "calls.jsonl",
        {"op": wave.name, "inputs": {name: tensor("float64", [3, 40]) for name in "xy"}},
    )
    assert "1 passed" in command("replay", calls, "--plugin", wave.plugin).stdout


@isolated
def test_another_process_needs_neither_compiler_nor_generator():
    wave = define_wave()
    script = (
        f"import pickle, sys; f = pickle.loads({pickle.dumps(wave.grad)!r})\n"
        "print(f(0.0, 0.0, 5.0)[0].item(), {'jinja2', 'opmint_gen', 'yaml'} & set(sys.modules))"
    )
    result = run_python(script, CC="there-is-none")
    assert result.stdout == "5.0 set()\n", result.stderr


@isolated
def test_a_row_formula_and_an_edit_under_the_same_name():
    def define(power):
        formula = f"""
            centered = x - mean(x)
            moment = mean(centered ** {power}) * default(weight, 1)
        """
        keys = {"over": "axes", "optional": "weight", "per_row": "weight", "dtypes": "float64"}
        return opmint.define(formula, attrs={"axes": [-1]}, name="moment", **keys)

    old, new = define(2), define(4)
    assert define(2) is old
    np.testing.assert_allclose(old(VALUES), VALUES.var(-1))
    weight, centered = np.arange(19.0), VALUES - VALUES.mean(0)
    np.testing.assert_allclose(new(VALUES, weight, axes=0), (centered**4).mean(0) * weight)
    assert "output: Tensor(moment)" in new.yaml


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        (
            "x * sigmod(x)",
            "column 5:\n    x * sigmod(x)\n        ^\nunknown function 'sigmod'; did",
        ),
        (
            "e = exp(x)\nout = e +* 2",
            "line 2, column 10:\n    e = exp(x)\n    out = e +* 2\n             ^",
        ),
        (
            "e = x\n  out = e",
            "line 2, column 3:\n    e = x\n      out = e\n      ^\nunexpected indent",
        ),
        pytest.param(
            "x + y",
            "column 5:\n    x + y\n        ^\nunknown name 'y'",
            marks=[pytest.mark.slow, pytest.mark.exhaustive],
        ),
        ("__import__('os').getpid()", "column 1:"),
    ],
)
def test_a_mistake_is_shown_under_the_formula(formula, shown):
    with pytest.raises(opmint.FormulaError) as caught:
        opmint.define(formula, "x")
    assert shown in str(caught.value)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"formula": abs}, "formula: must be a string"),
        ({"name": "f(); int g"}, "name: .* must be lower-case letters"),
        ({"name": "../f"}, "name: .* must be lower-case letters"),
        ({"name": "f" * 33}, "name: is longer than 32"),
        ({"inputs": "x), (y"}, "inputs: .* must be lower-case letters"),
        ({"inputs": "x, double"}, "'double' is reserved in C"),
        ({"attrs": {"a": "1); exit(0"}}, "attrs: the default of a must be a bool, an int"),
        ({"attrs": {"a": np.ones(2)}}, "a tensor goes in `inputs`"),
        ({"attrs": {"a": float("inf")}}, "'inf' is not a finite number"),
        ({"attrs": ["a"]}, "attrs: must map each name"),
        ({"inputs": "x", "args": "(Tensor x)"}, "give args or inputs or attrs"),
        ({"derive": 6}, "derive must be 1 to 5"),
        ({"dtypes": "flaot32"}, "did you mean 'float32'"),
        ({"optinal": "x"}, "^define: fused: unknown key 'optinal'; did you mean 'optional'"),
        ({"kernel": {"func": "f"}}, "kernel: is not for a formula"),
    ],
)
def test_a_bad_argument(keywords, message):
    with pytest.raises(opmint.Error, match=message):
        opmint.define(**{"formula": "x"} | keywords)


@pytest.mark.parametrize(
    ("compiler", "message"),
    [("there-is-none", "no C compiler called 'there-is-none'"), ("false", "failed with status 1")],
)
def test_a_missing_or_broken_compiler(compiler, message, monkeypatch, tmp_path):
    monkeypatch.setenv("CC", compiler)
    monkeypatch.setenv("OPMINT_CACHE_DIR", str(tmp_path))
    with pytest.raises(opmint.CompilerError, match=f"{message}.* install gcc or clang"):
        opmint.define("x + 1")
    assert list(tmp_path.iterdir()) == []


def test_a_cache_that_cannot_be_written(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OPMINT_CACHE_DIR", str(tmp_path / "file/cache"))
    with pytest.raises(
        opmint.FileError, match=r"file/cache: Not a directory; set OPMINT_CACHE_DIR"
    ):
        opmint.define("x + 1")


def test_processes_that_start_together_compile_once(tmp_path, monkeypatch):
    log, compiler = tmp_path / "log", tmp_path / "compiler"
    compiler.write_text(f'#!/bin/sh\necho "$*" >> {log}\nexec cc "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.delenv("OPMINT_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("CC", str(compiler))
    monkeypatch.setenv("PYTHONPATH", str(BUILD / "python"))
    runs = [
        subprocess.Popen([sys.executable, "-c", SMALL], stdout=subprocess.PIPE) for _ in range(2)
    ]
    assert [each.communicate()[0] for each in runs] == [b"10.0\n"] * 2
    assert log.read_text().count("-shared") == 1
    (library,) = tmp_path.glob("opmint/*/op.so")
    assert list((tmp_path / "opmint").iterdir()) == [library.parent]


@pytest.fixture(scope="module")
def sound_entry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    assert run_python(SMALL, OPMINT_CACHE_DIR=str(folder)).stdout == "10.0\n"
    return next(folder.glob("*/op.so")).parent


def cut(path, size):
    path.write_bytes(path.read_bytes()[:size])


def clear_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))


def replace_with_a_file(folder):
    shutil.rmtree(folder)
    folder.touch()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda entry: cut(entry / "op.so", 6000), id="a short library"),
        *(
            pytest.param(damage, id=name, marks=pytest.mark.slow)
            for name, damage in {
                "a lost page": lambda entry: clear_a_page(entry / "op.so"),
                "short YAML": lambda entry: cut(entry / "op.yaml", 9),
                "no checksums": lambda entry: (entry / "SHA256SUMS").unlink(),
                "no folder": replace_with_a_file,
            }.items()
        ),
    ],
)
def test_a_damaged_entry_is_rebuilt(sound_entry, tmp_path, damage):
    entry = shutil.copytree(sound_entry, tmp_path / sound_entry.name)
    damage(entry)
    for compiler in ({}, {"CC": "there-is-none"}):
        result = run_python(SMALL, OPMINT_CACHE_DIR=str(tmp_path), **compiler)
        assert (result.returncode, result.stdout) == (0, "10.0\n"), result.stderr
    assert (entry / "op.yaml").read_text() == (sound_entry / "op.yaml").read_text()
    assert list(tmp_path.iterdir()) == [entry]


def test_an_intact_entry_that_does_not_load_is_named(sound_entry, tmp_path):
    entry = Entry(shutil.copytree(sound_entry, tmp_path / sound_entry.name))
    entry.library.write_text("what a broken compiler wrote")
    entry.checksums.write_bytes(entry.compute_checksums())
    assert f"delete {entry.folder}" in run_python(SMALL, OPMINT_CACHE_DIR=str(tmp_path)).stderr


def test_failing_builds_take_turns_though_each_removes_the_lock(monkeypatch, tmp_path):
    running, company = [], []

    def fail(request, entry):
        running.append(entry)
        time.sleep(0.002)
        company.append(len(running))
        running.pop()
        raise opmint.CompilerError("it failed")

    def attempt(_):
        with pytest.raises(opmint.CompilerError):
            builder.build(None, Entry(tmp_path / "entry"))

    monkeypatch.setattr(builder, "_build", fail)
    with ThreadPoolExecutor(4) as pool:  # flock() treats threads as it does processes
        list(pool.map(attempt, range(40)))
    assert company == [1] * 40
    assert list(tmp_path.iterdir()) == []


def test_importing_the_package_brings_nothing_that_only_some_need():
    script = "import opmint, sys; print({'torch', 'platformdirs', 'yaml'} & set(sys.modules))"
    assert run_python(script).stdout == "set()\n"


@pytest.mark.slow
@pytest.mark.exhaustive
@pytest.mark.parametrize("isa", ["baseline", "avx2", "avx512"])
@pytest.mark.parametrize("compiler", ["cc", "clang"])
def test_it_gives_the_bits_of_a_built_in_op(compiler, isa, tmp_path):
    script = """
import numpy as np, opmint
x = np.linspace(-9, 9, 1001).reshape(7, -1)
for name in ("mish", "softmax"):
    f = opmint.define(f"{name}(x)")
    for dtype in opmint.dtypes(name):
        given = opmint.cast(x, dtype)
        assert f(given).tolist() == opmint.call(name, given).tolist(), (name, dtype)
"""
    result = run_python(script, CC=compiler, OPMINT_ISA=isa, OPMINT_CACHE_DIR=str(tmp_path))
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
@pytest.mark.exhaustive
@isolated
def test_the_keys_of_the_yaml_and_text_that_stays_text(tmp_path):
    doc = 'ends */ a comment, "a string" \\ and a line\n#error'
    f = opmint.define(
        "low = minimum(x, y)  # \u2028- op : other\nhigh = maximum(x, y) if keep else low",
        op="ordered",
        args="(Tensor x, Tensor y, Tensor keep)",
        outputs="low, high",
        input_kinds={"keep": "bool"},
        dtypes=["ints", "float32"],
        doc=doc,
        legacy_name="old_ordered",
    )
    x = np.array([1, 5], "int16")
    assert [each.tolist() for each in f(x, x[::-1], True)] == [[1, 1], [5, 5]]
    assert opmint.describe(f.name).doc == " ".join(doc.split())
    (tmp_path / "ops.yaml").write_text(f.yaml)
    checked = run(sys.executable, "-m", "codegen", "check", tmp_path / "ops.yaml")
    assert checked.returncode == 0, checked.stderr
    shutil.rmtree(f.plugin.parent)
    assert f(x, x, False)[1].tolist() == [1, 5]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_manual_s_example():
    result = run_python(code_block("python", page="docs/define.md"))
    assert result.returncode == 0, result.stderr
