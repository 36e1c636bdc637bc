"""What each program is asked to do, and how long it took."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
DTYPES = ("float32", "bfloat16")
PROMPT = [7 * i + 100 for i in range(256)]
DECODED = 64


@dataclass(frozen=True)
class Setting:
    folder: Path
    dtype: str
    threads: int


@dataclass(frozen=True)
class Times:
    prefill: float  # seconds for the whole prompt
    decode: float  # seconds for each later token
