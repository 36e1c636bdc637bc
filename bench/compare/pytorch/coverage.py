"""The group `traces`: traces five models, and replays each on the CPU and on every generation."""

from __future__ import annotations

import argparse
import json
import logging
import subprocess
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path

import opmint
import opmint.torch

from ..report.markdown import table
from ..workload.cases import BenchError
from .models import MODELS

COMMAND = Path(opmint.__file__).parents[2] / "bin/opmint"  # of the build that has the package


@dataclass(frozen=True)
class Coverage:
    model: str
    aten_calls: int
    missing: dict[str, int]
    opmint_calls: int
    native_shares: dict[str, float]  # of opmint's calls, by device


def _native_share(calls: Path, device: str) -> float:
    command = [str(COMMAND), "replay", str(calls), "--device", device, "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise BenchError(f"the trace of {calls.stem} failed on {device}:\n{done.stderr}")
    return float(json.loads(done.stdout)["native_share"])


def _measure(name: str, calls: Path, *, quick: bool) -> Coverage:
    """A route depends only on the op and the dtype, so devices are spared the full sizes."""
    trace = opmint.torch.trace(*MODELS[name].make(narrow=True), calls)
    shares = {device: _native_share(calls, device) for device in opmint.devices()}
    if not quick:
        full = opmint.torch.trace(*MODELS[name].make(), calls)
        if (full.covered, full.missing) != (trace.covered, trace.missing):
            raise BenchError(f"{name} makes other calls when it is narrow")
        shares["cpu"] = _native_share(calls, "cpu")
    aten_calls = sum(trace.covered.values()) + sum(trace.missing.values())
    opmint_calls = sum(call["count"] for call in trace.calls)
    return Coverage(name, aten_calls, trace.missing, opmint_calls, shares)


def _row(each: Coverage) -> list[str]:
    missing = (f"`{name.removeprefix('aten.')}` ({count})" for name, count in each.missing.items())
    counts = (f"{count:,}" for count in (each.aten_calls, each.opmint_calls))
    # Rounded down, so that 100% means every call.
    shares = (f"{int(1000 * share) / 10:g}%" for share in each.native_shares.values())
    return [each.model, ", ".join(missing) or "none", *counts, *shares]


def report(options: argparse.Namespace) -> None:
    if not COMMAND.is_file():
        raise BenchError(f"{COMMAND} is missing; run `make` first")
    logging.getLogger("opmint").setLevel(logging.ERROR)  # the table lists what is missing
    with tempfile.TemporaryDirectory() as folder:
        found = [
            _measure(name, Path(folder, f"{name}.jsonl"), quick=options.quick) for name in MODELS
        ]
    header = ["Model", "ATen calls that opmint lacks", "ATen calls", "opmint calls"]
    text = table([*header, *(f"`{device}`" for device in opmint.devices())], map(_row, found), 2)
    print(json.dumps(list(map(asdict, found))) if options.json else text)
