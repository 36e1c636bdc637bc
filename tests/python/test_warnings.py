"""Calls that are valid, but that the log warns of. Each is logged once in a process."""

import pytest
from python_helpers import run_python

HEAD = "import numpy as np, opmint\n"


@pytest.mark.parametrize(
    ("x", "attribute", "result"),
    [
        ("np.full(3, 8, 'int32')", "scale=0.25", 0),
        ("np.full(9, 8, 'int32')[::3]", "bias=0.5", 8),
        ("np.full(10**6, 1, 'int8')", "scale=300.0", 127),
        ("np.full(3, 8, 'uint8')", "scale=-1.0", 0),
        ("np.full(3, 8, 'int64')", "scale=float('nan')", 0),
        ("np.full(3, 8, 'int16')", "scale=2+1j", 16),
        ("opmint.from_dlpack(np.full(3, 8, 'int32')).to('xpu:kl3')", "scale=0.25", 0),
    ],
)
def test_an_attribute_that_an_integer_dtype_cannot_hold(x, attribute, result):
    ran = run_python(f"{HEAD}for _ in 'ab': print(opmint.scale({x}, {attribute}).tolist()[0])")
    assert ran.stdout.split() == [str(result)] * 2, ran.stderr
    assert ran.stderr.count(f"scale: the attribute {attribute.partition('=')[0]} is no ") == 1


def test_attributes_that_keep_their_meaning():
    ran = run_python(
        HEAD
        + """
opmint.scale(np.ones(3, "float16"), 0.25)
opmint.scale(np.ones(3, "int8"), -128.0, 127.0)
opmint.scale(np.ones(3, "uint8"), -1, 255.0)
opmint.full([3], 0.25, "int32")
"""
    )
    assert (ran.returncode, ran.stderr) == (0, "")
