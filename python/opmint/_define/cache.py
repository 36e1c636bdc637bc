"""Where a compiled op lies in the cache, which processes share."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

from .._context import get_isa
from .request import Request

SETTINGS = Path(__file__).with_name("settings.json")  # CMake writes it, with the library's flags


@dataclass(frozen=True)
class Entry:
    folder: Path

    @property
    def library(self) -> Path:
        return self.folder / "op.so"

    @property
    def yaml(self) -> Path:
        return self.folder / "op.yaml"

    @property
    def checksums(self) -> Path:
        return self.folder / "SHA256SUMS"

    def compute_checksums(self) -> bytes:
        return "".join(
            f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
            for path in (self.library, self.yaml)
        ).encode()

    @property
    def is_whole(self) -> bool:
        """Every byte is checked, since loading a damaged library can kill the process."""
        try:
            return self.checksums.read_bytes() == self.compute_checksums()
        except OSError:
            return False


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def registered_name(request: Request) -> str:
    """The same on any machine, so that a trace or an exported graph can name the op."""
    return f"{request.name}_{_digest(asdict(request))}"


def entry_for(request: Request) -> Entry:
    root = Path(os.environ.get("OPMINT_CACHE_DIR") or platformdirs.user_cache_dir("opmint"))
    build = _digest(SETTINGS.read_text(), os.uname().machine, get_isa())
    return Entry(root.absolute() / f"{registered_name(request)}-{build}")
