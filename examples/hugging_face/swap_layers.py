"""Swaps the norms and gated activations of a Llama-style model for opmint's, and compares the two.

The model is one of `transformers`, from the Hugging Face Hub or from a folder.
"""

from __future__ import annotations

import argparse
import copy
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import MethodType
from typing import Any

import opmint.torch as ot
import torch
import transformers
from matplotlib.figure import Figure

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Their norms scale by the weight itself. Gemma's scale by 1 + weight, which would need define().
FAMILIES = ("Llama", "Mistral", "Qwen2", "Qwen3")


def _norm(self: Any, x: torch.Tensor) -> torch.Tensor:
    return ot.rms_norm(x, self.weight, self.variance_epsilon)


def _gated_mlp(self: Any, x: torch.Tensor) -> torch.Tensor:
    return self.down_proj(ot.swiglu(self.gate_proj(x), self.up_proj(x)))


def swapped(model: Any) -> Any:
    """A second model, which shares the weights of the first."""
    twin = copy.deepcopy(model, {id(weight): weight for weight in model.parameters()})
    methods = {f"{family}RMSNorm": _norm for family in FAMILIES}
    if getattr(model.config, "hidden_act", None) == "silu":
        methods |= {f"{family}MLP": _gated_mlp for family in FAMILIES}
    layers = [module for module in twin.modules() if type(module).__name__ in methods]
    if not layers:
        raise ValueError(f"{type(model).__name__} is none of {', '.join(FAMILIES)}")
    for layer in layers:
        layer.forward = MethodType(methods[type(layer).__name__], layer)
    return twin


def _least_seconds(calls: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The calls take turns, so that a busy moment slows them alike."""
    least = dict.fromkeys(calls, float("inf"))
    for _ in range(rounds):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            least[name] = min(least[name], time.perf_counter() - start)
    return least


def measure(models: dict[str, Any], tokens: torch.Tensor) -> dict[str, dict[str, float]]:
    """Seconds for the two swapped parts and for the whole, by model."""
    config = models["PyTorch"].config
    hidden = torch.randn(*tokens.shape, config.hidden_size)
    gate, up = torch.randn(2, *tokens.shape, config.intermediate_size)
    gates = {
        "PyTorch": lambda: torch.nn.functional.silu(gate) * up,
        "opmint": lambda: ot.swiglu(gate, up),
    }
    return {
        "one norm": _least_seconds(
            {n: partial(m.model.norm, hidden) for n, m in models.items()}, 200
        ),
        "one gated activation": _least_seconds(gates, 200),
        "the whole model": _least_seconds({n: partial(m, tokens) for n, m in models.items()}, 10),
    }


def plot(times: dict[str, dict[str, float]], differences: torch.Tensor, path: Path) -> None:
    figure = Figure(figsize=(10, 2.8), layout="constrained")
    *panels, last = figure.subplots(1, len(times) + 1, width_ratios=[1] * len(times) + [1.5])
    for panel, (part, seconds) in zip(panels, times.items(), strict=True):
        bars = panel.bar(list(seconds), [s * 1e3 for s in seconds.values()], color=["C1", "C0"])
        panel.bar_label(bars, fmt="%.3g")
        panel.set(title=part, ylabel="ms")
        panel.margins(y=0.15)
    last.plot(differences)
    last.set(title="largest change in a logit", xlabel="position", ylim=0)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL, help="by default, %(default)s")
    parser.add_argument("--tokens", type=int, default=64, help="by default, %(default)s")
    parser.add_argument("--plot", type=Path, default="swap.png", help="by default, %(default)s")
    options = parser.parse_args()
    if options.tokens < 1:
        parser.error("--tokens must be at least 1")
    if not options.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {options.plot.parent}")
    try:
        model = transformers.AutoModelForCausalLM.from_pretrained(
            options.model, dtype=torch.float32
        )
        models = {"PyTorch": model, "opmint": swapped(model)}
    except (OSError, ValueError) as error:
        parser.error(f"--model: {error}")
    torch.manual_seed(0)
    tokens = torch.randint(model.config.vocab_size, (1, options.tokens))
    with torch.inference_mode():
        before, after = (each(tokens).logits[0] for each in models.values())
        times = measure(models, tokens)
    differences = (after - before).abs().amax(-1)
    print(f"Logits of up to {before.abs().max():.3g} change by at most {differences.max():.1e}.")
    for part, seconds in times.items():
        print(f"{part:22}", *(f"{name} {s * 1e3:8.3f} ms  " for name, s in seconds.items()))
    plot(times, differences, options.plot)
    print(f"The plot is in {options.plot}.")


if __name__ == "__main__":
    main()
