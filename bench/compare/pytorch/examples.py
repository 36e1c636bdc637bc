"""The two examples, each beside the same program in plain PyTorch."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import torch
import transformers

from examples.hugging_face import swap_layers
from examples.pinn import beam

from ..report.markdown import thread_count
from .figures import Figure, speedup
from .turns import least_seconds

STEP_SPEEDUP, MODEL_SPEEDUP = 2, 1
TOLERANCE = 1e-4  # of the loss, or of the largest logit
COMPARED_STEPS = 50
LENGTHS = (1, 256)


def _trainings() -> dict[str, beam.Training]:
    activations = {"PyTorch": beam.eager_activation, "opmint": beam.fused_activation()}
    return {name: beam.Training(activation) for name, activation in activations.items()}


def beam_figures(counts: list[int], rounds: int) -> Iterator[Figure]:
    torch.set_num_threads(1)
    theirs, ours = ([x.step() for _ in range(COMPARED_STEPS)] for x in _trainings().values())
    gap = max(abs(a - b) / a for a, b in zip(theirs, ours, strict=True))
    detail = f"{COMPARED_STEPS} steps, from {theirs[0]:.3g} to {theirs[-1]:.3g}"
    yield Figure("beam: difference in the loss", "fraction", gap, TOLERANCE, detail)
    for threads in counts:
        torch.set_num_threads(threads)
        steps = {name: training.step for name, training in _trainings().items()}
        seconds = least_seconds(dict(steps), 2 * rounds, threads)
        yield speedup(f"beam: training step, {thread_count(threads)}", seconds, STEP_SPEEDUP)


def _logits(model: Any, tokens: Any) -> Any:
    with torch.inference_mode():
        return model(tokens).logits


def model_figures(counts: list[int], rounds: int) -> Iterator[Figure]:
    transformers.logging.disable_progress_bar()
    model = transformers.AutoModelForCausalLM.from_pretrained(
        swap_layers.MODEL, dtype=torch.float32
    )
    models = {"PyTorch": model, "opmint": swap_layers.swapped(model)}
    tokens = torch.arange(max(LENGTHS))[None] * 7 + 100
    theirs, ours = (_logits(each, tokens) for each in models.values())
    gap = float((ours - theirs).abs().max() / theirs.abs().max())
    same = int((ours.argmax(-1) == theirs.argmax(-1)).sum())
    detail = f"the same best token at {same} of {max(LENGTHS)} positions"
    yield Figure("swapped model: difference in the logits", "fraction", gap, TOLERANCE, detail)
    for threads in counts:
        torch.set_num_threads(threads)
        for length in LENGTHS:
            calls = {n: partial(_logits, each, tokens[:, :length]) for n, each in models.items()}
            seconds = least_seconds(dict(calls), rounds * (3 if length == 1 else 1), threads)
            what = f"swapped model: length {length}, {thread_count(threads)}"
            yield speedup(what, seconds, MODEL_SPEEDUP)
