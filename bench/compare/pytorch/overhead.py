"""What a call through opmint.torch costs, and how long opmint.define takes."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

import opmint
import opmint.torch as ot
import torch

from ..workload.cases import BenchError
from .figures import Figure
from .turns import least_seconds

CALL_SECONDS, FIRST_DEFINE_SECONDS, CACHED_DEFINE_SECONDS = 10e-6, 5, 50e-3
OPS = ("silu", "add", "matmul", "rms_norm", "layer_norm")
FORMULAS = {"elementwise": "x * tanh(softplus(x))", "row": "x * rsqrt(mean(x * x) + 1e-6) * weight"}

_DEFINE = """
import sys, time, opmint
start = time.perf_counter()
opmint.define(sys.argv[1], derive=2)
print(time.perf_counter() - start)
"""


def call_figures(rounds: int) -> Iterator[Figure]:
    """The kernel's time is that of the package's function, on its own tensors and with `out=`."""
    torch.set_num_threads(1)
    plain, tracked = torch.ones(4, 4), torch.ones(4, 4, requires_grad=True)
    for name in OPS:
        count = sum(arg.type == "tensor" for arg in opmint.describe(name).args)
        kernel = partial(getattr(opmint, name), *[opmint.from_dlpack(plain)] * count)
        calls = {
            "kernel": partial(kernel, out=kernel()),
            "no gradient": partial(getattr(ot, name), *[plain] * count),
            "recorded for autograd": partial(getattr(ot, name), *[tracked] * count),
        }
        seconds = least_seconds(dict(calls), 10 * rounds, repeats=200)
        alone = seconds.pop("kernel")
        for case, value in seconds.items():
            yield Figure(
                f"{name}: cost beyond the kernel", "seconds", value - alone, CALL_SECONDS, case
            )


def _define_seconds(formula: str, cache: str) -> float:
    """In a new process, so that the imports that `define` needs are counted."""
    environment = os.environ | {"OPMINT_CACHE_DIR": cache}
    command = [sys.executable, "-c", _DEFINE, formula]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise BenchError(done.stderr)
    return float(done.stdout)


def define_figures() -> Iterator[Figure]:
    for kind, formula in FORMULAS.items():
        with tempfile.TemporaryDirectory() as cache:
            first, *cached = (_define_seconds(formula, cache) for _ in range(4))
        yield Figure("first define, derive=2", "seconds", first, FIRST_DEFINE_SECONDS, kind)
        yield Figure("cached define", "seconds", min(cached), CACHED_DEFINE_SECONDS, kind)
