"""Lets the programs take turns, and reports each one's best times."""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import ml_dtypes  # noqa: F401  it gives NumPy bfloat16
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

from ..peers.memcpy import seconds_to_read
from ..report.markdown import duration_text, table, thread_count
from ..report.tables import target_table
from ..report.targets import TargetCheck
from . import hugging_face, llama_cpp, opmint_llm
from .workload import DECODED, DTYPES, MODEL, PROMPT, Setting, Times

TARGETS = [
    ("decode", "transformers", 2),
    ("decode", "llama.cpp", 1),
    ("prefill", "transformers", 1),
]


@dataclass(frozen=True)
class Comparison:
    dtype: str
    threads: int
    times: dict[str, Times]
    read_seconds: float

    def targets(self) -> Iterator[TargetCheck]:
        for phase, peer, bound in TARGETS:
            if peer in self.times:
                ratio = getattr(self.times[peer], phase) / getattr(self.times["opmint"], phase)
                yield TargetCheck(f"{phase}: speed-up over {peer}", bound, True, ratio)


def _compare(folder: Path, dtype: str, counts: list[int], rounds: int) -> Iterator[Comparison]:
    programs: dict[str, Callable[[Setting], Times]] = {
        "opmint": opmint_llm.measure,
        "transformers": hugging_face.measure,
    }
    weights = sum(weight.numel() for weight in load_file(folder / "model.safetensors").values())
    with tempfile.NamedTemporaryFile(suffix=".gguf") as file:
        if llama_cpp.PROGRAM:
            llama_cpp.write_gguf(folder, dtype, Path(file.name))
            programs["llama.cpp"] = partial(llama_cpp.measure, model=Path(file.name))
        for threads in counts:
            setting = Setting(folder, dtype, threads)
            turns = [{name: run(setting) for name, run in programs.items()} for _ in range(rounds)]
            best = {
                name: Times(min(t[name].prefill for t in turns), min(t[name].decode for t in turns))
                for name in programs
            }
            read = seconds_to_read(weights * np.dtype(dtype).itemsize, threads)
            yield Comparison(dtype, threads, best, read)


def _print_tables(comparison: Comparison) -> None:
    rows = [
        [name, duration_text(times.prefill), duration_text(times.decode)]
        for name, times in comparison.times.items()
    ]
    rows.append(["reading the weights once", "", duration_text(comparison.read_seconds)])
    header = ["", f"prefill of {len(PROMPT)} tokens", f"each of {DECODED} more"]
    title = f"## {MODEL}, {comparison.dtype}, {thread_count(comparison.threads)}"
    print(title, table(header, rows), target_table(comparison.targets()), "", sep="\n\n", end="")


def report(options: argparse.Namespace) -> None:
    if not llama_cpp.PROGRAM:
        print("llama.cpp is left out, as llama-bench is not on the PATH.", file=sys.stderr)
    folder = Path(snapshot_download(MODEL, allow_patterns=["config.json", "model.safetensors"]))
    rounds = 1 if options.quick else 3
    found = (each for d in DTYPES for each in _compare(folder, d, options.threads, rounds))
    if options.json:
        print(json.dumps([asdict(c) | {"targets": list(map(asdict, c.targets()))} for c in found]))
        return
    for comparison in found:
        _print_tables(comparison)
