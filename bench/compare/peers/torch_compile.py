"""torch.compile, on the decompositions of the higher-order gradients."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import indent
from typing import Any

import torch
import torch._inductor.config as inductor

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Operands
from . import decompositions
from .torch_eager import STEPS, has_negative_strides, to_array, to_tensor

torch.compiler.config.force_disable_caches = True  # so that compiling takes a first run's time
inductor.compile_threads = 1  # a pool of compilers would still be starting while we time


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    op = operands.case.op
    if not decompositions.steps(op) or has_negative_strides(operands):
        return
    torch.set_num_threads(threads)
    torch.compiler.reset()  # the number of threads is compiled in
    inputs, outputs = ", ".join(operands.inputs), ", ".join(operands.outputs)
    body = f"""{decompositions.to_source(op, STEPS, ())}
for target, value in zip(targets, [{outputs}]):
    target.copy_(value)"""
    source: dict[str, Any] = {"torch": torch, "__name__": __name__, **decompositions.CONSTANTS}
    exec(f"def chain({inputs}, targets):\n{indent(body, '    ')}", source)
    names = {name: to_tensor(array) for name, array in operands.arrays.items()}
    names["chain"] = torch.compile(source["chain"], fullgraph=True, dynamic=False)
    statement = f"chain({inputs}, [{outputs}])"
    yield PeerCall("torch.compile", Kind.GRAPH, statement, names, to_array, compiles=True)
