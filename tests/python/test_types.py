"""The type stubs."""

import re
import sys

import pytest
from conftest import BUILD, run


@pytest.mark.slow
def test_the_stubs_type_a_program(tmp_path):
    (tmp_path / "use.py").write_text(
        "import numpy, opmint\n"
        "x = numpy.ones(3)\n"
        "shape: tuple[int, ...] = opmint.where(opmint.less_than(x, 2), x, 0.0).shape\n"
        "dx, ddo = opmint.silu_double_grad(x, x, x, x)\n"
        "opmint.sum(dx, axis=[0], out=x).fill(0)\n"
        "opmint.sum(ddo, axes=[0])\n"
    )
    checked = run(
        sys.executable, "-m", "mypy", "--strict", "use.py", cwd=tmp_path, MYPYPATH=f"{BUILD}/python"
    )
    assert set(re.findall(r"(?m)^(\S+): error", checked.stdout)) == {"use.py:6"}, checked.stdout
