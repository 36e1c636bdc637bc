"""The times of one case. The fields are the keys of the JSON output."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from ..workload.cases import Case
from .peer_call import Kind

TARGET_LIBRARIES = ("PyTorch", "NumPy")


@dataclass
class Entry:
    """The best that one column of the table did."""

    kind: Kind
    statement: str
    seconds: float = math.inf
    miss: str | None = None  # how it misses the error bound, if it does
    compile_seconds: float | None = None


@dataclass(frozen=True)
class Result:
    case: Case
    threads: int
    bytes_moved: int
    checked: bool
    disturbed: bool  # by other programs, in every attempt
    entries: dict[str, Entry] = field(default_factory=dict)

    @property
    def seconds(self) -> float:
        return self.entries["opmint"].seconds

    @property
    def over_copy(self) -> float:
        return self.seconds / self.entries["copy"].seconds

    def fastest(self, *kinds: Kind) -> str | None:
        """The fastest peer of those kinds that keeps the error bound."""
        if not kinds:
            kinds = (Kind.EAGER,) if self.case.group == "grad" else (Kind.EAGER, Kind.GRAPH)
        valid = {c: e.seconds for c, e in self.entries.items() if e.kind in kinds and not e.miss}
        return min(valid, key=valid.__getitem__, default=None)

    def speedup(self, *kinds: Kind) -> float | None:
        peer = self.fastest(*kinds)
        return self.entries[peer].seconds / self.seconds if peer else None

    def best_of(self, library: str, *kinds: Kind) -> Entry | None:
        """Its fastest way among those kinds, or all. One that keeps the error bound comes first."""
        entries = (
            entry
            for column, entry in self.entries.items()
            if f"{column} ".startswith(f"{library} ") and (not kinds or entry.kind in kinds)
        )
        return min(entries, key=lambda entry: (bool(entry.miss), entry.seconds), default=None)

    def target_speedup(self, *kinds: Kind) -> float | None:
        """Over the faster of PyTorch and NumPy, by default when they run eagerly."""
        entries = (self.best_of(name, *kinds or (Kind.EAGER,)) for name in TARGET_LIBRARIES)
        times = [entry.seconds for entry in entries if entry and not entry.miss]
        return min(times) / self.seconds if times else None
