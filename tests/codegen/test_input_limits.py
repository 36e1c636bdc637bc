"""Input past a stated limit is refused by a generator that has little memory and CPU time."""

import resource
import subprocess
import sys

import pytest
from conftest import ROOT


def op(formula, args="Tensor x", more=""):
    block = formula.replace("\n", "\n    ")
    head = f"- op : f\n  args : ({args})\n  output : Tensor\n  dtypes : [floats]\n"
    return f"{head}  formula : |\n    {block}\n{more}"


def lines(first, step, count):
    steps = (f"v{n + 1} = " + step.format(v=f"v{n}", n=n) for n in range(count))
    return "\n".join([f"v0 = {first}", *steps, f"out = v{count}"])


def tensors(count):
    return ", ".join(f"Tensor x{n}" for n in range(count))


DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
OPTIONAL = "  optional : " + ", ".join(f"x{n}" for n in range(30)) + "\n"
CASES = {
    "size": ("#" * (9 << 20), "larger than 8 MiB"),
    "block nesting": ("- " * 100_000, "nested more than 16"),
    "flow nesting": ("[" * 4_000_000, "nest"),
    "aliased values": (DOUBLING, "more than 500000 values, counting what aliases repeat"),
    "aliased text": (f"- &a {'x' * 100_000}\n" + "- *a\n" * 100_000, "more than 8 MiB of text"),
    "items": ("kl1:\n  f: " + "x," * 4_000_000, "more than 1000 items"),
    "errors": ("kl1:\n" + "".join(f"  f{n}: [x]\n" for n in range(50_000)), "after 1000 errors"),
    "name": (op("x").replace("f", "f" * 65, 1), "up to 64"),
    "signature": (op("x", "Tensor x" + ", int n" * 100_000), "longer than 4096"),
    "arguments": (op("x0", tensors(33)), "past the limit of 32 arguments"),
    "default": (op("x", "Tensor x, int n=1 << 9999999999"), "not a 64-bit integer"),
    "formula length": (op("x + " * 1_000_000 + "x"), "longer than 8192"),
    "formula nesting": (op("-" * 8000 + "x"), "nested more than 100"),
    "calls": (
        op("f0(x)")
        + "".join(op(f"f{n + 1}(x) + f{n + 1}(x)").replace("f", f"f{n}", 1) for n in range(40))
        + op("x").replace("f", "f40", 1),
        "size limit of 1000 calls of other ops",
    ),
    "nested calls": (
        "".join(op(f"f{n + 1}(x)").replace("f", f"f{n}", 1) for n in range(150))
        + op("x").replace("f", "f150", 1),
        "nested more than 100",
    ),
    "derived operations": (
        op(lines("x", "tanh({v}) * sin({v} + x)", 200), more="  derive : 4\n"),
        "size limit of 5000 operations",
    ),
    "derived terms": (
        op(
            lines("x", "where(x < {n}, {v}, 0) + where(x == {n}, {v}, 0)", 60),
            more="  derive : 1\n",
        ),
        "size limit of 256 separately selected terms",
    ),
    "absent operands": (
        op(" * ".join(f"(x{n} + x{n + 15})" for n in range(15)), tensors(31), OPTIONAL),
        "size limit of 256 combinations",
    ),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.slow
@pytest.mark.parametrize("limit", CASES)
def test_input_past_a_limit_is_refused(tmp_path, limit):
    text, cause = CASES[limit]
    (tmp_path / "ops.yaml").write_text(text)
    command = [sys.executable, "-m", "codegen", "check", tmp_path / "ops.yaml"]
    done = subprocess.run(command, cwd=ROOT, preexec_fn=cap, capture_output=True, text=True)
    assert done.returncode == 1
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
