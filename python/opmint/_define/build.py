"""Makes an entry of the cache. It appears whole or not at all."""

from __future__ import annotations

import fcntl
import os
import shutil
import tempfile
from pathlib import Path

from .._context import get_isa
from .._errors import FileError
from . import compiler
from .cache import Entry, registered_name
from .generator import generate
from .request import Request


def _build(request: Request, entry: Entry) -> None:
    with tempfile.TemporaryDirectory(prefix=".build-", dir=entry.folder.parent) as scratch:
        draft = Entry(Path(scratch) / "entry")
        draft.folder.mkdir()
        plugin, yaml = generate(request, registered_name(request), Path(scratch))
        compiler.build(plugin, get_isa(), Path(scratch), draft.library)
        draft.yaml.write_text(yaml, encoding="utf-8")
        for path in (draft.library, draft.yaml):  # a crash must not leave an entry of empty files
            with path.open("rb") as file:
                os.fsync(file.fileno())
        shutil.rmtree(entry.folder, ignore_errors=True)  # what a cleaner of caches has left of it
        draft.folder.rename(entry.folder)


def build(request: Request, entry: Entry) -> None:
    """Of processes that want the same entry, one builds it while the others wait."""
    root = entry.folder.parent
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (root / f".{entry.folder.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not entry.is_whole:
                _build(request, entry)
    except OSError as cause:
        raise FileError(
            f"define: cannot write to the cache {root}: {cause.strerror}; "
            "set OPMINT_CACHE_DIR to a folder that you can write to"
        ) from cause
