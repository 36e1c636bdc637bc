"""How time and memory grow with the size of a case."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .accuracy.check import Checker
from .peers import memcpy, opmint_eager
from .timing.measure import Schedule, time_calls
from .workload.cases import Case
from .workload.operands import Operands
from .workload.suite import suite

MAX_BYTES = 3 << 30  # of a grown case's inputs and outputs; the copy takes as much again


@dataclass(frozen=True)
class Point:
    bytes_moved: int
    seconds: float
    copy_seconds: float
    scratch_bytes: int


@dataclass(frozen=True)
class Growth:
    case: Case
    threads: int
    small: Point
    grown: Point

    @property
    def opmint_growth(self) -> float:
        return self.grown.seconds / self.small.seconds

    @property
    def copy_growth(self) -> float:
        return self.grown.copy_seconds / self.small.copy_seconds


def _peak_resident_bytes() -> int:
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def _measure(case: Case, threads: int, schedule: Schedule) -> Point:
    operands = Operands.of(case)
    checker = Checker.of(operands, sampled=True)
    (ours,) = opmint_eager.peer_calls(operands, threads)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak to the present size
    before = _peak_resident_bytes()
    ours.run()
    scratch = _peak_resident_bytes() - before
    result = time_calls(
        operands, checker, [ours, *memcpy.peer_calls(operands, threads)], threads, schedule
    )
    return Point(result.bytes_moved, result.seconds, result.entries["copy"].seconds, scratch)


def measure_growth(case: Case, factor: int, threads: int, schedule: Schedule) -> Growth:
    """Both sizes are halved until the larger fits in MAX_BYTES."""
    index, scale = suite().index(case), 1.0
    grown_bytes = Operands.of(case).bytes_moved * factor
    while grown_bytes * scale > MAX_BYTES:
        scale /= 2
    small, grown = (_measure(suite(s)[index], threads, schedule) for s in (scale, scale * factor))
    return Growth(case, threads, small, grown)
