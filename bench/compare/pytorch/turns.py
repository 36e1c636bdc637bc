"""Times calls that take turns, so that a busy moment slows them alike."""

from __future__ import annotations

import timeit
from collections.abc import Callable

from ..timing.affinity import exclusive_cores


def least_seconds(
    calls: dict[str, Callable[[], object]], rounds: int, threads: int = 1, repeats: int = 1
) -> dict[str, float]:
    """For one call of each. The order is reversed in every other round."""
    least = dict.fromkeys(calls, float("inf"))
    for round_ in range(rounds):
        for name in list(calls)[:: -1 if round_ % 2 else 1]:
            with exclusive_cores(threads):
                least[name] = min(least[name], timeit.timeit(calls[name], number=repeats) / repeats)
    return least
