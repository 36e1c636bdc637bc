"""What the tests of the Python package share."""

import sys

import numpy as np
from conftest import BUILD, run

X = np.arange(6, dtype=np.float32).reshape(2, 3)
X.flags.writeable = False


def run_python(script, **environment):
    return run(sys.executable, "-c", script, PYTHONPATH=str(BUILD / "python"), **environment)
