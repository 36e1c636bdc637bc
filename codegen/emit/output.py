"""Writing the generated files, so that an interrupted or doubled run does no harm."""

from __future__ import annotations

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STAMP = "stamp"
_LOCK = ".lock"
_GENERATED_MARKER = b"by codegen/. Do not edit."


@contextmanager
def _locked(path: Path, flags: int) -> Iterator[None]:
    descriptor = os.open(path, flags, 0o666)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _write(path: Path, text: str) -> None:
    """Leaves a file that is right alone, so that the build does not compile it again."""
    data = text.encode(errors="replace")
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.draft")
    with _locked(path.parent, os.O_RDONLY):  # runs into two folders may share one page of docs
        try:
            temporary.write_bytes(data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def _is_generated(path: Path) -> bool:
    with path.open("rb") as stream:
        return _GENERATED_MARKER in stream.readline(200)


def _own_files(folder: Path) -> Iterator[Path]:
    """A folder further down that has a lock or a stamp is the output of another run."""
    for path in folder.iterdir():
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            is_another = (path / _LOCK).exists() or (path / STAMP).exists()
            yield from () if is_another else _own_files(path)


def write(folder: Path, files: dict[Path, str], stamp: str | None) -> None:
    """The stamp goes first and comes back last, so it only ever vouches for a whole set."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {path.resolve() for path in files}
    with _locked(folder / _LOCK, os.O_WRONLY | os.O_CREAT):
        (folder / STAMP).unlink(missing_ok=True)
        for path, text in files.items():
            _write(path, text)
        for path in list(_own_files(folder)):
            if path.resolve() not in wanted and _is_generated(path):
                path.unlink()
        if stamp:
            _write(folder / STAMP, stamp + "\n")
