"""PyTorch and Paddle behind one interface: each forward op in its public API, and its autograd."""

import re
from contextlib import contextmanager

import numpy as np
import opmint
import paddle
import torch

from bench.compare.peers import paddle_eager, torch_eager

SOFTPLUS_THRESHOLD = 40  # above it both return x, which from here on is right even in float64


class Unsupported(Exception):
    """The peer has no kernel for this dtype, or no gradient of this order."""


class Peer:
    def __repr__(self):
        return self.name

    @contextmanager
    def detecting_unsupported(self):
        try:
            yield
        except Exception as error:
            if re.search(self.unsupported_pattern, str(error)):
                raise Unsupported(str(error)) from error
            raise

    def call(self, op, *args):
        """Takes every argument that opmint's op does, in the same order."""
        with self.detecting_unsupported():
            return self.function(op)(*args)

    def run(self, op, *args):
        """The same, from arrays to an array, or to a list of them if there are several outputs."""
        tensors = (self.tensor(arg) if isinstance(arg, np.ndarray) else arg for arg in args)
        result = self.call(op, *tensors)
        return list(map(self.array, result)) if isinstance(result, tuple) else self.array(result)

    def gradients(self, outputs, inputs, incoming, *, create_graph):
        """None for an input that the outputs do not depend on."""
        pairs = zip(outputs, incoming, strict=True)
        live = [(o, g) for o, g in pairs if g is not None and self.requires_grad(o)]
        if not live:
            return [None] * len(inputs)
        outputs, incoming = map(list, zip(*live, strict=True))
        with self.detecting_unsupported():
            return self.grad(
                outputs, inputs, incoming, create_graph=create_graph, allow_unused=True
            )


def _torch_bool_reduction(function):
    # PyTorch keeps uint8 here, for the sake of old programs.
    return lambda x, axis, keepdim: function(x, tuple(axis) or None, keepdim).bool()


def _torch_divide(x, y):
    return torch.div(x, y, rounding_mode=None if x.is_floating_point() else "trunc")


def _torch_sum(x, axis, dtype, keepdim):
    return torch.sum(x, tuple(axis), keepdim, dtype=dtype and getattr(torch, dtype))


def _torch_reduction(function):
    return lambda x, axis, keepdim: function(x, tuple(axis or range(x.ndim)), keepdim)


def _torch_swiglu(x, y):
    """It has no such op. Its own `silu` would round a narrow float, and its gradient cancels."""
    silu = (x.double() * torch.sigmoid(x.double())).to(torch.promote_types(x.dtype, torch.float32))
    return (silu * y).to(x.dtype)


def _torch_layer_norm(x, scale, bias, epsilon, axis):
    """Its own statistics have no gradients."""
    axes, wide = tuple(range(x.ndim))[axis:], x.to(torch.promote_types(x.dtype, torch.float32))
    if scale is None:  # or its second gradient raises, where there is a bias
        scale = torch.ones(x.shape[axis:], dtype=x.dtype)
    out = torch.nn.functional.layer_norm(x, x.shape[axis:], scale, bias, epsilon)
    return out, wide.mean(axes), wide.var(axes, correction=0)


def _torch_cross_entropy(logits, label, ignore_index):
    rows = logits.reshape(-1, logits.shape[-1]), label.reshape(-1).long()
    losses = torch.nn.functional.cross_entropy(*rows, ignore_index=ignore_index, reduction="none")
    return losses.reshape(label.shape)


def _widened(*tensors):
    """A narrow float is rounded only once, at the end."""
    is_narrow = [t is not None and t.is_floating_point() and t.itemsize < 4 for t in tensors]
    return [t.float() if narrow else t for t, narrow in zip(tensors, is_narrow, strict=True)]


def _torch_attention(q, k, v, mask, causal, scale):
    """Its `is_causal` aligns the first query with the first key, and excludes a mask."""
    *inputs, mask = _widened(q, k, v, mask)
    queries, keys = q.shape[2], k.shape[2]
    if causal and (mask is not None or queries != keys):
        seen, causal = torch.ones(queries, keys, dtype=torch.bool).tril(keys - queries), False
        is_bool = mask is None or mask.dtype == torch.bool
        mask = seen if mask is None else torch.where(seen, mask, False if is_bool else -torch.inf)
    return torch.nn.functional.scaled_dot_product_attention(
        *inputs, mask, is_causal=causal, scale=scale or None, enable_gqa=True
    ).to(q.dtype)


def _torch_matmul(x, y, transpose_x, transpose_y):
    left, right = _widened(x, y)
    left = left.mT if transpose_x and x.ndim > 1 else left
    right = right.mT if transpose_y and y.ndim > 1 else right
    return torch.matmul(left, right).to(x.dtype)


def _torch_rope(x, cos, sin, interleaved):
    """It has no such op."""
    wide, cos, sin = _widened(x, cos, sin)
    a, b = (wide[..., ::2], wide[..., 1::2]) if interleaved else wide.chunk(2, -1)
    halves = a * cos - b * sin, b * cos + a * sin
    return torch.stack(halves, -1 if interleaved else -2).flatten(-2).to(x.dtype)


class PyTorch(Peer):
    name, module = "PyTorch", torch
    unsupported_pattern = r"not implemented for|does not support|not supported"
    grad = staticmethod(torch.autograd.grad)

    def array(self, tensor):
        return torch_eager.to_array(tensor.detach().clone())  # autograd's zeros have no memory

    def tensor(self, array, requires_grad=False):
        return torch_eager.to_tensor(array.copy()).requires_grad_(requires_grad)

    def requires_grad(self, tensor):
        return tensor.requires_grad

    def function(self, op):
        functional = torch.nn.functional
        adapters = {
            "attention": _torch_attention,
            "matmul": _torch_matmul,
            "rope": _torch_rope,
            "cross_entropy": _torch_cross_entropy,
            "elementwise_pow": torch.pow,
            "gelu_tanh": lambda x: functional.gelu(x, approximate="tanh"),
            "layer_norm": _torch_layer_norm,
            "logsumexp": _torch_reduction(torch.logsumexp),
            "max": _torch_reduction(torch.amax),
            "mean": _torch_reduction(torch.mean),
            "min": _torch_reduction(torch.amin),
            "rms_norm": lambda x, weight, eps: functional.rms_norm(x, x.shape[-1:], weight, eps),
            "swiglu": _torch_swiglu,
            "all": _torch_bool_reduction(torch.all),
            "all_raw": lambda x, axis, keep, every: self.call(
                "all", x, [] if every else axis, keep
            ),
            "any": _torch_bool_reduction(torch.any),
            "assign": torch.clone,
            "cast": lambda x, dtype: x.to(getattr(torch, dtype), copy=True),
            "divide": _torch_divide,
            "equal": torch.eq,
            "expand": lambda x, shape: x.expand(shape),
            "expand_as": lambda x, y, shape: x.expand(shape) if y is None else x.expand_as(y),
            "full": lambda shape, value, dtype: torch.full(
                shape, value, dtype=getattr(torch, dtype)
            ),
            "greater_than": torch.gt,
            "less_than": torch.lt,
            "scale": lambda x, a, b, after: x * a + b if after else (x + b) * a,
            "softplus": lambda x: functional.softplus(x, threshold=SOFTPLUS_THRESHOLD),
            "sum": _torch_sum,
        }
        return adapters.get(op) or getattr(torch, op, None) or getattr(functional, op)


def _paddle_divide(x, y):
    if paddle.is_floating_point(x):
        return paddle.divide(x, y)
    return paddle.divide(x, y, rounding_mode="trunc").astype(x.dtype)


def _paddle_cast(x, dtype):
    return paddle.cast(x, getattr(paddle, dtype))  # as a string, "uint16" would mean bfloat16


class Paddle(Peer):
    name, module = "Paddle", paddle
    unsupported_pattern = r"is not registered|doesn't have any grad op|[Uu]nimplemented"
    grad = staticmethod(paddle.grad)
    array = staticmethod(paddle_eager.to_array)

    def tensor(self, array, requires_grad=False):
        paddle.set_grad_enabled(True)  # a backward pass that raised has left it off
        tensor = paddle_eager.to_tensor(array.copy())
        tensor.stop_gradient = not requires_grad
        return tensor

    def requires_grad(self, tensor):
        return not tensor.stop_gradient

    def function(self, op):
        functional = paddle.nn.functional
        adapters = {
            "all_raw": lambda x, axis, keep, every: paddle.all(x, [] if every else axis, keep),
            "cast": _paddle_cast,
            "divide": _paddle_divide,
            "expand_as": lambda x, y, shape: x.expand(shape) if y is None else x.expand_as(y),
            "softplus": lambda x: functional.softplus(x, threshold=SOFTPLUS_THRESHOLD),
        }
        return adapters.get(op) or getattr(paddle, op, None) or getattr(functional, op)


PEERS = TORCH, PADDLE = PyTorch(), Paddle()


# test_indexing.py, test_shaping.py and test_optimizers.py compare these, and their gradients.
COMPARED_APART = {"argmax", "argmin", "cumsum", "embedding", "index_select", "take_along_axis"}
COMPARED_APART |= {"topk", "arange", "concat", "reshape", "slice", "split", "stack", "tile"}
COMPARED_APART |= {"transpose", "tril", "triu", "adamw", "sgd"}


def comparisons(ops):
    """Each op with each peer that it is compared with. Paddle has only those of op set 1."""
    ops = [op for op in ops if re.sub("(_double)?_grad$", "", op) not in COMPARED_APART]
    return [(p, op) for op in ops for p in PEERS if p is TORCH or opmint.describe(op).since == 1]
