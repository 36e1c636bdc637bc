"""Settings that hold for the whole process. A change waits for the calls that are running."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Literal

from ._errors import ArgumentError, checked_name, reading_argument
from ._extension import core
from ._functions import forget_taken_names

# Called after a plug-in is loaded, so that a host can take up its ops.
plugin_listeners: list[Callable[[], None]] = []


def set_num_threads(threads: int) -> None:
    """From 1 to 1,024. Results have the same bits with any number."""
    with reading_argument("set_num_threads", "threads"):
        if threads < 1:
            raise ArgumentError(f"must be at least 1, not {threads}")
        core.set_threads(threads)


def get_num_threads() -> int:
    return core.settings()[0]


def get_isa() -> str:
    """The instruction set of the CPU kernels, which OPMINT_ISA caps."""
    return core.settings()[1]


def set_fallback(policy: Literal["allow", "forbid"]) -> None:
    """Whether a call that its device cannot run may be run on the CPU."""
    if policy not in ("allow", "forbid"):
        raise ArgumentError(f"set_fallback: policy: {policy!r} is not 'allow' or 'forbid'")
    core.forbid_fallback(policy == "forbid")


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Loads a shared object, as the command's --plugin does."""
    with reading_argument("load_plugin", "path"):
        core.load_plugin(os.fsencode(path))
    forget_taken_names()
    for listener in plugin_listeners:
        listener()


def synchronize(device: str) -> None:
    """Waits for the device's queue, and raises any fault in it."""
    core.synchronize(checked_name("synchronize", "device", device))
