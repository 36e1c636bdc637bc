"""Trains one of the programs of programs.py, on Paddle's own CPU kernels or on an opmint device."""

from __future__ import annotations

import argparse
import importlib
import json
import statistics
import time

import opmint.paddle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", choices=["classifier", "transformer", "physics"])
    parser.add_argument("--device", help="such as cpu or xpu:kl3; without it, opmint is not used")
    parser.add_argument("--steps", type=int, default=50)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")

    if options.device:
        opmint.paddle.enable(options.device)
    import paddle  # only after enable()

    paddle.set_device("opmint" if options.device else "cpu")
    paddle.seed(0)
    optimizer, compute_loss = getattr(importlib.import_module("programs"), options.program)()

    losses, seconds = [], []
    for _ in range(options.steps):
        start = time.perf_counter()
        loss = compute_loss()
        loss.backward()
        optimizer.step()
        optimizer.clear_grad()
        losses.append(float(loss))
        seconds.append(time.perf_counter() - start)

    report = opmint.paddle.report() if options.device else {}
    step = statistics.median(seconds)
    if options.json:
        print(json.dumps({"losses": losses, "step_seconds": step, "report": report}))
        return
    print(f"The loss went from {losses[0]:.4f} to {losses[-1]:.4f}, at {step * 1e3:.2f} ms a step.")
    for kernel, counts in report.items():
        print(f"{kernel:32}", ", ".join(f"{n} {route}" for route, n in counts.items() if n))


if __name__ == "__main__":
    main()
