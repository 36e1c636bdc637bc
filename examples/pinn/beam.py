"""Trains a physics-informed network to find how a loaded beam bends.

The beam is clamped at both ends, and its deflection u(x) on [-1, 1] obeys u'''' = load(x). The loss
holds the network's fourth derivative, so training takes the fifth derivative of its activation.
The network is trained twice from the same weights: once with that activation defined in opmint,
and once with it written in PyTorch's own ops.
"""

from __future__ import annotations

import argparse
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path

import opmint
import opmint.torch
import torch
from matplotlib.figure import Figure

Activation = Callable[[torch.Tensor], torch.Tensor]

SHARPNESS = 1.5
WIDTHS = (1, 32, 32, 32, 1)
POINTS = 256


def fused_activation() -> Activation:
    op = opmint.define(
        "x * tanh(softplus(a * x))", attrs={"a": SHARPNESS}, dtypes="float32, float64", derive=5
    )
    activation: Activation = opmint.torch.wrap(op)
    return activation


def eager_activation(x: torch.Tensor) -> torch.Tensor:
    return x * torch.tanh(torch.nn.functional.softplus(SHARPNESS * x))


def exact_deflection(x: torch.Tensor) -> torch.Tensor:
    return (1 + torch.cos(math.pi * x)) / 2 + (1 - x * x) ** 2 * torch.sin(math.pi * x) / 4


def derivative(y: torch.Tensor, x: torch.Tensor, order: int) -> torch.Tensor:
    for _ in range(order):
        (y,) = torch.autograd.grad(y.sum(), x, create_graph=True)
    return y


class Training:
    """The same seed gives the same weights, whatever the activation."""

    def __init__(self, activation: Activation, dtype: torch.dtype = torch.float32) -> None:
        torch.manual_seed(0)
        self.activation = activation
        self.layers = [torch.nn.Linear(a, b, dtype=dtype) for a, b in pairwise(WIDTHS)]
        self.optimizer = torch.optim.Adam([p for x in self.layers for p in x.parameters()], 3e-3)
        self.points = torch.linspace(-1, 1, POINTS, dtype=dtype)[:, None].requires_grad_()
        self.load = derivative(exact_deflection(self.points), self.points, 4).detach()

    def deflection(self, x: torch.Tensor) -> torch.Tensor:
        hidden = x
        for layer in self.layers[:-1]:
            hidden = self.activation(layer(hidden))
        # This factor and its slope are 0 at both ends, which clamps the beam.
        return (1 - x * x) ** 2 * self.layers[-1](hidden)

    def step(self) -> float:
        """Gives the loss before the step, relative to that of a beam that does not bend."""
        residual = derivative(self.deflection(self.points), self.points, 4) - self.load
        loss = residual.square().mean() / self.load.square().mean()
        self.optimizer.zero_grad()
        loss.backward(inputs=self.optimizer.param_groups[0]["params"])
        self.optimizer.step()
        return float(loss.detach())


@dataclass
class Run:
    training: Training
    losses: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # that each step took

    def step(self) -> None:
        start = time.perf_counter()
        self.losses.append(self.training.step())
        self.seconds.append(time.perf_counter() - start)


def plot(runs: dict[str, Run], path: Path) -> None:
    figure = Figure(figsize=(10, 3), layout="constrained")
    shape, by_step, by_time = figure.subplots(1, 3)
    x = torch.linspace(-1, 1, 101)[:, None]
    shape.plot(x, exact_deflection(x), color="0.8", linewidth=5, label="exact")
    for (name, run), style in zip(runs.items(), ("-", "--"), strict=True):
        shape.plot(x, run.training.deflection(x).detach(), style, label=name)
        by_step.semilogy(run.losses, style)
        by_time.semilogy(list(accumulate(run.seconds)), run.losses, style)
    shape.set(xlabel="x", ylabel="deflection")
    by_step.set(xlabel="step", ylabel="loss")
    by_time.set(xlabel="seconds", ylabel="loss")
    shape.legend(frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300, help="by default, %(default)s")
    parser.add_argument("--plot", type=Path, default="beam.png", help="by default, %(default)s")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")
    if not options.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {options.plot.parent}")
    runs = {"opmint": Run(Training(fused_activation())), "PyTorch": Run(Training(eager_activation))}
    for _ in range(options.steps):
        for run in runs.values():  # by turns, so that a busy moment slows both alike
            run.step()
    for name, run in runs.items():
        x = run.training.points
        error = (run.training.deflection(x) - exact_deflection(x)).abs().max().item()
        print(
            f"{name:8} {sum(run.seconds) / options.steps * 1e3:6.1f} ms a step, "
            f"loss {run.losses[-1]:.2e}, largest error {error:.1e}"
        )
    plot(runs, options.plot)
    print(f"The plot is in {options.plot}.")


if __name__ == "__main__":
    main()
