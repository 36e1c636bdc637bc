"""Times opmint beside other libraries and the copy. docs/performance.md has the method."""

from __future__ import annotations

import argparse
import ctypes
import gc
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, TypeVar

from .accuracy.check import Checker
from .options import PEERS, PROGRAM_GROUPS, parse_options
from .peers import instruction_set, memcpy, opmint_eager
from .report.output import print_report
from .scaling import measure_growth
from .timing.measure import QUICK, THOROUGH, Schedule, time_calls
from .timing.results import Result
from .workload.cases import BenchError, Case, read_calls
from .workload.operands import Operands, gradient_case
from .workload.suite import suite

Measured = TypeVar("Measured")

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # malloc.h


def _chosen_cases(options: argparse.Namespace) -> list[Case]:
    cases = read_calls(options.calls) if options.calls else suite()
    for label in ("group", "size", "op"):
        if label == "op" and not options.list:  # each row op is timed backward too
            pairs = ((c, gradient_case(c) if c.group == "rows" else None) for c in cases)
            cases = [case for pair in pairs for case in pair if case]
        if wanted := getattr(options, label):
            if unknown := set(wanted) - {getattr(case, label) for case in cases}:
                raise BenchError(f"no case is left with --{label} {' '.join(sorted(unknown))}")
            cases = [case for case in cases if getattr(case, label) in wanted]
    if not cases:
        raise BenchError(f"{options.calls} has no call to time")
    return cases


def _compare(
    case: Case, libraries: list[Any], counts: list[int], schedule: Schedule
) -> Iterator[Result]:
    operands = Operands.of(case)
    checker = Checker.of(operands, sampled=schedule.sampled)
    timed = [opmint_eager, memcpy, *(libraries if checker and not operands.may_trap else [])]
    for threads in counts:
        peer_calls = (e for library in timed for e in library.peer_calls(operands, threads))
        yield time_calls(operands, checker, peer_calls, threads, schedule)


def _measure_all(
    cases: list[Case], measure: Callable[[Case], Iterator[Measured]], failures: list[str]
) -> Iterator[Measured]:
    for number, case in enumerate(cases, 1):
        if sys.stderr.isatty():
            print(f"{number}/{len(cases)} {case.title}\x1b[K", end="\r", file=sys.stderr)
        try:
            yield from measure(case)
        except BenchError as error:
            failures.append(f"{case.sized_title}: {error}".strip())
        gc.collect(1)  # a timer is in a cycle, which keeps its buffers alive
    if sys.stderr.isatty():
        print(end="\x1b[K", file=sys.stderr)


def _prepare_process() -> None:
    # Intel's OpenMP, which Paddle brings, would spin for 200 ms after each of its calls.
    os.environ.setdefault("KMP_BLOCKTIME", "5")
    # glibc raises these as a process ages. Starting at the top spares the peers' temporaries their
    # page faults up to 32 MiB, and makes a case's time independent of the cases before it.
    ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 32 << 20)
    ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 1 << 30)
    warnings.simplefilter("ignore")  # some variants that are tried do not suit their case


def _run(options: argparse.Namespace) -> list[str]:
    if module := PROGRAM_GROUPS.get(",".join(options.group or ())):
        _prepare_process()
        import_module(f".{module}", __package__).report(options)
        return []
    cases, schedule = _chosen_cases(options), QUICK if options.quick else THOROUGH
    if options.list:
        print(*(case.to_line() for case in cases), sep="\n")
        return []
    _prepare_process()
    libraries = [import_module(f".peers.{PEERS[peer]}", __package__) for peer in options.peers]

    def measure(case: Case) -> Iterator[Any]:
        if options.scale:
            return (measure_growth(case, options.scale, n, schedule) for n in options.threads)
        return _compare(case, libraries, options.threads, schedule)

    failures: list[str] = []
    measured = list(_measure_all(cases, measure, failures))
    print_report(measured, failures, options)
    if options.chart and not failures:
        import_module(".report.chart", __package__).draw(measured, options.chart)
    return failures


def main() -> int:
    """Exits with 1 if opmint refused a call or gave a wrong result. A missed target is no error."""
    try:
        options = parse_options(__doc__)
        instruction_set.hold_peers()
        failures = _run(options)
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    for failure in failures:
        print(f"failed: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
