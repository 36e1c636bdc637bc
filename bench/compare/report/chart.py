"""The README's chart: for each op, opmint's speed-up over each library."""

from __future__ import annotations

from pathlib import Path
from statistics import geometric_mean
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..timing.results import Result
from ..workload.cases import BenchError
from .markdown import thread_count

GROUPS = ("mask", "math", "grad")
MARKERS = {
    "PyTorch": ("o", "#d55e00"),
    "torch.compile": ("D", "#e69f00"),
    "NumPy": ("s", "#0072b2"),
    "oneDNN": ("^", "#009e73"),
    "ONNX Runtime": ("v", "#cc79a7"),
    "Paddle": ("P", "#6e7781"),
}
TEXT_COLOUR, BAND_COLOUR = "#24292f", "#f3f5f7"
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "opmint",
    "font.size": 9,
    "text.color": TEXT_COLOUR,
}


def _draw_library(panel: Any, library: str, height: float, results: list[Result]) -> None:
    """One marker, for the cases that the library can run. It is hollow if a result is inexact."""
    pairs = [(entry, r) for r in results if (entry := r.best_of(library))]
    if pairs:
        marker, colour = MARKERS[library]
        speedup = geometric_mean(entry.seconds / result.seconds for entry, result in pairs)
        fill = "none" if any(entry.miss for entry, _ in pairs) else colour
        panel.plot(speedup, height, marker, color=colour, markerfacecolor=fill, markersize=5)


def _draw_panel(panel: Any, ops: list[str], libraries: list[str], results: list[Result]) -> None:
    for row, op in enumerate(ops):
        if row % 2 == 0:
            panel.axhspan(row - 0.5, row + 0.5, color=BAND_COLOUR, linewidth=0)
        for place, library in enumerate(libraries):
            height = row + 0.6 * ((place + 0.5) / len(libraries) - 0.5)
            _draw_library(panel, library, height, [r for r in results if r.case.op == op])
    panel.axvline(1, color=TEXT_COLOUR, linewidth=0.7)
    panel.set_xscale("log", base=2)
    panel.xaxis.set_major_formatter("{x:g}\N{MULTIPLICATION SIGN}")
    panel.grid(axis="x", color="#d8dee4", linewidth=0.5)
    panel.set(yticks=range(len(ops)), yticklabels=ops, ylim=(len(ops) - 0.5, -0.5))
    panel.tick_params(length=0, which="both")
    panel.spines[:].set_visible(False)


def _legend(libraries: list[str]) -> list[Any]:
    def handle(label: str, marker: str, colour: str, **style: Any) -> Any:
        return Line2D([], [], marker=marker, color=colour, linestyle="", label=label, **style)

    hollow = handle("outside the error bound", "o", TEXT_COLOUR, markerfacecolor="none")
    return [*(handle(library, *MARKERS[library]) for library in libraries), hollow]


def draw(results: list[Result], path: Path) -> None:
    """Tiny cases are left out, since they time a Python call and not a kernel."""
    results = [r for group in GROUPS for r in results if r.case.group == group]
    results = [result for result in results if result.case.size != "tiny"]
    libraries = [name for name in MARKERS if any(result.best_of(name) for result in results)]
    if not libraries:
        raise BenchError(
            f"--chart needs a peer, and cases of {', '.join(GROUPS)} that are not tiny"
        )
    ops = list(dict.fromkeys(result.case.op for result in results))
    counts = sorted({result.threads for result in results})
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(9, 1.3 + 0.27 * len(ops)), layout="constrained")
        (panels,) = figure.subplots(1, len(counts), sharex=True, sharey=True, squeeze=False)
        for panel, threads in zip(panels, counts, strict=True):
            _draw_panel(panel, ops, libraries, [r for r in results if r.threads == threads])
            panel.set_title(thread_count(threads), loc="left", fontsize=9, fontweight="bold")
        layout = {"loc": "outside lower center", "ncols": len(libraries) + 1, "handletextpad": 0}
        figure.legend(handles=_legend(libraries), frameon=False, columnspacing=1, **layout)
        heading = "opmint's speed-up over each library (right of the line, opmint is faster)"
        figure.suptitle(heading, x=0.005, ha="left", fontsize=10.5)
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
