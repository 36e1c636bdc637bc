"""What each call must give, in higher precision, and how far a result may be from it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import ml_dtypes
import numpy as np

from ..workload.operands import Array, Operands, is_float, is_narrow_float

Index = tuple[Any, ...]

FUNCTION_ULPS = 4  # the bounds of docs/numerics.md
NARROW_EXTRA_ULPS = 160  # of float32, for a 16-bit result, as in docs/verification.md
TERM_EPSILONS = 8
CHUNK = 1 << 15

_finfo: Callable[[Any], Any] = ml_dtypes.finfo  # NumPy's, with the narrow floats as well


def _sigmoid(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


def _divide(v: Any) -> Any:
    if v.x.dtype.kind not in "iu":
        return v.x / v.y
    return (v.x - np.fmod(v.x, v.y)) // v.y


# Results that are exact, or rounded once.
_ROUNDED: dict[str, Callable[[Any], Any]] = {
    "abs": lambda v: abs(v.x),
    "add": lambda v: v.x + v.y,
    "assign": lambda v: v.x,
    "cast": lambda v: v.x,
    "divide": _divide,
    "equal": lambda v: v.x == v.y,
    "expand": lambda v: v.x,
    "expand_as": lambda v: v.x,
    "greater_equal": lambda v: v.x >= v.y,
    "greater_than": lambda v: v.x > v.y,
    "isfinite": lambda v: np.isfinite(v.x),
    "isinf": lambda v: np.isinf(v.x),
    "isnan": lambda v: np.isnan(v.x),
    "less_equal": lambda v: v.x <= v.y,
    "less_than": lambda v: v.x < v.y,
    "logical_and": lambda v: v.x & v.y,
    "logical_not": lambda v: ~v.x,
    "logical_or": lambda v: v.x | v.y,
    "maximum": lambda v: np.maximum(v.x, v.y),
    "minimum": lambda v: np.minimum(v.x, v.y),
    "minimum_double_grad": lambda v: np.where(v.x < v.y, v.grad_x_grad, v.grad_y_grad),
    "multiply": lambda v: v.x * v.y,
    "not_equal": lambda v: v.x != v.y,
    "relu": lambda v: np.maximum(v.x, 0),
    "sqrt": lambda v: np.sqrt(v.x),
    "subtract": lambda v: v.x - v.y,
    "where": lambda v: np.where(v.condition, v.x, v.y),
}

FUNCTIONS: dict[str, Callable[[Array], Any]] = {
    "cos": np.cos,
    "exp": np.exp,
    "log": np.log,
    "sigmoid": _sigmoid,
    "silu": lambda x: x * _sigmoid(x),
    "sin": np.sin,
    "tanh": np.tanh,
}


def _silu_double_grad(v: Any) -> list[list[Array]]:
    s, x = _sigmoid(v.x), v.x
    second = [2 * s, -2 * s * s, x * s, -3 * x * s * s, 2 * x * s * s * s]
    first = [s, x * s, -x * s * s]
    return [[v.grad_x_grad * v.grad_out * t for t in second], [v.grad_x_grad * t for t in first]]


def _tanh_triple_grad(v: Any) -> list[list[Array]]:
    out, a, b = v.out, v.grad_out_forward, v.grad_x_grad_forward
    p, q = v.grad_out_new_grad, v.grad_out_grad_grad
    return [
        [-2 * a * b * p, -2 * out * b * q],
        [-2 * out * b * p],
        [-2 * out * a * p, q, -out * out * q],
    ]


# For each output, the terms that add up to it.
_TERMS: dict[str, Callable[[Any], list[list[Array]]]] = {
    "silu_double_grad": _silu_double_grad,
    "tanh_triple_grad": _tanh_triple_grad,
}

REDUCTIONS = {"all", "all_raw", "any", "sum", "expand_grad", "expand_as_grad"}


@dataclass(frozen=True)
class Expected:
    """A part of one output. Without `tolerance` it must be met exactly."""

    output: str
    index: Index
    values: Array
    tolerance: Array | None = None


def precise_type(dtype: np.dtype[Any]) -> Any:
    if dtype.kind == "c":
        return np.clongdouble
    if is_float(dtype):
        return np.longdouble if dtype.itemsize == 8 else np.float64
    return dtype


def _computed_in(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype(np.float32) if dtype.itemsize < 4 else dtype


def ulp_of(values: Array, dtype: np.dtype[Any]) -> Any:
    info = _finfo(dtype)
    _, exponent = np.frexp(np.maximum(abs(values), float(info.smallest_normal)))
    return np.ldexp(float(info.eps), exponent - 1)


def _approximate(output: str, index: Index, values: Array, error: Any, dtype: Any) -> Expected:
    rounding = 0 if dtype == _computed_in(dtype) else ulp_of(values, dtype) / 2
    return Expected(output, index, values, error + rounding)


def _summed(output: str, index: Index, total: Any, magnitudes: Any, dtype: Any) -> Expected:
    info = _finfo(_computed_in(dtype))
    error = TERM_EPSILONS * (float(info.eps) * magnitudes + float(info.smallest_subnormal))
    return _approximate(output, index, np.asarray(total), error, dtype)


def _converted(values: Array, dtype: np.dtype[Any]) -> Array:
    if values.dtype.kind == "c" and dtype.kind not in "bc":
        values = values.real
    if dtype.kind in "iu" and is_float(values.dtype):
        limits = np.iinfo(dtype)
        values = np.clip(np.nan_to_num(values.astype(np.longdouble)), limits.min, limits.max)
    if values.dtype.itemsize >= 8 and is_narrow_float(dtype):
        values = values.astype(np.float64)  # NumPy's own path to the narrow floats rounds twice
        values = np.where(np.isfinite(values), _nearest_multiple(values, dtype), values)
    return np.asarray(values).astype(dtype)


def _nearest_multiple(values: Array, dtype: np.dtype[Any]) -> Any:
    ulp = ulp_of(values, dtype)
    return np.rint(values / ulp) * ulp


def expected_reduction(operands: Operands) -> Expected:
    (name, out), op, axes = *operands.outputs.items(), operands.case.op, operands.axes
    x = operands.inputs["out_grad" if op.endswith("_grad") else "x"]
    if op in ("all", "all_raw", "any"):
        truth = (np.any if op == "any" else np.all)(x.astype(bool), axes)
        return Expected(name, (...,), np.reshape(truth, out.shape))
    x = x if x.dtype == out.dtype else _converted(x, out.dtype)
    precise = precise_type(out.dtype)
    total = np.reshape(x.sum(axes, precise), out.shape)
    if precise == out.dtype:
        return Expected(name, (...,), total)
    magnitudes = abs(np.reshape(abs(x).sum(axes, precise), out.shape))
    return _summed(name, (...,), total, magnitudes, out.dtype)


def chunk_indices(shape: tuple[int, ...]) -> Iterator[Index]:
    """Indices that together cover the shape, each of about CHUNK elements."""
    if math.prod(shape) <= CHUNK:
        yield (...,)
        return
    split = next(axis for axis in range(len(shape)) if math.prod(shape[axis + 1 :]) <= CHUNK)
    step = CHUNK // math.prod(shape[split + 1 :])
    for outer in np.ndindex(*shape[:split]):
        for start in range(0, shape[split], step):
            yield (*outer, slice(start, start + step))


def expected_elementwise(operands: Operands, index: Index) -> Iterator[Expected]:
    op, out = operands.case.op, operands.result
    # float32 is more than twice as precise as the narrow floats, so it rounds to them correctly.
    widen = _computed_in if op in _ROUNDED else precise_type
    values = SimpleNamespace()
    for name, array in operands.inputs.items():
        part = np.broadcast_to(array, out.shape)[index]
        setattr(values, name, part.astype(widen(part.dtype)) if is_float(part.dtype) else part)
    first = next(iter(operands.outputs))
    if op in _ROUNDED:
        yield Expected(first, index, _converted(np.asarray(_ROUNDED[op](values)), out.dtype))
    elif op in FUNCTIONS:
        exact = np.asarray(FUNCTIONS[op](values.x))
        is_cheaper = out.dtype.itemsize == 2 and op in ("exp", "sigmoid", "silu")
        ulps = FUNCTION_ULPS + (NARROW_EXTRA_ULPS if is_cheaper else 0)
        error = ulps * ulp_of(exact, _computed_in(out.dtype))
        yield _approximate(first, index, exact, error, out.dtype)
    else:
        for name, terms in zip(operands.outputs, _TERMS[op](values), strict=True):
            yield _summed(name, index, sum(terms), sum(map(abs, terms)), out.dtype)


def has_elementwise_reference(operands: Operands) -> bool:
    op = operands.case.op
    if op.endswith(("double_grad", "triple_grad")):
        whole = operands.result.shape
        needed = {"silu_double_grad": 4, "tanh_triple_grad": 5, "minimum_double_grad": 4}.get(op)
        shapes = {array.shape for array in operands.arrays.values()}
        return len(operands.inputs) == needed and shapes == {whole}
    return op in _ROUNDED or op in FUNCTIONS
