"""The package's names, and plug-ins whose ops have the names of built-in ones."""

import json
import keyword

import opmint
from conftest import BUILD, opmint as command
from opmint import _names
from python_helpers import run_python

from codegen.lower.python import PACKAGE_NAMES

PLUGIN = BUILD / "lib/libnamesakes_plugin.so"
LOAD = f"import math, opmint\nopmint.call('exp', 0.0)\nopmint.load_plugin({str(PLUGIN)!r})\n"


def test_all_has_the_ops_and_the_rest_of_the_package():
    imported = {}
    exec("from opmint import *", imported)
    assert {"Tensor", "Error", "empty", "where", "sum", "all"} <= imported.keys()
    assert imported.keys() - {"__builtins__"} == set(opmint.__all__)
    assert not {"max", "min", "pow", "slice"} & imported.keys()


def test_no_op_can_take_one_of_the_package_s_names():
    functions = {_names.function_name(op) for op in opmint.ops()}
    others = {name for name in opmint.__all__ if name.islower()} - functions
    assert others == _names.PACKAGE_NAMES == PACKAGE_NAMES
    assert not any(map(keyword.iskeyword, functions))


def test_a_plug_in_takes_the_name_but_not_the_function():
    result = run_python(
        LOAD
        + """
import numpy as np
x = opmint.from_dlpack(np.full(1, 2, "float32"))
assert opmint.call("tanh", a=x, slope=4).item() == 8
assert opmint.call("exp", x).item() == 6
assert opmint.call("reduce_sum", x).item() == 10
assert opmint.describe("tanh").since == 0
assert math.isclose(opmint.tanh(x=x).item(), math.tanh(2), rel_tol=1e-6)
assert (x == 2).item() is True
"""
    )
    assert result.returncode == 0, result.stderr
    assert "the name 'tanh' now finds tanh in namesakes.yaml" in result.stderr


def test_loading_logs_at_once():
    assert "the name 'exp' now finds" in run_python(LOAD).stderr


def test_a_trace_tells_the_two_ops_apart(tmp_path):
    trace = tmp_path / "trace.jsonl"
    calls = "import numpy\nx = numpy.ones(2, 'f')\nopmint.tanh(x)\nopmint.call('tanh', x)"
    assert run_python(LOAD + calls, OPMINT_TRACE=str(trace)).returncode == 0
    lines = [json.loads(line) for line in trace.read_text().splitlines()]
    assert [(line["op"], line.get("built_in")) for line in lines] == [
        ("exp", None),
        ("tanh", True),
        ("tanh", None),
    ]
    trace.write_text("".join(json.dumps(line) + "\n" for line in lines[1:]))
    replayed = command("replay", trace, "--plugin", PLUGIN)
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr
    assert "the name 'tanh' now finds" in replayed.stderr
    assert "double slope" in command("ops", "tanh", "--plugin", PLUGIN).stdout
