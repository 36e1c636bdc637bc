"""Tables and figures as text."""

from __future__ import annotations

from collections.abc import Iterable


def table(header: list[str], rows: Iterable[list[str]], text_columns: int = 1) -> str:
    cells = [header, *rows]
    widths = [max(len(row[column]) for row in cells) for column in range(len(header))]
    cells.insert(1, ["-" * width for width in widths])

    def line(row: list[str]) -> str:
        padded = (
            cell.ljust(width) if column < text_columns else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, cells))


def duration_text(seconds: float) -> str:
    unit, scale = next(
        (unit, scale)
        for unit, scale in (("s", 1), ("ms", 1e-3), ("us", 1e-6), ("ns", 1e-9))
        if seconds >= 0.9995 * scale or unit == "ns"
    )
    return f"{seconds / scale:.3g} {unit}"


def ratio_text(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}x"


def thread_count(threads: int) -> str:
    return f"{threads} thread{'s' * (threads > 1)}"
