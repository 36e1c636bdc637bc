"""Writing the generated files, so that an interrupted or doubled run does no harm."""

from __future__ import annotations

import fcntl
from pathlib import Path

STAMP = "stamp"
_LOCK = ".lock"
_MARK = b"by codegen/. Do not edit."


def _write(path: Path, text: str) -> None:
    """Leaves a file that is right alone, so that the build does not compile it again."""
    data = text.encode(errors="replace")
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


def _is_generated(path: Path) -> bool:
    with path.open("rb") as stream:
        return _MARK in stream.readline()


def write(folder: Path, files: dict[Path, str], stamp: str | None) -> None:
    """The stamp goes first and comes back last, so it only ever vouches for a whole set."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / _LOCK).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        (folder / STAMP).unlink(missing_ok=True)
        for path, text in files.items():
            _write(path, text)
        for path in list(folder.rglob("*")):
            if path not in files and path.is_file() and _is_generated(path):
                path.unlink()
        if stamp:
            _write(folder / STAMP, stamp + "\n")
