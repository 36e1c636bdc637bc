"""Checks the entrants of one case, and times them in turns."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from .cases import BenchError, Case
from .cores import cores_to_itself, seconds_waited
from .entrant import Entrant, Kind
from .operands import Operands
from .reference import Reference

BATCH_SECONDS = 200e-6  # so that the clock's own cost vanishes
COLD_SECONDS = 5e-3  # a longer call gains nothing from warm caches or woken threads
WARMING_CALLS = 2
FAR_BEHIND = 2
BUSY_SHARE = 0.25


@dataclass(frozen=True)
class Effort:
    rounds: int
    attempts: int  # at all the rounds, while other programs take the cores
    turn_seconds: float
    slow_seconds: float  # after this much time, an entrant sits out if it is far behind
    sampled: bool  # whether only a sample of a large output is checked


THOROUGH = Effort(rounds=15, attempts=3, turn_seconds=3e-3, slow_seconds=0.5, sampled=False)
QUICK = Effort(rounds=6, attempts=1, turn_seconds=1e-3, slow_seconds=0.05, sampled=True)


@dataclass
class Entry:
    """The best that one column of the table did."""

    kind: Kind
    statement: str
    seconds: float = math.inf
    miss: str | None = None
    compile_seconds: float | None = None


@dataclass(frozen=True)
class Result:
    case: Case
    threads: int
    bytes_moved: int
    checked: bool
    disturbed: bool
    entries: dict[str, Entry] = field(default_factory=dict)

    @property
    def seconds(self) -> float:
        return self.entries["opmint"].seconds

    @property
    def over_copy(self) -> float:
        return self.seconds / self.entries["copy"].seconds

    def fastest(self, *kinds: Kind) -> str | None:
        """The peer that sets the bar: the fastest of those kinds that keeps the error bound."""
        if not kinds:
            kinds = (Kind.EAGER,) if self.case.group == "grad" else (Kind.EAGER, Kind.GRAPH)
        valid = {c: e.seconds for c, e in self.entries.items() if e.kind in kinds and not e.miss}
        return min(valid, key=valid.__getitem__, default=None)

    def speedup(self, *kinds: Kind) -> float | None:
        peer = self.fastest(*kinds)
        return self.entries[peer].seconds / self.seconds if peer else None


class _Runner:
    def __init__(self, entrant: Entrant, entry: Entry) -> None:
        self.column, self.entry = entrant.column, entry
        self.timer = entrant.timer()
        self.spent = entry.seconds

    def take_turn(self, effort: Effort) -> None:
        start = time.perf_counter()
        if self.entry.seconds < COLD_SECONDS:
            self.entry.seconds = min(self.entry.seconds, *self.timer.repeat(WARMING_CALLS, 1))
        end = time.perf_counter() + effort.turn_seconds
        while time.perf_counter() < end:
            calls = math.ceil(BATCH_SECONDS / self.entry.seconds)
            self.entry.seconds = min(self.entry.seconds, self.timer.timeit(calls) / calls)
        self.spent += time.perf_counter() - start

    def is_out(self, runners: list[_Runner], effort: Effort) -> bool:
        """Whether more turns are not worth their time, since they could not change the bar."""
        entry = self.entry
        if entry.kind in (Kind.OPMINT, Kind.COPY):
            return False
        rivals = [r for r in runners if r.entry.kind is entry.kind and not r.entry.miss]
        if self.spent < effort.slow_seconds:
            rivals = [rival for rival in rivals if rival.column == self.column]
        elif entry.miss or self.spent > effort.rounds * effort.slow_seconds:
            return True
        return any(entry.seconds > FAR_BEHIND * rival.entry.seconds for rival in rivals)


def _qualify(entrant: Entrant, reference: Reference | None) -> Entry | None:
    """Runs an entrant once and checks it. None if its library cannot make the call."""
    entry = Entry(entrant.kind, entrant.statement)
    if reference and entrant.to_array:
        reference.spoil_outputs()
    start = time.perf_counter()
    try:
        names = entrant.run()
    except Exception as error:
        if entrant.kind in (Kind.OPMINT, Kind.COPY) or entrant.compiles:
            raise BenchError(f"{entrant.column}: {error}") from error
        return None
    entry.seconds = time.perf_counter() - start
    if entrant.compiles:
        entry.compile_seconds, entry.seconds = entry.seconds, entrant.timer().timeit(1)
    if reference and entrant.to_array:
        entry.miss = reference.miss({n: entrant.to_array(names[n]) for n in reference.outputs})
    if entry.miss and entrant.kind is Kind.OPMINT:
        raise BenchError(f"opmint {entry.miss}")
    return entry


def _run_rounds(runners: list[_Runner], threads: int, effort: Effort) -> float:
    """Gives the share of the time that other programs took from us."""
    start, waited = time.perf_counter(), seconds_waited()
    for round_ in range(effort.rounds):
        first = round_ % len(runners)
        for runner in runners[first:] + runners[:first]:
            untried = round_ < effort.rounds // 3 and runner.entry.seconds < effort.slow_seconds
            if untried or not runner.is_out(runners, effort):
                with cores_to_itself(threads):
                    runner.take_turn(effort)
    return (seconds_waited() - waited) / (time.perf_counter() - start)


def race(
    operands: Operands,
    reference: Reference | None,
    entrants: Iterable[Entrant],
    threads: int,
    effort: Effort,
) -> Result:
    """Each time is the least over all turns: noise on a shared machine only ever adds."""
    runners = []
    for entrant in entrants:
        with cores_to_itself(1 if entrant.compiles else threads):
            if entry := _qualify(entrant, reference):
                runners.append(_Runner(entrant, entry))
    calm = any(_run_rounds(runners, threads, effort) < BUSY_SHARE for _ in range(effort.attempts))
    result = Result(operands.case, threads, operands.bytes_moved, reference is not None, not calm)
    for runner in sorted(runners, key=lambda r: (r.entry.miss is not None, r.entry.seconds)):
        result.entries.setdefault(runner.column, runner.entry)
    return result
