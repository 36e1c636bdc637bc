"""What the registry says of an op, in the form that its PyTorch kernels need."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

import torch
from opmint import _dtypes
from opmint._extension import core
from opmint._functions import BUILT_IN, make_function
from opmint._names import python_name
from opmint._registry import describe, describe_op

NAMESPACE = "opmint"
DTYPES = {name: getattr(torch, name) for name in _dtypes.NAMES if hasattr(torch, name)}


class Operator:
    """An op with several outputs takes one more argument, which says which of them to compute."""

    # These two are set when the op is registered.
    overload: Any  # PyTorch's handle
    call: Callable[..., Any]  # the fastest way to call it

    def __init__(self, name: str, is_built_in: bool) -> None:
        self.function = BUILT_IN[name] if is_built_in else make_function(describe(name))
        self.info = info = describe_op(self.function)
        self.is_built_in = is_built_in
        self.name = python_name(name, ())
        self.overload_name = "plugin" if name in BUILT_IN and not is_built_in else ""
        self.inputs = tuple(arg for arg in info.args if arg.type in ("tensor", "tensors"))
        self.has_output_mask = len(info.outputs) > 1
        keywords = [python_name(arg.name, ("out",)) for arg in info.args]
        defaults = [DTYPES.get(a.default) if a.type == "dtype" else a.default for a in info.args]
        if self.has_output_mask:
            keywords.append(python_name("output_mask", keywords))
            defaults.append(None)
        self.keywords, self.defaults = tuple(keywords), tuple(defaults)

    @property
    def full_name(self) -> str:
        return f"{self.name}.{self.overload_name}" if self.overload_name else self.name

    @cached_property
    def backward(self) -> Operator | None:
        return find(self.info.backward, self.is_built_in) if self.info.backward else None

    @cached_property
    def forward(self) -> Operator | None:
        return find(self.info.forward, self.is_built_in) if self.info.forward else None

    @cached_property
    def _invocation(self) -> Any:
        return core.invocation(self.function)

    def invoked(self, args: Sequence[Any]) -> tuple[Operator, list[Any]]:
        """The op that this one invokes, with the arguments that it gets."""
        is_built_in, sources = self._invocation
        target = find(str(self.info.invokes), is_built_in)
        bound = []
        for (source, value), param in zip(sources, target.info.args, strict=True):
            if source == "constant":
                bound.append(DTYPES.get(value) if param.type == "dtype" else value)
            else:
                bound.append(args[value] if source == "arg" else args[value].dtype)
        return target, bound

    def completed(self, args: tuple[Any, ...]) -> tuple[Any, ...]:
        """PyTorch leaves out the last arguments where they have their defaults."""
        return args + self.defaults[len(args) :]

    def outputs_of(self, result: Any) -> Sequence[Any]:
        return result if self.has_output_mask else (result,)


@cache
def find(name: str, is_built_in: bool, /) -> Operator:
    """A plug-in's op may have the name of a built-in one."""
    return Operator(name, is_built_in)
