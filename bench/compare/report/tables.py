"""The results as Markdown tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from statistics import geometric_mean

from ..timing.peer_call import Kind
from ..timing.results import Entry, Result
from .markdown import duration_text, ratio_text, table, thread_count
from .targets import TargetCheck, check_targets, total_over_copy

PEERS = ("PyTorch", "Paddle", "NumPy", "ONNX Runtime", "oneDNN")
MAX_ROWS = 150  # a longer run is summarised by op, and shows only its worst cases
WORST_ROWS = 25


def _cell(entry: Entry | None) -> str:
    return duration_text(entry.seconds) + ("*" if entry.miss else "") if entry else "-"


def _case_table(results: list[Result]) -> str:
    peers = [peer for peer in PEERS if any(peer in result.entries for result in results)]
    if any(r.case.group != "grad" and "torch.compile" in r.entries for r in results):
        peers.append("torch.compile")
    columns = ["opmint", "copy", *peers]
    rows = (
        [
            f"{r.case.group} {r.case.size}".strip(),
            r.case.title + " (not checked)" * (not r.checked) + " (disturbed)" * r.disturbed,
            *(_cell(r.entries.get(column)) for column in columns),
            ratio_text(r.target_speedup()),
            ratio_text(r.speedup()),
            ratio_text(r.over_copy),
        ]
        for r in results
    )
    return table(["group", "case", *columns, "speed-up", "over any peer", "over copy"], rows, 2)


def _gradient_table(results: list[Result]) -> str:
    """A row a path, since there are more paths than cases."""
    rows = []
    for column in sorted({column for result in results for column in result.entries}):
        entries = [result.entries.get(column) for result in results]
        kind = next(entry.kind for entry in entries if entry)
        if kind in (Kind.OPMINT, Kind.COPY):
            continue
        cells = [
            ratio_text(e.seconds / r.seconds) + ("*" if e.miss else "") if e else "-"
            for e, r in zip(entries, results, strict=True)
        ]
        rows.append([column, kind.value, *cells])
        if any(entry and entry.compile_seconds for entry in entries):
            times = [
                duration_text(e.compile_seconds) if e and e.compile_seconds else "-"
                for e in entries
            ]
            rows.append([column, "compiling", *times])
    titles = [f"{result.case.size} {result.case.op.split('_')[0]}" for result in results]
    return table(["time over opmint's", "kind", *titles], rows, 2)


def _group_by(results: list[Result], *fields: str) -> dict[str, list[Result]]:
    classes: dict[str, list[Result]] = {}
    for result in results:
        name = " ".join(getattr(result.case, field) for field in fields)
        classes.setdefault(name, []).append(result)
    return classes


def _summary_table(classes: dict[str, list[Result]]) -> str:
    def row(name: str, members: list[Result]) -> list[str]:
        speedups = [speedup for result in members if (speedup := result.target_speedup())]
        over_any = [speedup for result in members if (speedup := result.speedup())]
        return [
            name,
            str(len(members)),
            ratio_text(geometric_mean(speedups) if speedups else None),
            ratio_text(min(speedups, default=None)),
            ratio_text(geometric_mean(over_any) if over_any else None),
            ratio_text(geometric_mean(result.over_copy for result in members)),
            ratio_text(total_over_copy(members)),
            duration_text(sum(result.seconds for result in members)),
        ]

    header = ["", "cases", "mean speed-up", "least", "mean over any peer"]
    header += ["mean over copy", "total over copy", "total"]
    return table(header, (row(name, members) for name, members in classes.items()))


def _totals_table(results: list[Result]) -> str:
    rows = []
    for column in ("opmint", *PEERS):
        if made := [result.entries for result in results if column in result.entries]:
            total, copy = (sum(e[name].seconds for e in made) for name in (column, "copy"))
            misses = sum(entries[column].miss is not None for entries in made)
            rows.append(
                [
                    column,
                    str(len(made)),
                    str(misses),
                    duration_text(total),
                    ratio_text(total / copy),
                ]
            )
    return table(["", "calls it can make", "outside the bound", "total", "over copy"], rows)


def target_table(found: Iterable[TargetCheck]) -> str:
    rows = [
        [
            "met" if v.met else "MISSED",
            v.target,
            v.worst_case,
            f"{'>=' if v.at_least else '<='} {v.bound:g}x",
            ratio_text(v.measured),
        ]
        for v in found
    ]
    return table(["", "target", "worst case", "bound", "measured"], rows, 3) if rows else ""


def _notes(results: list[Result]) -> str:
    return "\n".join(
        dict.fromkeys(
            f"* {column} sets no bar on {result.case.size} {result.case.title}: it {entry.miss}."
            for result in results
            for column, entry in result.entries.items()
            if entry.miss
        )
    )


def sections(results: list[Result]) -> Iterator[str]:
    """For results on one number of threads."""
    threads = results[0].threads
    yield f"## {thread_count(threads)}"
    yield "A speed-up is over the faster of eager PyTorch and NumPy."
    shown = results
    if len(results) > MAX_ROWS:
        yield f"The {WORST_ROWS} calls that lose the most time to the copy:"
        shown = sorted(results, key=lambda r: r.entries["copy"].seconds - r.seconds)[:WORST_ROWS]
    yield _case_table(shown)
    if gradients := [r for r in shown if r.case.group == "grad" and len(r.entries) > 2]:
        yield _gradient_table(gradients)
    yield _notes(shown)
    if all(result.case.group for result in results):
        yield _summary_table(_group_by(results, "group", "size") | _group_by(results, "group"))
    else:
        yield _summary_table(dict(sorted(_group_by(results, "op").items())))
        yield _totals_table(results)
    yield target_table(check_targets(results))
    if disturbed := sum(result.disturbed for result in results):
        yield f"Other programs took the cores during {disturbed} of {len(results)} cases."
