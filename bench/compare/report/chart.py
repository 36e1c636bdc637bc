"""The README's chart: for each kind of call, opmint's speed-up over the fastest peer."""

from __future__ import annotations

from pathlib import Path
from statistics import geometric_mean
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from ..timing.results import Result
from ..workload.cases import BenchError
from .markdown import thread_count

TITLES = {"mask": "Masks", "math": "Arithmetic", "grad": "Gradients (eager peers)"}
COLOURS = ("#1f6feb", "#8fb8f5", "#c9dcfa")
TEXT_COLOUR, FAINT_COLOUR = "#24292f", "#6e7781"
LABEL: dict[str, Any] = {"fontsize": 7.5, "bbox": {"color": "white", "pad": 0.3}}  # over the line
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "opmint",
    "font.size": 9,
    "text.color": TEXT_COLOUR,
}


def _mean_speedups(results: list[Result], group: str) -> dict[str, dict[int, float]]:
    """By op and threads, over the op's cases of every size."""
    found: dict[str, dict[int, list[float]]] = {}
    for result in results:
        if result.case.group == group and (speedup := result.speedup()):
            found.setdefault(result.case.op, {}).setdefault(result.threads, []).append(speedup)
    return {op: {n: geometric_mean(s) for n, s in runs.items()} for op, runs in found.items()}


def draw(results: list[Result], path: Path) -> None:
    groups = {title: ops for g, title in TITLES.items() if (ops := _mean_speedups(results, g))}
    if not groups:
        raise BenchError(f"--chart needs a peer, and cases of the groups {', '.join(TITLES)}")
    counts = sorted({result.threads for result in results})
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(9, 2.9), layout="constrained")
        (panels,) = figure.subplots(1, len(groups), squeeze=False)
        max_rows, height = max(map(len, groups.values())), 0.8 / len(counts)
        for panel, (title, ops) in zip(panels, groups.items(), strict=True):
            for place, threads in enumerate(counts):
                bars = panel.barh(
                    [row + (place + 0.5) * height - 0.4 for row in range(len(ops))],
                    [speedups.get(threads, 0) for speedups in ops.values()],
                    height,
                    color=COLOURS[place % len(COLOURS)],
                    label=thread_count(threads),
                )
                panel.bar_label(bars, fmt="%.1f\N{MULTIPLICATION SIGN}", padding=2, **LABEL)
            panel.axvline(1, color=TEXT_COLOUR, linewidth=0.7, linestyle=(0, (2, 2)))
            panel.set(yticks=range(len(ops)), yticklabels=list(ops), ylim=(max_rows - 0.5, -0.5))
            panel.set_xticks([1], ["fastest peer"], color=FAINT_COLOUR, fontsize=7.5)
            panel.set_title(title, loc="left", fontsize=9, fontweight="bold")
            panel.margins(x=0.2)
            panel.tick_params(length=0)
            panel.spines[:].set_visible(False)
        panels[-1].legend(loc="lower right", frameon=False)
        heading = "Speed-up over the fastest of PyTorch, Paddle, NumPy and ONNX Runtime"
        figure.suptitle(heading, x=0.005, ha="left", fontsize=10.5)
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
