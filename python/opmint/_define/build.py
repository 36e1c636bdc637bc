"""Makes an entry of the cache. It appears whole or not at all."""

from __future__ import annotations

import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
        draft.checksums.write_bytes(draft.compute_checksums())
        for path in draft.folder.iterdir():  # a crash must not leave an entry of empty files
            with path.open("rb") as file:
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):  # a damaged entry goes with the scratch folder
            entry.folder.rename(Path(scratch) / "damaged")
        draft.folder.rename(entry.folder)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Only the holder removes the file, and before it lets go. A process that waited may thus get
    the lock of a removed file, which excludes nobody, so it starts again."""
    while True:
        with path.open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                if not os.path.samestat(os.fstat(lock.fileno()), path.stat()):
                    continue
            except FileNotFoundError:
                continue
            try:
                yield
            finally:
                with suppress(OSError):  # a file that stays does no harm
                    path.unlink()
            return


def build(request: Request, entry: Entry) -> None:
    """Of processes that want the same entry, one builds it while the others wait."""
    root = entry.folder.parent
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _locked(root / f".{entry.folder.name}.lock"):
            if not entry.is_whole:
                _build(request, entry)
    except OSError as cause:
        raise FileError(
            f"define: cannot write to the cache {root}: {cause.strerror}; "
            "set OPMINT_CACHE_DIR to a folder that you can write to"
        ) from cause
