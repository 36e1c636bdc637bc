"""torch.compile, on the mask, math and row ops, and on decompositions of the higher gradients."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from textwrap import indent
from typing import Any

import torch
import torch._functorch.config as aot_autograd
import torch._inductor.config as inductor

from ..timing.peer_call import Kind, PeerCall
from ..workload.models import to_array, to_tensor, torch_call
from ..workload.operands import Operands
from . import decompositions
from .torch_eager import STEPS, has_negative_strides

aot_autograd.donated_buffer = False  # or a backward graph could run only once
inductor.compile_threads = 1  # a pool of compilers would still be starting while we time

# What is copied to the output. The compiler fuses that copy, which also casts and expands.
_EXPRESSIONS = {
    "add": "x + y",
    "all": "torch.all(x, axes, keepdim)",
    "cast": "x",
    "equal": "x == y",
    "expand": "x",
    "expand_grad": "out_grad.sum_to_size(shape)",
    "greater_equal": "x >= y",
    "less_than": "x < y",
    "silu": "torch.nn.functional.silu(x)",
    "tanh": "torch.tanh(x)",
    "where": "torch.where(condition, x, y)",
}


def _source(operands: Operands) -> str | None:
    """Binds the outputs' names. A tiny case has none: it would only time the compiler's guards."""
    case = operands.case
    if decompositions.steps(case.op):
        return decompositions.to_source(case.op, STEPS, ())
    if case.group in ("mask", "math") and case.size != "tiny" and case.op in _EXPRESSIONS:
        return f"{', '.join(operands.outputs)} = {_EXPRESSIONS[case.op]}"
    return None


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    steps, is_row_op = _source(operands), operands.case.group == "rows"
    if not (steps or is_row_op) or has_negative_strides(operands):
        return
    # For the gradients, compiling should take a first run's time, since the report shows it.
    torch.compiler.config.force_disable_caches = bool(decompositions.steps(operands.case.op))
    torch.set_num_threads(threads)
    torch.compiler.reset()  # the number of threads is compiled in
    if is_row_op:
        if call := torch_call(operands, wrap=partial(torch.compile, fullgraph=True, dynamic=False)):
            yield PeerCall("torch.compile", Kind.GRAPH, call.statement, call.names, to_array, True)
        return
    inputs, outputs = ", ".join(operands.inputs), ", ".join(operands.outputs)
    body = f"""{steps}
for target, value in zip(targets, [{outputs}]):
    target.copy_(value)"""
    source: dict[str, Any] = {"torch": torch, "__name__": __name__, **decompositions.CONSTANTS}
    source |= {name: operands.attrs[name] for name in ("axes", "keepdim", "shape")}
    exec(f"def chain({inputs}, targets):\n{indent(body, '    ')}", source)
    names = {name: to_tensor(array) for name, array in operands.arrays.items()}
    names["chain"] = torch.compile(source["chain"], fullgraph=True, dynamic=False)
    statement = f"chain({inputs}, [{outputs}])"
    yield PeerCall("torch.compile", Kind.GRAPH, statement, names, to_array, compiles=True)
