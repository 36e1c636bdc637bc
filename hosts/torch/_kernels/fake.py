"""Shape inference, for meta tensors and for the fake ones of `torch.compile`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import torch
from opmint import ArgumentError
from opmint._extension import core

from .._operator import DTYPES, Operator
from .cpu import Kernel, check_placement, named_tensors
from .symbolic import symbolic_shapes

_SYMBOLS = (torch.SymInt, torch.SymFloat, torch.SymBool)
_DATA_DEPENDENT_SIZE = 1024  # stands for one such as that of x[x > 0], while a call is checked


def _symbols(value: Any) -> Iterator[Any]:
    if isinstance(value, _SYMBOLS):
        yield value
    elif isinstance(value, torch.Tensor | list | tuple):
        for item in value.shape if isinstance(value, torch.Tensor) else value:
            yield from _symbols(item)


def _concrete(value: Any, evaluate: Callable[[Any], Any]) -> Any:
    if isinstance(value, torch.Tensor):
        return core.placeholder(_concrete(value.shape, evaluate), value.dtype)
    if isinstance(value, list | tuple):
        return tuple(_concrete(item, evaluate) for item in value)
    return evaluate(value) if isinstance(value, _SYMBOLS) else value


def _example_value(symbol: Any) -> Any:
    # Imported late, since it brings SymPy, and only compiled code has symbols.
    from torch.fx.experimental import symbolic_shapes as shapes

    if isinstance(symbol, torch.SymInt) and not shapes.has_guarding_hint(symbol):
        return shapes.optimization_hint(symbol, _DATA_DEPENDENT_SIZE)
    return shapes.guarding_hint_or_throw(symbol)


def _shapes(op: Operator, args: tuple[Any, ...], layouts: list[Any]) -> list[Any]:
    """opmint's shape rules take only numbers. Where no symbolic rule agrees with them, the
    compiled code is made to hold for these sizes alone."""
    shapes = [layout.shape for layout in layouts]
    if not (symbols := list(_symbols(args))):
        return shapes
    general = symbolic_shapes(op, args, shapes)
    if general and list(_concrete(general, _example_value)) == shapes:
        return general
    from torch.fx.experimental.symbolic_shapes import guard_scalar

    for symbol in symbols:
        guard_scalar(symbol)
    return shapes


def _split_output_mask(op: Operator, args: tuple[Any, ...]) -> tuple[tuple[Any, ...], list[bool]]:
    count = len(op.info.outputs)
    if not op.has_output_mask or args[-1] is None:
        return args[: len(op.info.args)], [True] * count
    if len(args[-1]) != count:
        raise ArgumentError(f"{op.name}: output_mask: must be a list of {count} bools")
    return args[:-1], args[-1]


def make_kernel(op: Operator) -> Kernel:
    def infer(*given: Any) -> Any:
        args, mask = _split_output_mask(op, op.completed(given))
        devices = {tensor.device.type for _, tensor in named_tensors(op, args)}
        device = "meta" if devices == {"meta"} else "cpu"
        check_placement(op, args, device)
        outputs = op.outputs_of(core.infer(op.function, _concrete(args, _example_value)))
        layouts = [each for x in outputs for each in (x if isinstance(x, list) else [x])]
        tensors = (
            torch.empty(shape, dtype=DTYPES[layout.dtype], device=device)
            for layout, shape in zip(layouts, _shapes(op, args, layouts), strict=True)
        )
        results = [
            [next(tensors) for _ in x] if isinstance(x, list) else next(tensors) for x in outputs
        ]
        results = [
            x if m or isinstance(x, list) else None for x, m in zip(results, mask, strict=True)
        ]
        return tuple(results) if op.has_output_mask else results[0]

    return infer
