"""PyTorch, eagerly."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import torch

from ..timing.peer_call import Kind, PeerCall
from ..workload.models import to_array, to_tensor, torch_call
from ..workload.operands import Operands
from . import decompositions

_UNARY = ["abs", "cos", "exp", "log", "logical_not", "sigmoid", "sin", "sqrt", "tanh"]
_BINARY = ["add", "logical_and", "logical_or", "maximum", "minimum", "multiply", "subtract"]
_COMPARISONS = {
    "equal": "eq",
    "not_equal": "ne",
    "less_than": "lt",
    "less_equal": "le",
    "greater_than": "gt",
    "greater_equal": "ge",
}
_SUM_TO_SHAPE = [
    "torch.sum(out_grad, axes, True, out=kept) if axes else kept.copy_(out_grad)",
    "x_grad = out_grad.sum_to_size(shape)",
]

# `number` is the value of a 0-d `y`. A variant that needs a name which the case lacks drops out.
_VARIANTS = {
    **{op: [f"torch.{op}(x, out=out)"] for op in _UNARY},
    **{op: [f"torch.{op}(x, y, out=out)"] for op in _BINARY},
    **{op: [f"out = torch.{op}(x)"] for op in ("isfinite", "isinf", "isnan")},
    **{
        op: [f"torch.{name}(x, y, out=out)", f"torch.{name}(x, number, out=out)"]
        for op, name in _COMPARISONS.items()
    },
    **{op: ["out.copy_(x)"] for op in ("assign", "cast", "expand", "expand_as")},
    **dict.fromkeys(("expand_grad", "expand_as_grad"), _SUM_TO_SHAPE),
    "all": ["torch.all(x, axes, keepdim, out=out)", "torch.amin(x, axes, keepdim, out=out)"],
    "any": ["torch.any(x, axes, keepdim, out=out)", "torch.amax(x, axes, keepdim, out=out)"],
    "divide": ["torch.div(x, y, out=out)", "torch.div(x, y, rounding_mode='trunc', out=out)"],
    **{op: [f"torch.{op}(x, axis, out=out)"] for op in ("log_softmax", "softmax")},
    "matmul": ["torch.matmul(left, right, out=out)"],
    "relu": ["torch.clamp_min(x, 0, out=out)"],
    "silu": ["torch._C._nn.silu(x, out=out)"],
    "sum": ["torch.sum(x, axes, keepdim, dtype=dtype, out=out)"],
    "where": ["torch.where(condition, x, y, out=out)"],
}

STEPS = {
    **{
        name: f"torch.{name}({{}}, {{}}{{out}})" for name in ("add", "less", "multiply", "subtract")
    },
    "sigmoid": "torch.sigmoid({}{out})",
    "where": "torch.where({}, {}, {}{out})",
}


def has_negative_strides(operands: Operands) -> bool:
    return any(step < 0 for array in operands.inputs.values() for step in array.strides)


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    if has_negative_strides(operands):
        return
    torch.set_num_threads(threads)
    op = operands.case.op
    if call := torch_call(operands):
        yield PeerCall("PyTorch", Kind.EAGER, call.statement, call.names, to_array)
    names: dict[str, Any] = {name: to_tensor(array) for name, array in operands.arrays.items()}
    out = to_tensor(operands.result)
    names |= {"torch": torch, "dtype": out.dtype}
    names |= {name: operands.attrs[name] for name in ("axes", "keepdim", "shape")}
    names["axis"] = operands.case.attrs.get("axis", -1)
    if decompositions.steps(op):
        yield from _gradient_calls(operands, names)
        return
    if "y" in names and names["y"].ndim == 0:
        names["number"] = names["y"].item()
    if op == "matmul":
        for name, operand in (("left", "x"), ("right", "y")):
            swaps = operands.case.attrs.get(f"transpose_{operand}") and names[operand].ndim > 1
            names[name] = names[operand].mT if swaps else names[operand]
    if "out_grad" in names and op in _VARIANTS:
        names["kept"] = out[(None,) * (names["out_grad"].ndim - out.ndim)]
    for statement in _VARIANTS.get(op, []):
        yield PeerCall("PyTorch", Kind.EAGER, statement, names, to_array)


def _gradient_calls(operands: Operands, names: dict[str, Any]) -> Iterator[PeerCall]:
    op = operands.case.op
    names = names | {
        n: torch.tensor(v, dtype=names["dtype"]) for n, v in decompositions.CONSTANTS.items()
    }
    yield PeerCall(
        "PyTorch",
        Kind.EAGER,
        decompositions.to_source(op, STEPS, operands.outputs),
        names,
        to_array,
    )
    names = names | {
        name: to_tensor(array)
        for name, array in decompositions.allocate_temporaries(operands).items()
    }
    yield PeerCall(
        "PyTorch in place",
        Kind.IN_PLACE,
        decompositions.to_source(op, STEPS, names),
        names,
        to_array,
    )
