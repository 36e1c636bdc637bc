"""What the translations of ATen's ops share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch

from .._functions import built_in as ops


class AtenCall:
    """A call's arguments, by their names in ATen. One that this overload lacks is None."""

    def __init__(self, func: Any, args: Any, kwargs: dict[str, Any], result: Any) -> None:
        params = func._schema.arguments
        self._values = {param.name: param.default_value for param in params}
        self._values |= {param.name: value for param, value in zip(params, args, strict=False)}
        self._values |= kwargs
        self.result = result  # the first, of which only the shape and dtype may be read

    def __getattr__(self, name: str) -> Any:
        return self._values.get(name)

    def promoted(self, *names: str) -> list[Any]:
        """These arguments, in the dtype of the result."""
        return [as_dtype(self._values[name], self.result.dtype) for name in names]


# It gives None for a call that it cannot translate.
Translation = Callable[[AtenCall], Any]


def as_dtype(value: Any, dtype: Any) -> Any:
    """opmint promotes nothing. A number becomes a tensor of one element, which needs no kernel."""
    if not isinstance(value, torch.Tensor):
        return torch.tensor(value, dtype=torch.float64 if type(value) is float else None).to(dtype)
    return value if value.dtype == dtype else ops.cast(value, dtype)


def flat(x: Any) -> Any:
    return x.view(-1) if x.is_contiguous() else ops.reshape(x, [-1])


def scaled(x: Any, factor: Any) -> Any:
    return x if factor in (None, 1) else ops.scale(x, factor, -0.0)


def on_self(op: str) -> Translation:
    return lambda call: getattr(ops, op)(*call.promoted("self"))
