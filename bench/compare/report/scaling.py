"""The report of a run with --scale."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import geometric_mean

from ..scaling import Growth
from .markdown import table, thread_count
from .tables import target_table
from .targets import TargetCheck

NOISE = 1.1


def check_targets(growths: list[Growth]) -> Iterator[TargetCheck]:
    ratios = {g.case.sized_title: g.opmint_growth / g.copy_growth for g in growths}
    yield TargetCheck("mean growth over the copy's", 1, False, geometric_mean(ratios.values()))
    worst = max(ratios, key=ratios.__getitem__)
    yield TargetCheck(
        "most growth over the copy's, allowing for noise", NOISE, False, ratios[worst], worst
    )


def sections(growths: list[Growth]) -> Iterator[str]:
    yield f"## Growth, on {thread_count(growths[0].threads)}"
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
            *(f"{growth:.1f}x" for growth in (g.opmint_growth, g.copy_growth)),
            f"{g.opmint_growth / g.copy_growth:.2f}x",
            f"{g.grown.seconds / g.grown.copy_seconds:.2f}x",
            f"{g.grown.scratch_bytes // 1024} kB",
        ]
        for g in growths
    )
    yield table(header, rows, 2)
    yield target_table(check_targets(growths))
