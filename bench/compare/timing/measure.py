"""Checks the peer calls of one case, and times them in interleaved rounds."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass

from ..accuracy.check import Checker
from ..workload.cases import BenchError
from ..workload.operands import Operands
from .affinity import exclusive_cores, run_queue_seconds
from .peer_call import Kind, PeerCall
from .results import Entry, Result

BATCH_SECONDS = 200e-6  # so that the clock's own cost vanishes
COLD_SECONDS = 5e-3  # a longer call gains nothing from warm caches or woken threads
WARM_UP_CALLS = 2
SKIP_IF_SLOWER_BY = 2
MAX_PREEMPTED_SHARE = 0.25


@dataclass(frozen=True)
class Schedule:
    """How long to measure. In each round, each call is repeated for one time slice."""

    rounds: int
    attempts: int  # at all the rounds, while other programs take the cores
    slice_seconds: float
    slow_seconds: float  # after this much time, a call that is far behind is timed no more
    sampled: bool  # whether only a sample of a large output is checked


THOROUGH = Schedule(rounds=15, attempts=3, slice_seconds=3e-3, slow_seconds=0.5, sampled=False)
QUICK = Schedule(rounds=6, attempts=1, slice_seconds=1e-3, slow_seconds=0.05, sampled=True)


class _TimedCall:
    def __init__(self, peer_call: PeerCall, entry: Entry) -> None:
        self.column, self.entry = peer_call.column, entry
        self.timer = peer_call.timer()
        self.spent = entry.seconds

    def time_one_slice(self, schedule: Schedule) -> None:
        start = time.perf_counter()
        if self.entry.seconds < COLD_SECONDS:
            self.entry.seconds = min(self.entry.seconds, *self.timer.repeat(WARM_UP_CALLS, 1))
        end = time.perf_counter() + schedule.slice_seconds
        while time.perf_counter() < end:
            calls = math.ceil(BATCH_SECONDS / self.entry.seconds)
            self.entry.seconds = min(self.entry.seconds, self.timer.timeit(calls) / calls)
        self.spent += time.perf_counter() - start

    def can_be_skipped(self, timed_calls: list[_TimedCall], schedule: Schedule) -> bool:
        """Whether more rounds are a waste of time, since the fastest peer would stay the same."""
        entry = self.entry
        if entry.kind in (Kind.OPMINT, Kind.COPY):
            return False
        comparable = [r for r in timed_calls if r.entry.kind is entry.kind and not r.entry.miss]
        if self.spent < schedule.slow_seconds:
            comparable = [other for other in comparable if other.column == self.column]
        elif entry.miss or self.spent > schedule.rounds * schedule.slow_seconds:
            return True
        return any(entry.seconds > SKIP_IF_SLOWER_BY * other.entry.seconds for other in comparable)


def _run_and_check(peer_call: PeerCall, checker: Checker | None) -> Entry | None:
    """Runs a call once and checks it. None if its library cannot make the call."""
    entry = Entry(peer_call.kind, peer_call.statement)
    if checker and peer_call.to_array:
        checker.poison_outputs()
    start = time.perf_counter()
    try:
        names = peer_call.run()
    except Exception as error:
        if peer_call.kind in (Kind.OPMINT, Kind.COPY) or peer_call.compiles:
            raise BenchError(f"{peer_call.column}: {error}") from error
        return None
    entry.seconds = time.perf_counter() - start
    if peer_call.compiles:
        entry.compile_seconds, entry.seconds = entry.seconds, peer_call.timer().timeit(1)
    if checker and peer_call.to_array:
        entry.miss = checker.find_error({n: peer_call.to_array(names[n]) for n in checker.outputs})
    if entry.miss and peer_call.kind is Kind.OPMINT:
        raise BenchError(f"opmint {entry.miss}")
    return entry


def _run_rounds(timed_calls: list[_TimedCall], threads: int, schedule: Schedule) -> float:
    """Gives the share of the time that other programs took from us."""
    start, waited = time.perf_counter(), run_queue_seconds()
    for round_ in range(schedule.rounds):
        first = round_ % len(timed_calls)
        for timed_call in timed_calls[first:] + timed_calls[:first]:
            too_early_to_skip = (
                round_ < schedule.rounds // 3 and timed_call.entry.seconds < schedule.slow_seconds
            )
            if too_early_to_skip or not timed_call.can_be_skipped(timed_calls, schedule):
                with exclusive_cores(threads):
                    timed_call.time_one_slice(schedule)
    return (run_queue_seconds() - waited) / (time.perf_counter() - start)


def time_calls(
    operands: Operands,
    checker: Checker | None,
    peer_calls: Iterable[PeerCall],
    threads: int,
    schedule: Schedule,
) -> Result:
    """Each time is the least over all rounds: noise on a shared machine only ever adds."""
    timed_calls = []
    for peer_call in peer_calls:
        with exclusive_cores(1 if peer_call.compiles else threads):
            if entry := _run_and_check(peer_call, checker):
                timed_calls.append(_TimedCall(peer_call, entry))
    undisturbed = any(
        _run_rounds(timed_calls, threads, schedule) < MAX_PREEMPTED_SHARE
        for _ in range(schedule.attempts)
    )
    result = Result(
        operands.case, threads, operands.bytes_moved, checker is not None, not undisturbed
    )
    for timed_call in sorted(
        timed_calls, key=lambda r: (r.entry.miss is not None, r.entry.seconds)
    ):
        result.entries.setdefault(timed_call.column, timed_call.entry)
    return result
