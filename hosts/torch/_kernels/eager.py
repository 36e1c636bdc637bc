"""Calls an op past the dispatcher where that would do nothing but take longer than the kernel."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import Any

import torch
from torch._C import (
    _dispatch_keys,
    _dispatch_tls_local_include_set,
    _has_torch_function,
    _is_any_autocast_enabled,
    is_grad_enabled,
)
from torch.autograd import _profiler_enabled, forward_ad
from torch.compiler import is_compiling

from .._operator import Operator
from .autograd import Recorder
from .cpu import Kernel, named_tensors


def _key_sets(*alternatives: str) -> set[int]:
    keys = ([getattr(torch._C.DispatchKey, name) for name in each.split()] for each in alternatives)
    return {reduce(or_, map(torch._C.DispatchKeySet, each)).raw_repr() for each in keys}


# Each in and out of inference mode. Any mode, transform, subclass or other backend adds a key.
_PLAIN_THREAD = _key_sets("BackendSelect", "BackendSelect ADInplaceOrView")
_PLAIN_TENSOR = _key_sets("CPU AutocastCPU", "CPU AutocastCPU ADInplaceOrView AutogradCPU")


def make_call(op: Operator, kernel: Kernel, record: Recorder) -> Kernel:
    """The function takes all the op's arguments, in order."""
    overload, count = op.overload, len(op.inputs)
    has_lists = any(param.type == "tensors" for param in op.inputs)

    def call(*args: Any) -> Any:
        if is_compiling():
            return overload(*args)
        tensors = args[:count]
        if has_lists:
            tensors = tuple(tensor for _, tensor in named_tensors(op, args))
        if (
            _has_torch_function(tensors or (None,))
            or _dispatch_tls_local_include_set().raw_repr() not in _PLAIN_THREAD
            or _is_any_autocast_enabled()
            or _profiler_enabled()
            or forward_ad._current_level >= 0
        ):
            return overload(*args)
        requires_grad = False
        for tensor in tensors:
            if tensor is not None:
                if _dispatch_keys(tensor).raw_repr() not in _PLAIN_TENSOR:
                    return overload(*args)
                requires_grad = requires_grad or tensor.requires_grad
        return record(None, args) if requires_grad and is_grad_enabled() else kernel(*args)

    return call
