"""Sees each call that reaches PyTorch's backends, and finds the opmint calls that would do it."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

import torch
from opmint import ArgumentError, NoKernelError, _dtypes
from opmint._extension import core
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from .._kernels import fake
from .._library import BY_OVERLOAD
from .._operator import Operator
from .aten import translate
from .calls import Trace, line_of

_WITHOUT_KERNEL = {
    *("empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided", "resize_"),
    *("_unsafe_view", "unsafe_split", "unsafe_split_with_sizes", "_local_scalar_dense"),
}


def _without_data(tensor: Any) -> Any:
    return torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype, device="meta")


def _layout(tensor: Any) -> Any:
    return tensor.dtype, tensor.shape, tensor.stride()


def _needs_kernel(func: Any, args: Any, result: Any) -> bool:
    is_view = func.is_view or torch.Tag.inplace_view in func.tags
    if is_view or (func.namespace == "aten" and func.overloadpacket.__name__ in _WITHOUT_KERNEL):
        return False
    return any(isinstance(leaf, torch.Tensor) for leaf in tree_leaves((args, result)))


def _check_for_kernel(op: Operator, args: tuple[Any, ...]) -> None:
    key = args[[arg.name for arg in op.info.args].index(op.info.dtype_arg)]
    dtype = getattr(key[0] if isinstance(key, list) else key, "dtype", key)
    if not core.dtype_set(op.function, "cpu") >> _dtypes.NUMBERS[dtype] & 1:
        raise NoKernelError(f"{op.name} lacks {dtype}")


class _DryRun(TorchDispatchMode):  # type: ignore[misc]
    """Notes the calls of opmint's ops, and computes only their shapes."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if not (op := BY_OVERLOAD.get(func)):
            return func(*args, **kwargs or {})
        args = op.completed(tree_map_only(torch.Tensor, _without_data, args))
        result = fake.make_kernel(op)(*args)
        _check_for_kernel(op, args)
        self.lines.append(line_of(op, args, op.outputs_of(result)))
        return result


def _lines_of(func: Any, args: Any, kwargs: Any, result: Any) -> list[str] | None:
    args, kwargs, result = tree_map_only(torch.Tensor, _without_data, (args, kwargs, result))
    try:
        with _DryRun() as run:
            done = func(*args) if func in BY_OVERLOAD else translate(func, args, kwargs, result)
    except (ArgumentError, NoKernelError):  # a rank or a dtype that opmint does not take
        return None
    return None if done is None else run.lines


class Recorder(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._calls: Counter[str] = Counter()
        self._covered: Counter[str] = Counter()
        self._missing: Counter[str] = Counter()
        self._known: dict[str, list[str] | None] = {}  # the layers of a model repeat their calls

    def _lines(self, func: Any, args: Any, kwargs: Any, result: Any) -> list[str] | None:
        tensors = [x for x in tree_leaves((args, kwargs, result)) if isinstance(x, torch.Tensor)]
        if any(each.layout != torch.strided or each.is_nested for each in tensors):
            return None
        key = repr((func, tree_map_only(torch.Tensor, _layout, (args, kwargs))))
        if key not in self._known:
            self._known[key] = _lines_of(func, args, kwargs, result)
        return self._known[key]

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if _needs_kernel(func, args, result):
            lines = self._lines(func, args, kwargs or {}, result)
            (self._missing if lines is None else self._covered)[str(func.overloadpacket)] += 1
            self._calls.update(lines or ())
        return result

    def result(self) -> Trace:
        calls = [json.loads(line) | {"count": count} for line, count in self._calls.items()]
        return Trace(calls, dict(self._covered.most_common()), dict(self._missing.most_common()))
