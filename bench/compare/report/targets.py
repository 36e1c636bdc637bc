"""The project's targets for speed, and whether a run meets them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import geometric_mean

from ..accuracy.reference import FUNCTIONS, REDUCTIONS
from ..timing.peer_call import Kind
from ..timing.results import Result

GROUP_SPEEDUPS = {"mask": 4.0, "math": 1.6, "grad": 10.0}
MIN_SPEEDUP = 0.95
LARGE_OVER_COPY = 1.3
TRANSPOSED_OVER_COPY = 1.6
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
    return [(speedup, result) for result in results if (speedup := result.target_speedup(*kinds))]


def _is_transposed(result: Result) -> bool:
    """Whether an input is dense along an axis other than its last."""
    strides = (spec.strides for spec in result.case.inputs.values())
    return any(steps and steps[-1] > 1 and 1 in steps for steps in strides)


def _copy_targets(results: list[Result]) -> Iterator[TargetCheck]:
    classes: dict[tuple[str, float], list[tuple[float, Result]]] = {}
    for result in results:
        if _is_transposed(result):
            key = "transposed", TRANSPOSED_OVER_COPY
        elif result.case.size != "large":
            continue
        elif result.case.op in REDUCTIONS:
            key = "large reductions", LARGE_OVER_COPY
        elif result.case.op in TRANSCENDENTAL:
            key = "large elementwise, transcendental", LARGE_OVER_COPY
        else:
            key = "large elementwise, not transcendental", LARGE_OVER_COPY
        classes.setdefault(key, []).append((result.over_copy, result))
    for (name, bound), pairs in classes.items():
        yield _worst(f"{name}: most time over the copy's", bound, pairs, at_least=False)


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
            target = f"{group}: mean speed-up over the faster of PyTorch and NumPy"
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
    others = [result for result in results if result.case.group == "other"]
    if pairs := _speedups(others):
        yield _worst("other: least speed-up", MIN_SPEEDUP, pairs, at_least=True)
    yield from _copy_targets(with_targets + others)
    tiny = [result for result in with_targets if result.case.size == "tiny"]
    if pairs := _speedups(tiny):
        yield _worst("tiny: least speed-up over NumPy and PyTorch", 1, pairs, at_least=True)
    if recorded := [result for result in results if not result.case.group]:
        target = "recorded calls: total time over the copy's"
        yield TargetCheck(target, TOTAL_OVER_COPY, False, total_over_copy(recorded))
