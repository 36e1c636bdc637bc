"""Under `torch.autocast`, gives an op's float inputs the one dtype that opmint requires."""

from __future__ import annotations

from functools import reduce
from typing import Any

import torch

from .._operator import Operator
from .cpu import Kernel

# As for PyTorch's own ops of these kinds. Any other op runs in the widest of its inputs' dtypes.
_IN_LOWER_PRECISION = ("matmul", "attention")
_IN_FLOAT32 = ("cross_entropy",)

_AUTOCAST = torch._C.DispatchKeySet(torch._C.DispatchKey.AutocastCPU)


def _floats(value: Any) -> list[Any]:
    tensors = value if isinstance(value, list) else [value]
    return [each for each in tensors if each is not None and each.is_floating_point()]


def _cast(value: Any, dtype: Any) -> Any:
    if isinstance(value, list):
        return [_cast(each, dtype) for each in value]
    return value.to(dtype) if _floats(value) else value


def _dtype(op: Operator, dtypes: list[Any]) -> Any:
    widest = reduce(torch.promote_types, dtypes)
    if op.is_built_in and widest != torch.float64:
        if op.name in _IN_LOWER_PRECISION:
            return torch.get_autocast_dtype("cpu")
        if op.name in _IN_FLOAT32:
            return torch.float32
    return widest


def make_kernel(op: Operator) -> Kernel:
    read = [(i, param.dtype_rule) for i, param in enumerate(op.inputs) if not param.shape_only]

    def cast_and_run(*given: Any) -> Any:
        args = list(op.completed(given))
        dtypes = [each.dtype for i, rule in read if not rule for each in _floats(args[i])]
        with torch._C._ExcludeDispatchKeyGuard(_AUTOCAST):
            if dtypes:
                dtype = _dtype(op, dtypes)
                computed = torch.promote_types(dtype, torch.float32)
                for i, rule in read:
                    args[i] = _cast(args[i], computed if rule == "computed" else dtype)
            return op.overload(*args)

    return cast_and_run
