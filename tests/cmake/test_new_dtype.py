"""Follows docs/new-dtype.md in a copy of the project, and checks the result against ml_dtypes."""

import json
import math
import re
import sys

import ml_dtypes
import numpy as np
import pytest
from cmake_projects import Checkout, code_block
from conftest import YAML, tensor, write_calls

from codegen.model.dtypes import DTYPES

PAGE = "docs/new-dtype.md"
NAME = "float8_e4m3"
OPS = ("cast", "less_than", "multiply", "where")


def follow_the_page(checkout):
    row = re.sub(r"\d+", str(len(DTYPES) + 1), code_block("python", page=PAGE), count=1)
    checkout.edit(
        "codegen/model/dtypes.py", "    )\n}", f"        {row}    )\n}}", after="DTYPES = {"
    )
    (checkout.folder / f"src/impl/dtypes/{NAME}.h").write_text(code_block("c", page=PAGE))
    for op in OPS:
        checkout.edit("ops.yaml", "dtypes : [", f"dtypes : [{NAME}, ", after=f"- op : {op}\n")
        checkout.edit("xpu_op_list.yaml", f"  {op}: [", f"  {op}: [{NAME}, ", after="kl3:")


def listed(dtype, values):
    data = [
        value if math.isfinite(value) else str(value) for value in values.astype(float).tolist()
    ]
    return tensor(dtype, [len(data)], data)


def calls():
    """The new dtype's data is rounded by the new code, so the casts show that first."""
    every = np.arange(256, dtype=np.uint8).view(ml_dtypes.float8_e4m3).astype(np.float32)
    ordered = np.sort(every[np.isfinite(every)])
    ties = (ordered[1:] + ordered[:-1]) / 2
    probes = np.concatenate([every, ties, ties * 1.001, ties * 0.999, [247, 248, -1e9]], dtype="f4")
    rounded = probes.astype(ml_dtypes.float8_e4m3)
    other = np.roll(every, 77)
    x, y = listed(NAME, every), listed(NAME, other)
    cases = [
        ("cast", {"x": listed(NAME, probes)}, {"dtype": "float32"}, listed("float32", rounded)),
        ("cast", {"x": listed("float32", probes)}, {"dtype": NAME}, listed(NAME, rounded)),
        ("less_than", {"x": x, "y": y}, {}, listed("bool", every < other)),
        ("multiply", {"x": x, "y": y}, {}, listed(NAME, (every * other).astype(rounded.dtype))),
        (
            "where",
            {"condition": listed("bool", every > 1), "x": x, "y": y},
            {},
            listed(NAME, np.where(every > 1, every, other)),
        ),
    ]
    return [{"op": op, "inputs": i, "attrs": a, "outputs": {"out": o}} for op, i, a, o in cases]


def test_a_row_without_its_header_is_told_what_to_define(tmp_path):
    checkout = Checkout(tmp_path)
    follow_the_page(checkout)
    (tmp_path / f"src/impl/dtypes/{NAME}.h").unlink()
    result = checkout.run(sys.executable, "-m", "codegen", "generate", "--out", "out", *YAML)
    assert result.returncode == 1
    assert f"it must define {NAME}_to_float32() and" in result.stderr


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_one_row_and_two_conversions_give_a_dtype(tmp_path):
    checkout = Checkout(tmp_path)
    follow_the_page(checkout)
    path = write_calls(tmp_path / "calls.jsonl", *calls())
    options = (
        f"-DOPMINT_SELECT={path}",
        f"-DOPMINT_PYTHON={sys.executable}",
        "-DBUILD_TESTING=OFF",
    )
    for step in (checkout.configure(*options, "-DOPMINT_WERROR=ON"), checkout.build()):
        assert step.returncode == 0, step.stdout + step.stderr
    assert checkout.supports("cast", NAME) == 0
    for device in ("cpu", "xpu:kl3"):
        replayed = checkout.run("build/bin/opmint", "replay", path, "--device", device, "--json")
        assert replayed.returncode == 0, replayed.stdout + replayed.stderr
        counts = json.loads(replayed.stdout)["ops"]
        assert sum(counts[op]["native"] for op in OPS) == len(calls())
