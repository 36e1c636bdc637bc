"""The calls that models are made of, as PyTorch spells them.

One expression serves the eager peer, the compiled one and, in float64, the reference.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import opmint
import torch

from .operands import Array, Operands

# Of an op's first output. A gradient op that is not here is taken by autograd.
_EXPRESSIONS = {
    "attention": "F.scaled_dot_product_attention(q, k, v, enable_gqa=True, **options)",
    "matmul": "torch.matmul(x.mT if transpose_x and x.ndim > 1 else x, "
    "y.mT if transpose_y and y.ndim > 1 else y)",
    "softmax": "torch.softmax(x, axis)",
    "softmax_grad": "torch._softmax_backward_data(out_grad, out, axis, out.dtype)",
    "log_softmax": "torch.log_softmax(x, axis)",
    "log_softmax_grad": "torch._log_softmax_backward_data(out_grad, out, axis, out.dtype)",
    "layer_norm": "F.layer_norm(x, x.shape[begin_norm_axis:], scale, bias, epsilon)",
    "rms_norm": "F.rms_norm(x, x.shape[-1:], weight, epsilon)",
    "cross_entropy": "F.cross_entropy(logits, label, ignore_index=ignore_index, reduction='none')",
}


def to_tensor(array: Array) -> Any:
    """Without a copy. torch.from_numpy does not know the types of ml_dtypes."""
    bits = array if array.dtype.kind == "c" else array.view(f"int{8 * array.itemsize}")
    return torch.from_numpy(bits).view(getattr(torch, array.dtype.name))


def to_array(tensor: Any) -> Array:
    tensor, dtype = tensor.detach(), np.dtype(str(tensor.dtype).removeprefix("torch."))
    bits = tensor if dtype.kind == "c" else tensor.view(getattr(torch, f"int{8 * dtype.itemsize}"))
    return np.asarray(bits.numpy().view(dtype))


@dataclass(frozen=True)
class TorchCall:
    """A statement that binds the names of the outputs, and the names that it needs."""

    statement: str
    names: dict[str, Any]


def _attention_options(names: dict[str, Any]) -> dict[str, Any]:
    """PyTorch's `is_causal` aligns the first query with the first key, and excludes a mask."""
    queries, keys, mask = names["q"].shape[2], names["k"].shape[2], names["mask"]
    causal = names["causal"] and queries > 1
    if causal and (mask is not None or queries != keys):
        seen, causal = torch.ones(queries, keys, dtype=torch.bool).tril(keys - queries), False
        hidden = False if mask is None or mask.dtype == torch.bool else -torch.inf
        mask = seen if mask is None else torch.where(seen, mask, hidden)
    mask = mask if mask is None else torch.atleast_2d(mask)
    return {"attn_mask": mask, "is_causal": causal, "scale": names["scale"] or None}


def torch_call(
    operands: Operands,
    *,
    convert: Callable[[Any], Any] = lambda tensor: tensor,
    wrap: Callable[[Any], Any] | None = None,
) -> TorchCall | None:
    """`convert` is applied to each float input, and `wrap` to the expression as a function."""
    op = opmint.describe(operands.case.op)
    by_autograd = op.name not in _EXPRESSIONS
    if not (expression := _EXPRESSIONS.get(op.forward or "" if by_autograd else op.name)):
        return None
    tensors = {name: to_tensor(array) for name, array in operands.inputs.items()}
    tensors = {name: convert(t) if t.is_floating_point() else t for name, t in tensors.items()}
    names = {arg.name: arg.default for arg in op.args} | operands.case.attrs | tensors
    names |= {"torch": torch, "F": torch.nn.functional}
    if op.name == "attention":
        names["options"] = _attention_options(names)
    elif op.forward == "attention":
        return None
    if wrap:
        names["function"] = wrap(eval(f"lambda {', '.join(tensors)}: {expression}", dict(names)))
        expression = f"function({', '.join(tensors)})"
    outputs = ", ".join(operands.outputs)
    if not by_autograd:
        return TorchCall(f"{outputs} = {expression}", names)
    names["leaves"] = [
        names[name.removesuffix("_grad")].requires_grad_() for name in operands.outputs
    ]
    names["result"] = eval(expression, dict(names))
    incoming = next(name for name in tensors if name.endswith("_grad"))
    statement = f"torch.autograd.grad(result, leaves, {incoming}, retain_graph=True)"
    return TorchCall(f"{outputs}, = {statement}", names)
