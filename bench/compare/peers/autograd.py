"""The higher-order gradients as PyTorch's and Paddle's own autograd compute them.

The graph is recorded ahead and kept, so only its last backward pass is timed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import paddle
import torch

from ..timing.peer_call import Kind, PeerCall
from ..workload import models
from ..workload.operands import Array, Operands
from . import decompositions, paddle_eager, torch_eager


def _peer_call(
    column: str,
    operands: Operands,
    framework: Any,
    grad: Callable[..., Any],
    leaf: Callable[[Array], Any],
    to_array: Callable[[Any], Array],
) -> PeerCall:
    v = {name: leaf(array) for name, array in operands.inputs.items()}

    def record(outputs: list[Any], inputs: list[Any], incoming: list[Any]) -> list[Any]:
        return list(grad(outputs, inputs, incoming, create_graph=True))

    if operands.case.op == "silu_double_grad":
        out = framework.nn.functional.silu(v["x"])
        below = record([out], [v["x"]], [v["grad_out"]])
        last = below, [v["x"], v["grad_out"]], [v["grad_x_grad"]]
    elif operands.case.op == "tanh_triple_grad":
        # tanh(atanh(out)) is within an ULP or so of `out`, and the gradients are taken at it.
        x = leaf(to_array(framework.atanh(v["out"].detach())))
        out, first, second = framework.tanh(x), v["grad_out_forward"], v["grad_x_grad_forward"]
        below = record(record([out], [x], [first]), [out, first], [second])
        last = below, [out, first, second], [v["grad_out_new_grad"], v["grad_out_grad_grad"]]
    else:
        grad_out = leaf(operands.inputs["grad_x_grad"])
        below = record([framework.minimum(v["x"], v["y"])], [v["x"], v["y"]], [grad_out])
        last = below, [grad_out], [v["grad_x_grad"], v["grad_y_grad"]]
    statement = f"{', '.join(operands.outputs)}, = grad(*last, retain_graph=True)"
    return PeerCall(column, Kind.EAGER, statement, {"grad": grad, "last": last}, to_array)


def _torch_leaf(array: Array) -> Any:
    return models.to_tensor(array).requires_grad_()


def _paddle_leaf(array: Array) -> Any:
    tensor = paddle_eager.to_tensor(array)
    tensor.stop_gradient = False
    return tensor


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    if not decompositions.steps(operands.case.op) or torch_eager.has_negative_strides(operands):
        return
    torch.set_num_threads(threads)
    paddle.base.core.set_num_threads(threads)
    for column, *framework in (
        ("PyTorch autograd", torch, torch.autograd.grad, _torch_leaf, models.to_array),
        ("Paddle autograd", paddle, paddle.grad, _paddle_leaf, paddle_eager.to_array),
    ):
        with suppress(RuntimeError, OSError):  # it lacks a kernel for the dtype
            yield _peer_call(column, operands, *framework)
