"""The example program, from the build that the Python package is in."""

from __future__ import annotations

import json
import os
import subprocess
from pathlib import Path

import opmint

from .workload import DECODED, PROMPT, Setting, Times


def measure(setting: Setting) -> Times:
    program = Path(opmint.__file__).parents[2] / "bin/opmint-llm"
    options = [f"--dtype={setting.dtype}", f"--count={DECODED + 1}", "--json"]
    output = subprocess.check_output(
        [program, setting.folder, "--tokens", ",".join(map(str, PROMPT)), *options],
        env=os.environ | {"OPMINT_NUM_THREADS": str(setting.threads)},
    )
    result = json.loads(output)
    return Times(result["prefill_seconds"], result["decode_seconds"] / DECODED)
