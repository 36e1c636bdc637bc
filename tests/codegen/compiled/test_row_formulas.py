"""Formulas that are built into a plug-in give on each route what their text says, as do their
gradients. OPMINT_TEST_SEED=N draws other formulas."""

import os
import pickle
import re
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import yaml
from cmake_projects import build_against, install, succeed
from conftest import BUILD, ROOT
from expected_calls import SHAPES, Call, calls_of, fault_in
from formula_ops import compile_own
from numpy_autograd import Value, exp, gradients, summed
from random_formulas import random_entries

from codegen.formula.primitives import DETACH, GRADIENT, PRIMITIVES
from codegen.formula.row_primitives import BROADCAST
from codegen.lower.composite import lower_all

HERE = Path(__file__).parent
SEED = int(os.environ.get("OPMINT_TEST_SEED", "0"))
FORMULAS = 12  # in a plug-in
PROJECT = f"""
cmake_minimum_required(VERSION 3.22)
project(formulas C)
find_package(opmint REQUIRED)
opmint_add_ops(formulas SHARED YAML ops.yaml)
add_library(force_composite SHARED "{HERE}/force_composite.c")
target_compile_definitions(force_composite PRIVATE _GNU_SOURCE)
target_link_libraries(force_composite PRIVATE -Wl,--no-as-needed opmint::shared)
"""


def edge_calls(op):
    """What random inputs lack: NaN where it is not selected, and integers past a double's."""
    x, length = np.array([[0, np.nan, np.inf], [np.nan] * 3]), np.array([1, -(2**40)])
    one, big = np.ones(2), 2**60
    steps = np.array([big + 1, big])
    calls = {
        "log_partition": [
            ("", [x, length], [[np.log(2), 0]]),
            ("_grad", [x, length, one], [[[0.5, 0, 0], [0, 0, 0]]]),
        ],
        "dequantize": [
            ("", [one, steps, one * 3, np.array(True), big], [np.tanh([4, 1]), [4, 1]]),
            ("", [one, steps, one * 3, np.array(False), big], [np.tanh([3, 1]), [3, 1]]),
        ],
    }
    return [
        Call(op + suffix, "float64", args, list(map(np.array, outs)), [one.dtype] * 2, 1e-14)
        for suffix, args, outs in calls.get(op, [])
    ]


@cache
def sample(name):
    """YAML entries, each with its calls."""
    if name != "unshipped":
        return random_entries(name, FORMULAS)
    entries = yaml.safe_load((HERE / "unshipped.yaml").read_text())
    return [(entry, calls_of(entry, SEED) + edge_calls(entry["op"])) for entry in entries]


def text_of(name):
    if name == "unshipped":
        return (HERE / "unshipped.yaml").read_text()
    return yaml.safe_dump([entry for entry, _ in sample(name)], sort_keys=False, width=1000)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(BUILD, tmp_path_factory.mktemp("installed"))


@pytest.fixture(
    scope="module",
    params=[
        "unshipped",
        SEED,
        *(pytest.param(SEED + n, marks=pytest.mark.exhaustive) for n in range(1, 11)),
    ],
)
def plugin(request, prefix, tmp_path_factory):
    """The sample's name, and the folder that it is built in."""
    folder = tmp_path_factory.mktemp("formulas")
    (folder / "CMakeLists.txt").write_text(PROJECT)
    (folder / "ops.yaml").write_text(text_of(request.param))
    return request.param, build_against(prefix, folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "route", "isa"),
    [
        ("cpu", "native", ""),
        ("cpu", "native", "baseline"),
        ("cpu", "composite", ""),
        pytest.param("xpu:full", "native", "", marks=pytest.mark.exhaustive),
    ],
)
def test_values_and_gradients_are_those_of_the_text(plugin, device, route, isa, tmp_path):
    name, built = plugin
    calls = [(entry, call) for entry, of_entry in sample(name) for call in of_entry]
    given, results = tmp_path / "calls", tmp_path / "results"
    given.write_bytes(
        pickle.dumps(
            [(c.op, c.dtype, c.args, [o is not None for o in c.outputs]) for _, c in calls]
        )
    )
    succeed(
        *(sys.executable, HERE / "run_calls.py", built / "libformulas.so"),
        *(device, route, given, results),
        PYTHONPATH=str(BUILD / "python"),
        LD_PRELOAD=str(built / "libforce_composite.so") if route == "composite" else "",
        OPMINT_NUM_THREADS="3",
        OPMINT_ISA=isa,
    )
    faults = {}
    for (entry, call), arrays in zip(calls, pickle.loads(results.read_bytes()), strict=True):
        if fault := fault_in(call, arrays):
            faults.setdefault(entry["op"], f"{fault}\n{yaml.safe_dump(entry, sort_keys=False)}")
    assert not faults, "\n".join(faults.values())


def test_the_small_sample_has_every_primitive_and_a_composite_for_each_op():
    checked, messages = compile_own(text_of(0))
    assert (messages, lower_all(checked).keys()) == ([], checked.formulas.keys())
    used = {node.op for each in checked.formulas.values() for node in each.fused.formula.nodes}
    used |= {node.op for each in checked.formulas.values() for node in each.plain.nodes}
    vanishing = {GRADIENT, BROADCAST, DETACH}  # before any lowering
    assert {each for each in PRIMITIVES.values() if each.derivative} - used == vanishing
    assert "detach(" in text_of(0)


def test_the_manuals_examples_compile_without_a_warning():
    blocks = re.findall(r"(?ms)^```yaml\n(.*?)^```", (ROOT / "docs/row-formulas.md").read_text())
    checked, messages = compile_own("".join(blocks))
    assert messages == []
    assert sum(not op.forward for op in checked.registry.ops.values()) == len(blocks) > 0


def test_most_shapes_have_calls_of_each_unshipped_op():
    for entry, calls in sample("unshipped"):
        for dtype in entry["dtypes"]:
            forward = [call for call in calls if (call.op, call.dtype) == (entry["op"], dtype)]
            assert len(forward) >= len(SHAPES) // 2, (entry["op"], dtype)


def test_a_slightly_wrong_result_is_a_fault():
    call = next(c for _, calls in sample("unshipped") for c in calls if c.op == "kl_divergence")
    (right,) = call.outputs
    assert fault_in(call, [right]) is None
    for wrong in (right + 1e-7, right * np.nan, right[None], right.astype(np.float32)):
        assert fault_in(call, [wrong])
    assert fault_in(replace(call, outputs=[None]), "refused")


def test_the_evaluators_second_derivative_is_the_textbooks():
    x, v = Value([[0.5, -1, 2]]), Value([[1, 2, -3]])
    (first,) = gradients([summed(exp(x), 1) ** 2], [Value([[1]])], [x])
    (second,) = gradients([first], [v], [x])
    e = np.exp(x.array)
    np.testing.assert_allclose(second.array, 2 * e * ((e * v.array).sum() + e.sum() * v.array))
