"""Pins threads to cores, so that one library's do not slow the next. Linux only."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..workload.cases import BenchError

TASKS = Path("/proc/self/task")
SPIN_TIMEOUT_SECONDS = 5


def _other_threads() -> list[int]:
    return [
        int(task.name) for task in TASKS.iterdir() if int(task.name) != threading.get_native_id()
    ]


def _is_running(thread: int) -> bool:
    try:
        return (TASKS / f"{thread}/stat").read_bytes().rpartition(b")")[2].split()[0] == b"R"
    except (FileNotFoundError, ProcessLookupError):  # it has just ended
        return False


def run_queue_seconds() -> float:
    """How long our threads have so far stood ready while their core ran something else."""
    nanoseconds = 0
    for task in TASKS.iterdir():
        with suppress(FileNotFoundError, ProcessLookupError):
            nanoseconds += int((task / "schedstat").read_bytes().split()[1])
    return nanoseconds / 1e9


@contextmanager
def exclusive_cores(threads: int) -> Iterator[None]:
    """Waits until idle threads have stopped spinning, and keeps workers off the caller's core.

    Linux often wakes a worker on the core of its waker, where the two then spin by turns, and a
    call of microseconds takes milliseconds.
    """
    if threads == 1:
        yield
        return
    own, *rest = cores = sorted(os.sched_getaffinity(0))
    if threads > len(cores):
        raise BenchError(f"{threads} threads need as many cores, and there are {len(cores)}")
    os.sched_setaffinity(0, [own])
    try:
        others = _other_threads()
        for thread in others:
            with suppress(ProcessLookupError):
                os.sched_setaffinity(thread, rest)
        deadline = time.perf_counter() + SPIN_TIMEOUT_SECONDS
        while any(map(_is_running, others)):
            if time.perf_counter() > deadline:
                raise BenchError("idle threads keep spinning; unset OMP_WAIT_POLICY and the like")
        yield
    finally:
        os.sched_setaffinity(0, cores)
