"""Prints a run, as tables or as JSON."""

from __future__ import annotations

import argparse
import json
import os
import platform
import re
from dataclasses import asdict
from importlib import metadata
from pathlib import Path
from typing import Any

import opmint

from ..peers import instruction_set, onednn
from ..scaling import Growth
from ..timing.results import Result
from . import scaling, tables, targets

PACKAGES = ("torch", "paddlepaddle", "numpy", "onnxruntime")


def _environment(peers: list[str]) -> dict[str, str]:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    versions = {name: metadata.version(name) for name in PACKAGES if peers}
    if "onednn" in peers:
        versions["onednn"] = onednn.version()
    held = " (PyTorch, NumPy and oneDNN are held to it too)" if instruction_set.limits() else ""
    cpu = f"{os.cpu_count()} x {models[0] if models else platform.machine()}"
    return {"cpu": cpu, "isa": opmint.get_isa() + held, **versions}


def _record(measured: Result | Growth) -> dict[str, Any]:
    record = asdict(measured) | {"title": measured.case.title}
    if isinstance(measured, Result):
        record |= {"speedup": measured.speedup(), "over_copy": measured.over_copy}
        record["target_speedup"] = measured.target_speedup()
    return record


def print_report(measured: list[Any], failures: list[str], options: argparse.Namespace) -> None:
    runs = {n: run for n in options.threads if (run := [m for m in measured if m.threads == n])}
    environment = _environment(options.peers)
    if options.json:
        check_targets = scaling.check_targets if options.scale else targets.check_targets
        checks = [
            {"threads": threads, **asdict(check), "met": check.met}
            for threads, run in runs.items()
            for check in check_targets(run)
        ]
        results = [_record(each) for each in measured]
        print(
            json.dumps({**environment, "results": results, "targets": checks, "failures": failures})
        )
        return
    sections = scaling.sections if options.scale else tables.sections
    print(", ".join(f"{name} {value}" for name, value in environment.items()))
    for run in runs.values():
        print("", *filter(None, sections(run)), sep="\n\n")
