"""Runs Python in a new process, since a process can give Paddle only one device."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[3]
BUILD = ROOT / os.environ.get("OPMINT_BUILD", "build")


def python(*arguments, **environment):
    """What the process prints, which must be JSON."""
    environment = {"PYTHONPATH": str(BUILD / "python"), "OMP_NUM_THREADS": "1", **environment}
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[:3000] + done.stderr[-1500:]
    return json.loads(done.stdout)


PREAMBLE = """
import json, numpy as np, opmint, opmint.paddle
from opmint.paddle import enable, report
def error_of(function):
    try:
        function()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
"""


def script(text, device=None, **environment):
    """The `result` that the text computes, with Paddle on the device if one is given."""
    start = f"enable({device!r}); import paddle; paddle.set_device('opmint')\n" if device else ""
    source = f"{PREAMBLE}{start}{textwrap.dedent(text)}\nprint(json.dumps(result))"
    return python("-c", source, **environment)
