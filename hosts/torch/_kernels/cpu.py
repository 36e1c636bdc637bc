"""Runs an op on the memory of PyTorch's tensors, into outputs that PyTorch allocates."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from opmint import ArgumentError, DeviceError, _dtypes
from opmint._extension import core

from .._operator import DTYPES, Operator

Kernel = Callable[..., Any]

# The allocator that torch.compile's own code calls; torch.empty takes four times as long.
_allocate = torch._C._dynamo.guards._empty_strided_cpu
core.configure_host(
    torch.Tensor, _allocate, (None, *map(DTYPES.get, _dtypes.NAMES)), torch.get_num_threads
)


def make_kernel(op: Operator) -> Kernel:
    return partial(core.call_for_host, op.function)


def named_tensors(op: Operator, args: Sequence[Any]) -> Iterator[tuple[str, Any]]:
    for keyword, value in zip(op.keywords, args[: len(op.inputs)], strict=False):
        for tensor in value if isinstance(value, list | tuple) else [value]:
            if tensor is not None:
                yield keyword, tensor


def check_placement(op: Operator, args: Sequence[Any], device_type: str = "cpu") -> None:
    for keyword, tensor in named_tensors(op, args):
        if tensor.device.type != device_type:
            raise DeviceError(
                f"{op.name}: {keyword} is on {tensor.device}, but opmint.torch runs only on the "
                "CPU; move it there with .cpu()"
            )
        if tensor.layout != torch.strided:
            message = f"{op.name}: {keyword} has the layout {tensor.layout}; call .to_dense() first"
            raise ArgumentError(message)


def make_default_kernel(op: Operator, kernel: Kernel) -> Kernel:
    def check_and_run(*args: Any) -> Any:
        check_placement(op, args)
        return kernel(*args)

    return check_and_run
