"""Times opmint beside other libraries and the copy. docs/performance.md has the method."""

from __future__ import annotations

import argparse
import ctypes
import gc
import json
import os
import platform
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from dataclasses import asdict
from importlib import import_module, metadata
from pathlib import Path
from typing import Any, TypeVar

from . import growth, tables, targets
from .cases import BenchError, Case, read_calls
from .libraries import with_copy, with_opmint
from .operands import Operands
from .race import QUICK, THOROUGH, Effort, Result, race
from .reference import Reference
from .suite import suite

Measured = TypeVar("Measured")

PEERS = ("torch", "paddle", "numpy", "onnx", "autograd", "compile")
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # malloc.h
PACKAGES = ("torch", "paddlepaddle", "numpy", "onnxruntime")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _counts(text: str) -> list[int]:
    return sorted(set(map(_positive, _names(text))))


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench.compare", description=__doc__, epilog="Lists are separated by commas."
    )
    add = parser.add_argument
    add("calls", nargs="?", type=Path, help="a calls file, in place of the project's suite")
    add("--group", type=_names, help="only these groups: mask, math, grad, other")
    add("--size", type=_names, help="only these sizes: tiny, cached, medium, large, narrow")
    add("--op", type=_names, help="only these ops")
    add("--threads", type=_counts, default=[1, 2], help="by default, 1,2")
    add("--peers", type=_names, default=PEERS, help=f"only these: {', '.join(PEERS)}, or none")
    add("--no-compile", action="store_true", help="leave out torch.compile")
    add("--quick", action="store_true", help="fewer turns, sampled checks, no autograd or compile")
    add("--scale", type=_positive, metavar="N", help="compare each case with one N times its size")
    add("--list", action="store_true", help="print the cases as a calls file, and time nothing")
    add("--json", action="store_true", help="print JSON in place of tables")
    add("--chart", type=Path, metavar="FILE", help="also draw a chart, as .svg or .png")
    options = parser.parse_args()
    if unknown := set(options.peers) - {*PEERS, "none"}:
        parser.error(f"there is no peer named {', '.join(sorted(unknown))}")
    if options.scale and (options.calls or options.chart):
        parser.error("--scale works on the project's suite, and draws no chart")
    if options.chart and not (
        options.chart.suffix in (".svg", ".png") and options.chart.parent.is_dir()
    ):
        parser.error("--chart needs a .svg or .png file in a folder that exists")
    left_out = (
        {"autograd", "compile"} if options.quick else {"compile"} if options.no_compile else ()
    )
    options.peers = [peer for peer in PEERS if peer in options.peers and peer not in left_out]
    if options.scale:
        options.peers, options.size = [], options.size or ["large", "narrow"]
    return options


def _chosen_cases(options: argparse.Namespace) -> list[Case]:
    cases = read_calls(options.calls) if options.calls else suite()
    for label in ("group", "size", "op"):
        if wanted := getattr(options, label):
            if unknown := set(wanted) - {getattr(case, label) for case in cases}:
                raise BenchError(f"no case is left with --{label} {' '.join(sorted(unknown))}")
            cases = [case for case in cases if getattr(case, label) in wanted]
    if not cases:
        raise BenchError(f"{options.calls} has no call to time")
    return cases


def _compare(
    case: Case, libraries: list[Any], counts: list[int], effort: Effort
) -> Iterator[Result]:
    operands = Operands.of(case)
    reference = Reference.of(operands, sampled=effort.sampled)
    racing = [with_opmint, with_copy, *(libraries if reference and not operands.may_trap else [])]
    for threads in counts:
        entrants = (e for library in racing for e in library.entrants(operands, threads))
        yield race(operands, reference, entrants, threads, effort)


def _measure_all(
    cases: list[Case], measure: Callable[[Case], Iterator[Measured]], failures: list[str]
) -> Iterator[Measured]:
    for number, case in enumerate(cases, 1):
        if sys.stderr.isatty():
            print(f"{number}/{len(cases)} {case.title}\x1b[K", end="\r", file=sys.stderr)
        try:
            yield from measure(case)
        except BenchError as error:
            failures.append(f"{case.size} {case.title}: {error}".strip())
        gc.collect(1)  # a timer is in a cycle, which keeps its buffers alive
    if sys.stderr.isatty():
        print(end="\x1b[K", file=sys.stderr)


def _setting(peers: list[str]) -> dict[str, str]:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    versions = {name: metadata.version(name) for name in PACKAGES if peers}
    return {"cpu": f"{os.cpu_count()} x {models[0] if models else platform.machine()}", **versions}


def _record(measured: Result | growth.Growth) -> dict[str, Any]:
    record = asdict(measured) | {"title": measured.case.title}
    if isinstance(measured, Result):
        record |= {"speedup": measured.speedup(), "over_copy": measured.over_copy}
    return record


def _report(measured: list[Any], failures: list[str], options: argparse.Namespace) -> None:
    runs = {n: run for n in options.threads if (run := [m for m in measured if m.threads == n])}
    setting = _setting(options.peers)
    if options.json:
        judge = growth.verdicts if options.scale else targets.verdicts
        verdicts = [
            {"threads": threads, **asdict(verdict), "met": verdict.met}
            for threads, run in runs.items()
            for verdict in judge(run)
        ]
        results = [_record(each) for each in measured]
        print(
            json.dumps({**setting, "results": results, "targets": verdicts, "failures": failures})
        )
        return
    sections = growth.sections if options.scale else tables.sections
    print(", ".join(f"{name} {value}" for name, value in setting.items()))
    for run in runs.values():
        print("", *filter(None, sections(run)), sep="\n\n")


def _prepare_process() -> None:
    # Intel's OpenMP, which Paddle brings, would spin for 200 ms after each of its turns.
    os.environ.setdefault("KMP_BLOCKTIME", "5")
    # glibc raises these as a process ages. Starting at the top spares the peers' temporaries their
    # page faults up to 32 MiB, and makes a case's time independent of the cases before it.
    ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 32 << 20)
    ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 1 << 30)
    warnings.simplefilter("ignore")  # some spellings that are tried do not suit their case


def _run(options: argparse.Namespace) -> list[str]:
    cases, effort = _chosen_cases(options), QUICK if options.quick else THOROUGH
    if options.list:
        print(*(case.to_line() for case in cases), sep="\n")
        return []
    _prepare_process()
    libraries = [import_module(f".libraries.with_{peer}", __package__) for peer in options.peers]

    def measure(case: Case) -> Iterator[Any]:
        if options.scale:
            return (growth.grow(case, options.scale, n, effort) for n in options.threads)
        return _compare(case, libraries, options.threads, effort)

    failures: list[str] = []
    measured = list(_measure_all(cases, measure, failures))
    _report(measured, failures, options)
    if options.chart and not failures:
        import_module(".chart", __package__).draw(measured, options.chart)
    return failures


def main() -> int:
    """Exits with 1 if opmint refused a call or gave a wrong result. A missed target is no error."""
    try:
        failures = _run(_parse_options())
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for failure in failures:
        print(f"failed: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
