"""PyTorch and Paddle behind one interface: each forward op in its public API, and its autograd."""

import re
from contextlib import contextmanager

import numpy as np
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
        """The same, from arrays to an array."""
        tensors = (self.tensor(arg) if isinstance(arg, np.ndarray) else arg for arg in args)
        return self.array(self.call(op, *tensors))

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
        adapters = {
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
            "softplus": lambda x: torch.nn.functional.softplus(x, threshold=SOFTPLUS_THRESHOLD),
            "sum": _torch_sum,
        }
        return adapters.get(op) or getattr(torch, op, None) or getattr(torch.nn.functional, op)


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
