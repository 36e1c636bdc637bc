"""ATen's elementwise ops and reductions, in opmint's."""

from __future__ import annotations

import math
from typing import Any

import torch

from .._functions import built_in as ops
from .operands import AtenCall, Translation, as_dtype, flat, on_self, scaled

_UNARY = "cos erf erfc exp expm1 floor log log1p rsqrt sin sqrt"
_COMPARISONS = {
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less_than",
    "le": "less_equal",
    "gt": "greater_than",
    "ge": "greater_equal",
}


def _is_number(value: Any) -> bool:
    return not isinstance(value, torch.Tensor)


def _binary(op: str) -> Translation:
    return lambda call: getattr(ops, op)(*call.promoted("self", "other"))


def _logical(op: str, *names: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        return getattr(ops, op)(*(as_dtype(getattr(call, name), torch.bool) for name in names))

    return translate


def _on_bools(translation: Translation) -> Translation:
    return lambda call: translation(call) if call.result.dtype == torch.bool else None


def _comparison(op: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        dtype = torch.result_type(call.self, call.other)
        return getattr(ops, op)(as_dtype(call.self, dtype), as_dtype(call.other, dtype))

    return translate


def _add(call: AtenCall, sign: int = 1) -> Any:
    if call.result.dtype == torch.bool:
        return ops.logical_or(*call.promoted("self", "other"))
    if _is_number(call.other):
        return ops.scale(*call.promoted("self"), 1, sign * call.alpha * call.other)
    x, y = call.promoted("self", "other")
    return (ops.add if sign > 0 else ops.subtract)(x, scaled(y, call.alpha))


def _rsub(call: AtenCall) -> Any:
    if _is_number(call.other):
        return ops.scale(*call.promoted("self"), -call.alpha, call.other)
    x, y = call.promoted("self", "other")
    return ops.subtract(y, scaled(x, call.alpha))


def _multiply(call: AtenCall) -> Any:
    if call.result.dtype == torch.bool:
        return ops.logical_and(*call.promoted("self", "other"))
    if _is_number(call.other):
        return ops.scale(*call.promoted("self"), call.other, -0.0)
    return ops.multiply(*call.promoted("self", "other"))


def _divide(call: AtenCall) -> Any:
    is_float = call.result.is_floating_point()
    if call.rounding_mode == (None if is_float else "trunc"):
        return ops.divide(*call.promoted("self", "other"))
    return None


def _abs(call: AtenCall) -> Any:
    x = call.self
    is_signed_integer = x.dtype.is_signed and not (x.is_floating_point() or x.is_complex())
    return ops.maximum(x, ops.scale(x, -1)) if is_signed_integer else ops.abs(x)


def _power(call: AtenCall) -> Any:
    if _is_number(call.exponent):
        return ops.pow(*call.promoted("self"), call.exponent)
    return ops.elementwise_pow(*call.promoted("self", "exponent"))


def _clamp(call: AtenCall) -> Any:
    (x,) = call.promoted("self")
    if all(bound is not None and _is_number(bound) for bound in (call.min, call.max)):
        return ops.clip(x, call.min, call.max)
    x = x if call.min is None else ops.maximum(x, *call.promoted("min"))
    return x if call.max is None else ops.minimum(x, *call.promoted("max"))


def _axes(call: AtenCall) -> Any:
    return [] if call.dim is None else call.dim


def _reduction(op: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        return getattr(ops, op)(*call.promoted("self"), _axes(call), keepdim=bool(call.keepdim))

    return translate


def _truth(op: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        if call.dim == []:  # which for these two means no axis
            return as_dtype(call.self, torch.bool)
        return getattr(ops, op)(call.self, _axes(call), bool(call.keepdim))

    return translate


def _position(op: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        if call.dim is not None:
            return getattr(ops, op)(call.self, call.dim, bool(call.keepdim))
        return getattr(ops, op)(flat(call.self)).view(call.result.shape)

    return translate


def _extreme(op: str, pairwise: str) -> Translation:
    def translate(call: AtenCall) -> Any:
        if call.other is not None:
            return _binary(pairwise)(call)
        values = _reduction(op)(call)
        return values if call.dim is None else (values, _position(f"arg{op}")(call))

    return translate


TRANSLATIONS: dict[str, Translation] = {
    **{name: on_self(name) for name in _UNARY.split()},
    **{name: _comparison(op) for name, op in _COMPARISONS.items()},
    "abs": _abs,
    "add": _add,
    "addcdiv": lambda c: ops.add(
        *c.promoted("self"), scaled(ops.divide(*c.promoted("tensor1", "tensor2")), c.value)
    ),
    "addcmul": lambda c: ops.add(
        *c.promoted("self"), scaled(ops.multiply(*c.promoted("tensor1", "tensor2")), c.value)
    ),
    "all": _truth("all"),
    "amax": _reduction("max"),
    "amin": _reduction("min"),
    "any": _truth("any"),
    "argmax": _position("argmax"),
    "argmin": _position("argmin"),
    "bitwise_and": _on_bools(_logical("logical_and", "self", "other")),
    "bitwise_not": _on_bools(_logical("logical_not", "self")),
    "bitwise_or": _on_bools(_logical("logical_or", "self", "other")),
    "clamp": _clamp,
    "clamp_max": _clamp,
    "clamp_min": _clamp,
    "cumsum": lambda c: ops.cumsum(*c.promoted("self"), c.dim),
    "div": _divide,
    "isinf": lambda c: ops.isinf(c.self),
    "isnan": lambda c: ops.isnan(c.self),
    "isneginf": lambda c: ops.equal(c.self, -math.inf),
    "logical_and": _logical("logical_and", "self", "other"),
    "logical_not": _logical("logical_not", "self"),
    "logical_or": _logical("logical_or", "self", "other"),
    "logsumexp": _reduction("logsumexp"),
    "masked_fill": lambda c: ops.where(c.mask, *c.promoted("value", "self")),
    "max": _extreme("max", "maximum"),
    "maximum": _binary("maximum"),
    "mean": _reduction("mean"),
    "min": _extreme("min", "minimum"),
    "minimum": _binary("minimum"),
    "mul": _multiply,
    "neg": lambda c: scaled(c.self, -1),
    "pow": _power,
    "reciprocal": lambda c: ops.divide(1, *c.promoted("self")),
    "rsub": _rsub,
    "sub": lambda c: _add(c, -1),
    "sum": lambda c: ops.sum(c.self, _axes(c), c.dtype, bool(c.keepdim)),
    "topk": lambda c: ops.topk(c.self, c.k, c.dim, c.largest),
    "where": lambda c: ops.where(c.condition, *c.promoted("self", "other")),
}
