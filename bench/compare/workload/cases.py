"""What is timed: one call of a calls file (docs/command.md)."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

_CHECKING_KEYS = {"outputs", "error", "rtol", "count", "why"}


class BenchError(Exception):
    """A fault in the input or in opmint's results, whose message is for the user."""


@dataclass(frozen=True)
class TensorSpec:
    """An input tensor, as a calls file describes it."""

    dtype: str
    shape: list[int]
    strides: list[int] | None = None
    fill: str | None = None
    data: list[Any] | None = None

    def __post_init__(self) -> None:
        if not all(type(size) is int and size >= 0 for size in self.shape):
            raise ValueError(f"{self.shape} is not a shape")
        if self.strides is not None and len(self.strides) != len(self.shape):
            raise ValueError(f"strides {self.strides} do not suit shape {self.shape}")
        if self.fill not in (None, "random", "true", "causal"):
            raise ValueError(f"unknown fill {self.fill!r}")


@dataclass(frozen=True)
class Case:
    op: str
    inputs: dict[str, TensorSpec] = field(default_factory=dict)
    attrs: dict[str, Any] = field(default_factory=dict)
    group: str = ""
    size: str = ""
    why: str = ""  # what sets it apart from the op's other cases

    @property
    def title(self) -> str:
        values = [spec.dtype for name, spec in self.inputs.items() if name != "condition"]
        shapes = dict.fromkeys(str(spec.shape).replace(" ", "") for spec in self.inputs.values())
        return " ".join([self.op, *values[:1], self.why or " ".join(shapes)]).strip()

    @property
    def sized_title(self) -> str:
        return f"{self.size} {self.title}".strip()

    def to_line(self) -> str:
        given = asdict(self, dict_factory=lambda items: {k: v for k, v in items if v is not None})
        return json.dumps(given, separators=(",", ":"))


def _case(call: dict[str, Any]) -> Case:
    inputs = {name: TensorSpec(**spec) for name, spec in call.get("inputs", {}).items()}
    kept = {key: value for key, value in call.items() if key not in _CHECKING_KEYS}
    return Case(**{**kept, "inputs": inputs})


def read_calls(path: Path) -> list[Case]:
    """Leaves out the calls that must be refused, since there is nothing to time in them."""
    cases = []
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise BenchError(f"{path}: {error}") from error
    for number, line in enumerate(lines, 1):
        try:
            if line.strip() and not (call := json.loads(line)).get("error"):
                cases.append(_case(call))
        except (ValueError, TypeError, AttributeError) as error:
            raise BenchError(f"{path}:{number}: not a call: {error}") from error
    return cases
