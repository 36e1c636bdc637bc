"""PyTorch and Paddle behind one face: each forward op in its public API, and its autograd."""

import re
from contextlib import contextmanager

import numpy as np
import paddle
import torch

from bench.compare.libraries import with_paddle, with_torch

SOFTPLUS_THRESHOLD = 40  # above it both return x, which from here on is right even in float64


class Lacks(Exception):
    """The peer has no kernel for this dtype, or no gradient of this order."""


class Peer:
    def __repr__(self):
        return self.name

    @contextmanager
    def noticing_gaps(self):
        try:
            yield
        except Exception as error:
            if re.search(self.gaps, str(error)):
                raise Lacks(str(error)) from error
            raise

    def call(self, op, *args):
        """Takes every argument that opmint's op does, in the same order."""
        with self.noticing_gaps():
            return self.function(op)(*args)

    def run(self, op, *args):
        """The same, from arrays to an array."""
        tensors = (self.tensor(arg) if isinstance(arg, np.ndarray) else arg for arg in args)
        return self.array(self.call(op, *tensors))

    def gradients(self, outputs, inputs, incoming, *, again):
        """None for an input that the outputs do not depend on."""
        pairs = zip(outputs, incoming, strict=True)
        live = [(o, g) for o, g in pairs if g is not None and self.is_tracked(o)]
        if not live:
            return [None] * len(inputs)
        outputs, incoming = map(list, zip(*live, strict=True))
        with self.noticing_gaps():
            return self.grad(outputs, inputs, incoming, create_graph=again, allow_unused=True)


def _torch_truth(function):
    # PyTorch keeps uint8 here, for the sake of old programs.
    return lambda x, axis, keepdim: function(x, tuple(axis) or None, keepdim).bool()


def _torch_divide(x, y):
    return torch.div(x, y, rounding_mode=None if x.is_floating_point() else "trunc")


def _torch_sum(x, axis, dtype, keepdim):
    return torch.sum(x, tuple(axis), keepdim, dtype=dtype and getattr(torch, dtype))


class PyTorch(Peer):
    name, module = "PyTorch", torch
    gaps = r"not implemented for|does not support|not supported"
    grad = staticmethod(torch.autograd.grad)

    def array(self, tensor):
        return with_torch.to_array(tensor.detach().clone())  # autograd's zeros have no memory

    def tensor(self, array, tracked=False):
        return with_torch.to_tensor(array.copy()).requires_grad_(tracked)

    def is_tracked(self, tensor):
        return tensor.requires_grad

    def function(self, op):
        spelt_otherwise = {
            "all": _torch_truth(torch.all),
            "all_raw": lambda x, axis, keep, every: self.call(
                "all", x, [] if every else axis, keep
            ),
            "any": _torch_truth(torch.any),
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
        return (
            spelt_otherwise.get(op) or getattr(torch, op, None) or getattr(torch.nn.functional, op)
        )


def _paddle_divide(x, y):
    if paddle.is_floating_point(x):
        return paddle.divide(x, y)
    return paddle.divide(x, y, rounding_mode="trunc").astype(x.dtype)


def _paddle_cast(x, dtype):
    return paddle.cast(x, getattr(paddle, dtype))  # as a string, "uint16" would mean bfloat16


class Paddle(Peer):
    name, module = "Paddle", paddle
    gaps = r"is not registered|doesn't have any grad op|[Uu]nimplemented"
    grad = staticmethod(paddle.grad)
    array = staticmethod(with_paddle.to_array)

    def tensor(self, array, tracked=False):
        paddle.set_grad_enabled(True)  # a backward pass that raised has left it off
        tensor = with_paddle.to_tensor(array.copy())
        tensor.stop_gradient = not tracked
        return tensor

    def is_tracked(self, tensor):
        return not tensor.stop_gradient

    def function(self, op):
        functional = paddle.nn.functional
        spelt_otherwise = {
            "all_raw": lambda x, axis, keep, every: paddle.all(x, [] if every else axis, keep),
            "cast": _paddle_cast,
            "divide": _paddle_divide,
            "expand_as": lambda x, y, shape: x.expand(shape) if y is None else x.expand_as(y),
            "softplus": lambda x: functional.softplus(x, threshold=SOFTPLUS_THRESHOLD),
        }
        return spelt_otherwise.get(op) or getattr(paddle, op, None) or getattr(functional, op)


PEERS = TORCH, PADDLE = PyTorch(), Paddle()
