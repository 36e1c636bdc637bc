"""The copy: a memcpy of half the bytes that a call reads and writes."""

from __future__ import annotations

import ctypes
import os
import subprocess
import tempfile
import timeit
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Operands, allocate


@cache
def _library() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("memcpy.c"), f"{folder}/copy.so"
        flags = ["-O2", "-fopenmp", "-fPIC", "-shared"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", library], check=True)
        return ctypes.PyDLL(library)


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    size = max(1, operands.bytes_moved // 2)
    source, target = allocate([size], "uint8"), allocate([size], "uint8")
    # Assigning to a memoryview is Python's cheapest way to one memcpy, and wins on small sizes.
    views = {"source": source.data, "target": target.data}
    yield PeerCall("copy", Kind.COPY, "target[:] = source", views)
    if threads > 1:
        pointers = [ctypes.c_void_p(array.ctypes.data) for array in (target, source)]
        arguments = (*pointers, ctypes.c_int64(size), ctypes.c_int(threads))
        names = {"copy": _library().copy_on_threads, "arguments": arguments, **views}
        yield PeerCall("copy", Kind.COPY, "copy(*arguments)", names)


def seconds_to_read(size: int, threads: int) -> float:
    ones = allocate([size], "uint8")
    arguments = (ctypes.c_void_p(ones.ctypes.data), ctypes.c_int64(size), ctypes.c_int(threads))
    read = _library().read_on_threads
    return min(timeit.repeat(lambda: read(*arguments), number=1, repeat=20))
