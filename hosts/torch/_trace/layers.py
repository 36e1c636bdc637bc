"""The ops behind PyTorch's layers and losses, and their backward ops, in opmint's."""

from __future__ import annotations

import math
from typing import Any

import torch

from .._functions import built_in as ops
from .operands import AtenCall, Translation, as_dtype, on_self, scaled

_NO_REDUCTION, _MEAN = 0, 1  # of a loss, as ATen numbers them


def _product_plus_self(x: str, y: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        product = scaled(ops.matmul(getattr(call, x), getattr(call, y)), call.alpha)
        return ops.add(product, scaled(call.self, call.beta)) if call.beta else product

    return translate


def _gelu(call: AtenCall) -> str:
    return "gelu_tanh" if call.approximate == "tanh" else "gelu"


def _plain(call: AtenCall, **defaults: float) -> bool:
    return all(getattr(call, name) == value for name, value in defaults.items())


def _elu(call: AtenCall) -> Any:
    return ops.elu(call.self, call.alpha) if _plain(call, scale=1, input_scale=1) else None


def _elu_backward(call: AtenCall) -> Any:
    if not _plain(call, scale=1, input_scale=1, is_result=False):
        return None
    return ops.elu_grad(call.self_or_result, call.grad_output, call.alpha)


def _softplus(call: AtenCall) -> Any:
    return ops.softplus(call.self) if _plain(call, beta=1, threshold=20) else None


def _softplus_backward(call: AtenCall) -> Any:
    is_plain = _plain(call, beta=1, threshold=20)
    return ops.softplus_grad(call.self, call.grad_output) if is_plain else None


def _threshold_backward(call: AtenCall) -> Any:
    if call.threshold == 0:
        return ops.relu_grad(call.self, call.grad_output)
    return ops.where(ops.less_equal(call.self, call.threshold), 0, call.grad_output)


def _safe_softmax(call: AtenCall) -> Any:
    (x,) = call.promoted("self")
    is_masked = ops.equal(ops.max(x, call.dim, True), -math.inf)
    return ops.where(is_masked, 0, ops.softmax(x, call.dim))


def _norm_inputs(call: AtenCall) -> list[Any]:
    given = (call.input, call.weight, call.bias)
    return [None if each is None else as_dtype(each, call.input.dtype) for each in given]


def _layer_norm(call: AtenCall) -> Any:
    axis = -len(call.normalized_shape)
    return ops.layer_norm(*_norm_inputs(call), call.eps, axis, [True, False, False])


def _layer_norm_backward(call: AtenCall) -> Any:
    """ATen's has no epsilon, whose value changes nothing about the kernels."""
    axis, mask = -len(call.normalized_shape), call.output_mask
    return ops.layer_norm_grad(
        *_norm_inputs(call), call.grad_out, begin_norm_axis=axis, output_mask=mask
    )


def _attention_args(call: AtenCall) -> dict[str, Any] | None:
    q, k, mask = call.query, call.key, call.attn_mask
    if call.dropout_p or call.scale == 0:
        return None
    is_causal = call.is_causal
    if is_causal and q.shape[-2] != k.shape[-2]:  # ATen aligns the first query with the first key
        kept = ops.tril(ops.full([q.shape[-2], k.shape[-2]], 1, torch.bool))
        mask, is_causal = kept if mask is None else ops.where(kept, mask, -math.inf), False
    if mask is not None and mask.is_floating_point():
        mask = as_dtype(mask, q.dtype)
    return {"q": q, "k": k, "v": call.value, "mask": mask, "causal": is_causal, "scale": call.scale}


def _attention(call: AtenCall) -> Any:
    args = _attention_args(call)
    return args and ops.attention(**args)


def _attention_backward(call: AtenCall) -> Any:
    args, mask = _attention_args(call), [True, True, True, False]
    return args and ops.attention_grad(**args, out_grad=call.grad_out, output_mask=mask)


def _embedding_backward(call: AtenCall) -> Any:
    if call.scale_grad_by_freq:
        return None
    return ops.embedding_grad(call.indices, call.result, call.grad_output, call.padding_idx)


def _labels(call: AtenCall) -> tuple[Any, Any]:
    """Which rows count, and a valid column for each row."""
    counts = ops.not_equal(call.target, call.ignore_index)
    return counts, ops.where(counts, call.target, 0).unsqueeze(-1)


def _nll_loss(call: AtenCall) -> Any:
    if call.weight is not None:
        return None
    counts, columns = _labels(call)
    picked = ops.take_along_axis(call.self, columns, -1).squeeze(-1)
    losses = ops.where(counts, scaled(picked, -1), 0)
    if call.reduction == _NO_REDUCTION:
        return losses
    total, count = ops.sum(losses), ops.sum(ops.cast(counts, losses.dtype))
    return ops.divide(total, count) if call.reduction == _MEAN else total, count


def _nll_loss_backward(call: AtenCall) -> Any:
    if call.weight is not None:
        return None
    (counts, columns), gradient = _labels(call), scaled(call.grad_output, -1)
    gradient = ops.divide(gradient, call.total_weight) if call.reduction == _MEAN else gradient
    picked = ops.where(counts, gradient, 0).unsqueeze(-1)
    return ops.take_along_axis_grad(call.self, columns, picked, -1)


def _mse_loss(call: AtenCall) -> Any:
    difference = ops.subtract(*call.promoted("self", "target"))
    squares = ops.multiply(difference, difference)
    if call.reduction == _NO_REDUCTION:
        return squares
    return ops.mean(squares) if call.reduction == _MEAN else ops.sum(squares)


def _mse_loss_backward(call: AtenCall) -> Any:
    x, target, gradient = call.promoted("self", "target", "grad_output")
    factor = 2 / max(x.numel(), 1) if call.reduction == _MEAN else 2
    return ops.multiply(ops.subtract(x, target), scaled(gradient, factor))


TRANSLATIONS: dict[str, Translation] = {
    **{name: on_self(name) for name in ("hardswish", "mish", "relu", "sigmoid", "silu", "tanh")},
    "_log_softmax": lambda c: ops.log_softmax(*c.promoted("self"), c.dim),
    "_log_softmax_backward_data": lambda c: ops.log_softmax_grad(c.output, c.grad_output, c.dim),
    "_safe_softmax": _safe_softmax,
    "_scaled_dot_product_flash_attention_for_cpu": _attention,
    "_scaled_dot_product_flash_attention_for_cpu_backward": _attention_backward,
    "_softmax": lambda c: ops.softmax(*c.promoted("self"), c.dim),
    "_softmax_backward_data": lambda c: ops.softmax_grad(c.output, c.grad_output, c.dim),
    "addmm": _product_plus_self("mat1", "mat2"),
    "baddbmm": _product_plus_self("batch1", "batch2"),
    "bmm": lambda c: ops.matmul(c.self, c.mat2),
    "dot": lambda c: ops.matmul(c.self, c.tensor),
    "elu": _elu,
    "elu_backward": _elu_backward,
    "embedding": lambda c: ops.embedding(c.indices, c.weight),
    "embedding_dense_backward": _embedding_backward,
    "gelu": lambda c: getattr(ops, _gelu(c))(c.self),
    "gelu_backward": lambda c: getattr(ops, f"{_gelu(c)}_grad")(c.self, c.grad_output),
    "hardswish_backward": lambda c: ops.hardswish_grad(c.self, c.grad_output),
    "leaky_relu": lambda c: ops.leaky_relu(c.self, c.negative_slope),
    "leaky_relu_backward": lambda c: ops.leaky_relu_grad(c.self, c.grad_output, c.negative_slope),
    "mish_backward": lambda c: ops.mish_grad(c.self, c.grad_output),
    "mm": lambda c: ops.matmul(c.self, c.mat2),
    "mse_loss": _mse_loss,
    "mse_loss_backward": _mse_loss_backward,
    "mv": lambda c: ops.matmul(c.self, c.vec),
    "native_dropout_backward": lambda c: ops.where(c.mask, scaled(c.grad_output, c.scale), 0),
    "native_layer_norm": _layer_norm,
    "native_layer_norm_backward": _layer_norm_backward,
    "nll_loss_backward": _nll_loss_backward,
    "nll_loss_forward": _nll_loss,
    "sigmoid_backward": lambda c: ops.sigmoid_grad(c.output, c.grad_output),
    "silu_backward": lambda c: ops.silu_grad(c.self, c.self, c.grad_output),
    "softplus": _softplus,
    "softplus_backward": _softplus_backward,
    "tanh_backward": lambda c: ops.tanh_grad(c.output, c.grad_output),
    "threshold_backward": _threshold_backward,
}
