"""A measured figure, and the bound that the project holds it to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..report.markdown import duration_text, ratio_text, table

_FORMATS: dict[str, Callable[[float], str]] = {
    "seconds": duration_text,
    "ratio": ratio_text,
    "fraction": "{:.1e}".format,
}


@dataclass(frozen=True)
class Figure:
    what: str
    unit: str  # seconds, ratio or fraction
    measured: float
    bound: float  # the least for a ratio, and otherwise the most
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.measured >= self.bound if self.unit == "ratio" else self.measured <= self.bound


def figure_table(figures: list[Figure]) -> str:
    rows = (
        [
            "met" if each.met else "MISSED",
            each.what,
            each.detail,
            f"{'>=' if each.unit == 'ratio' else '<='} {_FORMATS[each.unit](each.bound)}",
            _FORMATS[each.unit](each.measured),
        ]
        for each in figures
    )
    return table(["", "target", "", "bound", "measured"], rows, 3)


def speedup(what: str, seconds: dict[str, float], bound: float) -> Figure:
    detail = ", ".join(f"{name} {duration_text(value)}" for name, value in seconds.items())
    return Figure(what, "ratio", seconds["PyTorch"] / seconds["opmint"], bound, detail)
