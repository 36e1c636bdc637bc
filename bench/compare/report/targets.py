"""The project's targets for speed, and whether a run meets them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import geometric_mean

from ..accuracy.reference import FUNCTIONS
from ..timing.peer_call import Kind
from ..timing.results import Result

GROUP_SPEEDUPS = {"mask": 3.0, "math": 1.3, "grad": 10.0}
MIN_SPEEDUP = 0.95
LARGE_OVER_COPY = 1.2
TOTAL_OVER_COPY = 1.3
ROWS_OVER = {"PyTorch": 2.5, "torch.compile": 1.0}
LARGE_ROWS_OVER_COPY = 2.0
MATMUL_OVER_PYTORCH = 0.9
TRANSCENDENTAL = {*FUNCTIONS, "silu_double_grad"}


@dataclass(frozen=True)
class TargetCheck:
    target: str
    bound: float
    at_least: bool
    measured: float
    worst_case: str = ""

    @property
    def met(self) -> bool:
        return self.measured >= self.bound if self.at_least else self.measured <= self.bound


def _worst(
    target: str, bound: float, ratios: list[tuple[float, Result]], *, at_least: bool
) -> TargetCheck:
    ratio, result = (min if at_least else max)(ratios, key=lambda pair: pair[0])
    misses = sum(not TargetCheck(target, bound, at_least, other).met for other, _ in ratios)
    worst = result.case.sized_title + (f", and {misses - 1} more" if misses > 1 else "")
    return TargetCheck(target, bound, at_least, ratio, worst)


def _speedups(results: list[Result], *kinds: Kind) -> list[tuple[float, Result]]:
    return [(speedup, result) for result in results if (speedup := result.speedup(*kinds))]


def _over_tiny_peers(result: Result) -> float | None:
    peers = [result.entries.get(column) for column in ("NumPy", "PyTorch")]
    times = [entry.seconds for entry in peers if entry and not entry.miss]
    return min(times) / result.seconds if times else None


def total_over_copy(results: list[Result]) -> float:
    return sum(r.seconds for r in results) / sum(r.entries["copy"].seconds for r in results)


def _row_targets(results: list[Result]) -> Iterator[TargetCheck]:
    for direction, is_backward in (("forward", False), ("backward", True)):
        members = [r for r in results if r.case.op.endswith("_grad") == is_backward]
        for peer, bound in ROWS_OVER.items():
            if ratios := [
                r.entries[peer].seconds / r.seconds for r in members if peer in r.entries
            ]:
                target = f"rows, {direction}: mean speed-up over {peer}"
                yield TargetCheck(target, bound, True, geometric_mean(ratios))
    if pairs := [(result.over_copy, result) for result in results if result.case.size == "large"]:
        target = "large rows: most time over the copy's"
        yield _worst(target, LARGE_ROWS_OVER_COPY, pairs, at_least=False)


def _matmul_target(results: list[Result]) -> Iterator[TargetCheck]:
    members = [
        r
        for r in results
        if r.case.op == "matmul"
        and r.case.inputs["x"].dtype == "float32"
        and "PyTorch" in r.entries
    ]
    if ratios := [r.entries["PyTorch"].seconds / r.seconds for r in members]:
        target = "matmul, float32: mean speed-up over PyTorch"
        yield TargetCheck(target, MATMUL_OVER_PYTORCH, True, geometric_mean(ratios))


def check_targets(results: list[Result]) -> Iterator[TargetCheck]:
    """For results on one number of threads. A target that none of them bears on is left out."""
    for group, bound in GROUP_SPEEDUPS.items():
        members = [result for result in results if result.case.group == group]
        if ratios := [ratio for ratio, _ in _speedups(members)]:
            peers = "eager peer" if group == "grad" else "peer"
            target = f"{group}: mean speed-up over the fastest {peers}"
            yield TargetCheck(target, bound, True, geometric_mean(ratios))
        if group == "grad" and (pairs := _speedups(members, Kind.EAGER, Kind.IN_PLACE)):
            target = "grad: the same, if the peers reuse their temporaries"
            yield TargetCheck(target, bound, True, geometric_mean(ratio for ratio, _ in pairs))
    yield from _row_targets([result for result in results if result.case.group == "rows"])
    yield from _matmul_target([result for result in results if result.case.group == "matmul"])
    attention = [r for r in results if r.case.group == "attention" and "PyTorch" in r.entries]
    if pairs := [(r.entries["PyTorch"].seconds / r.seconds, r) for r in attention]:
        yield _worst("attention: least speed-up over PyTorch", 1, pairs, at_least=True)
    with_targets = [result for result in results if result.case.group in GROUP_SPEEDUPS]
    if pairs := _speedups(with_targets):
        yield _worst("least speed-up of any case", MIN_SPEEDUP, pairs, at_least=True)
    large = [r for r in with_targets if r.case.size == "large" and r.case.op not in TRANSCENDENTAL]
    if pairs := [(result.over_copy, result) for result in large]:
        target = "large, not transcendental: most time over the copy's"
        yield _worst(target, LARGE_OVER_COPY, pairs, at_least=False)
    tiny = [result for result in with_targets if result.case.size == "tiny"]
    if pairs := [(ratio, result) for result in tiny if (ratio := _over_tiny_peers(result))]:
        yield _worst("tiny: least speed-up over NumPy and PyTorch", 1, pairs, at_least=True)
    if recorded := [result for result in results if not result.case.group]:
        target = "recorded calls: total time over the copy's"
        yield TargetCheck(target, TOTAL_OVER_COPY, False, total_over_copy(recorded))
