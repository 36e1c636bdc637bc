"""PaddlePaddle, eagerly, through `_C_ops`: the functions that its Python API ends in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import paddle
import torch

from ..timing.peer_call import Kind, PeerCall
from ..workload import models
from ..workload.operands import Array, Operands
from . import decompositions, torch_eager

_UNARY = ["abs", "assign", "cos", "exp", "isfinite", "isinf", "isnan", "log", "logical_not"]
_UNARY += ["relu", "sigmoid", "silu", "sin", "sqrt", "tanh"]
_BINARY = ["add", "divide", "equal", "greater_equal", "greater_than", "less_equal", "less_than"]
_BINARY += ["logical_and", "logical_or", "maximum", "minimum", "multiply", "not_equal", "subtract"]

# Each is tried with `out=` and without, at {out}. Paddle has few CPU kernels for narrow floats,
# so most calls are also tried in float32, between casts.
_CALLS = {
    **{op: [f"ops.{op}({{x}}{{out}})"] for op in _UNARY},
    **{op: [f"ops.{op}({{x}}, {{y}}{{out}})"] for op in _BINARY},
    **{op: [f"ops.{op}({{x}}, axes, keepdim{{out}})"] for op in ("all", "any")},
    **{op: ["ops.expand({x}, shape{out})"] for op in ("expand", "expand_as")},
    **{
        op: [
            "ops.sum({out_grad}, axes, None, True{out})",
            "ops.expand_grad({x}, {out_grad}, whole)",
        ]
        for op in ("expand_grad", "expand_as_grad")
    },
    "cast": ["ops.cast({x}, dtype{out})"],
    "sum": ["ops.sum({x}, axes, None, keepdim{out})", "ops.sum({x}, axes, dtype, keepdim{out})"],
    "where": ["ops.where(condition, {x}, {y}{out})", "paddle.where(condition, {x}, {y})"],
}

_STEPS = {
    **{name: f"ops.{name}({{}}, {{}}{{out}})" for name in ("add", "multiply", "subtract")},
    "less": "ops.less_than({}, {}{out})",
    "sigmoid": "ops.sigmoid({}{out})",
    "where": "ops.where({}, {}, {}{out})",
}


def to_tensor(array: Array) -> Any:
    return paddle.from_dlpack(models.to_tensor(array))


def to_array(tensor: Any) -> Array:
    return models.to_array(torch.from_dlpack(tensor.detach()))


def _statements(operands: Operands) -> Iterator[str]:
    (output,) = operands.outputs
    plain = {name: name for name in operands.inputs}
    widened = {name: f"ops.cast({name}, float32)" for name in operands.inputs}
    narrow = any(array.dtype.name in ("float16", "bfloat16") for array in operands.inputs.values())
    for call in _CALLS[operands.case.op]:
        if "ops.where" in call and len({array.shape for array in operands.inputs.values()}) > 1:
            continue  # the kernel does not broadcast, and would read past the smaller operand
        yield f"{output} = {call.format(**plain, out='')}"
        if "{out}" in call:
            yield call.format(**plain, out=f", out={output}")
        if narrow and operands.case.op != "cast":
            wide = call.format(**widened, out="")
            is_bool = operands.result.dtype.kind == "b"
            yield f"{output} = {wide if is_bool else f'ops.cast({wide}, dtype)'}"


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    op = operands.case.op
    if torch_eager.has_negative_strides(operands) or not (op in _CALLS or decompositions.steps(op)):
        return
    if any(array.size == 0 for array in operands.arrays.values()):
        return  # some of its kernels end the process on an empty tensor
    paddle.base.core.set_num_threads(threads)
    names: dict[str, Any] = {
        "paddle": paddle,
        "ops": paddle._C_ops,
        "float32": paddle.float32,
        "dtype": getattr(paddle, operands.result.dtype.name),
        "axes": list(operands.axes),
        "keepdim": operands.attrs["keepdim"],
        "shape": list(operands.result.shape),
        "whole": list(operands.inputs.get("out_grad", operands.result).shape),
    }

    def peer_call(statement: str) -> PeerCall:
        # `out=` may point a tensor at new memory, so no two statements share one.
        tensors = {name: to_tensor(array) for name, array in operands.arrays.items()}
        return PeerCall("Paddle", Kind.EAGER, statement, names | tensors, to_array)

    if decompositions.steps(op):
        names |= {
            n: paddle.full([], v, names["dtype"]) for n, v in decompositions.CONSTANTS.items()
        }
        yield peer_call(decompositions.to_source(op, _STEPS, operands.outputs))
    else:
        yield from map(peer_call, _statements(operands))
