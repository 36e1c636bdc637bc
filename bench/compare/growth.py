"""How time and memory grow with the size of a case."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from .cases import Case
from .libraries import with_copy, with_opmint
from .operands import Operands
from .race import Effort, race
from .reference import Reference
from .suite import suite
from .tables import table, verdict_table
from .targets import Verdict

MOST_BYTES = 3 << 30  # of a grown case's inputs and outputs; the copy takes as much again
NOISE = 1.1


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
    def of_opmint(self) -> float:
        return self.grown.seconds / self.small.seconds

    @property
    def of_copy(self) -> float:
        return self.grown.copy_seconds / self.small.copy_seconds


def _peak_resident_bytes() -> int:
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def _measure(case: Case, threads: int, effort: Effort) -> Point:
    operands = Operands.of(case)
    reference = Reference.of(operands, sampled=True)
    (ours,) = with_opmint.entrants(operands, threads)
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak to the present size
    before = _peak_resident_bytes()
    ours.run()
    scratch = _peak_resident_bytes() - before
    result = race(
        operands, reference, [ours, *with_copy.entrants(operands, threads)], threads, effort
    )
    return Point(result.bytes_moved, result.seconds, result.entries["copy"].seconds, scratch)


def grow(case: Case, factor: int, threads: int, effort: Effort) -> Growth:
    """Both sizes are halved until the larger fits in MOST_BYTES."""
    index, scale = suite().index(case), 1.0
    grown_bytes = Operands.of(case).bytes_moved * factor
    while grown_bytes * scale > MOST_BYTES:
        scale /= 2
    small, grown = (_measure(suite(s)[index], threads, effort) for s in (scale, scale * factor))
    return Growth(case, threads, small, grown)


def verdicts(growths: list[Growth]) -> Iterator[Verdict]:
    ratios = {f"{g.case.size} {g.case.title}": g.of_opmint / g.of_copy for g in growths}
    yield Verdict("mean growth over the copy's", 1, False, geometric_mean(ratios.values()))
    worst = max(ratios, key=ratios.__getitem__)
    yield Verdict(
        "most growth over the copy's, allowing for noise", NOISE, False, ratios[worst], worst
    )


def sections(growths: list[Growth]) -> Iterator[str]:
    yield f"## Growth, on {growths[0].threads} thread{'s' * (growths[0].threads > 1)}"
    header = [
        "size",
        "case",
        "MB",
        "grown",
        "opmint",
        "copy",
        "ratio",
        "grown over copy",
        "scratch",
    ]
    rows = (
        [
            g.case.size,
            g.case.title,
            *(f"{point.bytes_moved / 1e6:.0f}" for point in (g.small, g.grown)),
            *(f"{growth:.1f}x" for growth in (g.of_opmint, g.of_copy)),
            f"{g.of_opmint / g.of_copy:.2f}x",
            f"{g.grown.seconds / g.grown.copy_seconds:.2f}x",
            f"{g.grown.scratch_bytes // 1024} kB",
        ]
        for g in growths
    )
    yield table(header, rows, 2)
    yield verdict_table(verdicts(growths))
