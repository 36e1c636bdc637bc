"""Records what a PyTorch model would ask of opmint."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from opmint import ArgumentTypeError
from opmint._errors import reading_argument
from torch.utils._pytree import tree_leaves

from .calls import Trace as Trace, write_calls
from .recorder import Recorder


def _differentiable(output: Any) -> list[Any]:
    """The loss, if the model gives one as those of `transformers` do; else all its outputs."""
    loss = output.get("loss") if isinstance(output, Mapping) else getattr(output, "loss", None)
    leaves = tree_leaves(output if loss is None else loss)
    return [leaf for leaf in leaves if isinstance(leaf, torch.Tensor) and leaf.requires_grad]


def _leaves(outputs: list[Any]) -> Iterator[Any]:
    pending, seen = [output.grad_fn for output in outputs], {None}
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        pending += [each for each, _ in node.next_functions]
        if isinstance(node, torch._C._functions.AccumulateGrad):
            yield node.variable


@contextmanager
def _without_cpu_shortcuts() -> Iterator[None]:
    """On the CPU, PyTorch has single kernels for whole recurrent and transformer layers."""
    was_enabled = torch.backends.mha.get_fastpath_enabled()
    torch.backends.mha.set_fastpath_enabled(False)
    try:
        with torch.backends.mkldnn.flags(enabled=False, allow_tf32=None, fp32_precision=None):
            yield
    finally:
        torch.backends.mha.set_fastpath_enabled(was_enabled)


def _call_of(model: Callable[..., Any], inputs: object) -> Callable[[], Any]:
    if not callable(model):
        raise ArgumentTypeError(f"trace: model: must be callable, not {type(model).__name__}")
    if isinstance(inputs, Mapping):
        return lambda: model(**inputs)
    if isinstance(inputs, tuple | list):
        return lambda: model(*inputs)
    if isinstance(inputs, torch.Tensor):
        return lambda: model(inputs)
    kind = type(inputs).__name__
    raise ArgumentTypeError(f"trace: inputs: must be a tuple, a dict or a tensor, not {kind}")


def trace(
    model: Callable[..., Any],
    inputs: Any,
    path: str | os.PathLike[str] | None = None,
    *,
    backward: bool = True,
    list_missing: bool = False,
) -> Trace:
    """Runs the model on a tuple or a dict of inputs, forward and backward, and translates each
    ATen call into opmint's. No `.grad` changes.

    `path` gets the calls, for `opmint replay`. The ATen ops that opmint lacks are logged, and are
    in the result's `missing`; with `list_missing`, the file has them too, as unknown ops.
    """
    call, recorder = _call_of(model, inputs), Recorder()
    with reading_argument("trace", "path"):
        file = None if path is None else Path(path)
    with torch.inference_mode(False), torch.set_grad_enabled(backward), _without_cpu_shortcuts():
        with recorder:
            outputs = _differentiable(call())
        if backward and (leaves := list(_leaves(outputs))):
            incoming = [torch.ones_like(output) for output in outputs]
            with recorder:
                torch.autograd.grad(outputs, leaves, incoming, allow_unused=True)
    found = recorder.result()
    if file:
        write_calls(file, found, list_missing)
    if found.missing:
        logging.getLogger("opmint").warning("trace: %s", found)
    return found
