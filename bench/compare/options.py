"""The command line."""

from __future__ import annotations

import argparse
from pathlib import Path

# The module in peers/ for each name that --peers takes.
PEERS = {
    "torch": "torch_eager",
    "paddle": "paddle_eager",
    "numpy": "numpy_eager",
    "onnx": "onnx_runtime",
    "onednn": "onednn",
    "autograd": "autograd",
    "compile": "torch_compile",
}
GROUPS = "mask, math, grad, rows, matmul, attention, other"
# The groups that run whole programs, with the module of each.
PROGRAM_GROUPS = {"llm": "llm.compare", "torch": "pytorch.compare", "traces": "pytorch.coverage"}


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _counts(text: str) -> list[int]:
    return sorted(set(map(_positive, _names(text))))


def parse_options(description: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench.compare",
        description=description,
        epilog="Lists are separated by commas.",
    )
    add = parser.add_argument
    add("calls", nargs="?", type=Path, help="a calls file, in place of the project's suite")
    add(
        "--group",
        type=_names,
        help=f"only these: {GROUPS}; or one of {', '.join(PROGRAM_GROUPS)} alone",
    )
    add("--size", type=_names, help="only these sizes: tiny, cached, medium, large, narrow")
    add("--op", type=_names, help="only these ops")
    add("--threads", type=_counts, default=[1, 2], help="by default, 1,2")
    add("--peers", type=_names, default=PEERS, help=f"only these: {', '.join(PEERS)}, or none")
    add("--no-compile", action="store_true", help="leave out torch.compile")
    add("--quick", action="store_true", help="fewer turns, sampled checks, no autograd or compile")
    add("--scale", type=_positive, metavar="N", help="compare each case with one N times its size")
    add("--list", action="store_true", help="print the cases as a calls file, and time nothing")
    add("--json", action="store_true", help="print JSON in place of tables")
    add("--chart", type=Path, metavar="FILE", help="also draw a chart, as .svg or .png")
    options = parser.parse_args()
    if unknown := set(options.peers) - {*PEERS, "none"}:
        parser.error(f"there is no peer named {', '.join(sorted(unknown))}")
    if options.scale and (options.calls or options.chart):
        parser.error("--scale works on the project's suite, and draws no chart")
    if options.chart and not (
        options.chart.suffix in (".svg", ".png") and options.chart.parent.is_dir()
    ):
        parser.error("--chart needs a .svg or .png file in a folder that exists")
    left_out = (
        {"autograd", "compile"} if options.quick else {"compile"} if options.no_compile else ()
    )
    options.peers = [peer for peer in PEERS if peer in options.peers and peer not in left_out]
    if options.scale:
        options.peers, options.size = [], options.size or ["large", "narrow"]
    return options
