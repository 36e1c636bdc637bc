"""Checks a library's results against the reference values."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..workload.operands import Array, Operands
from .models import expected_by_torch
from .reference import (
    REDUCTIONS,
    Expected,
    chunk_indices,
    expected_elementwise,
    expected_reduction,
    has_elementwise_reference,
    precise_type,
    ulp_of,
)

SAMPLED_CHUNKS = 16


@dataclass(frozen=True)
class Checker:
    outputs: dict[str, Array]
    parts: list[Expected]

    @classmethod
    def of(cls, operands: Operands, *, sampled: bool) -> Checker | None:
        """None for a call with no reference. `sampled` checks only some chunks of an output."""
        with np.errstate(all="ignore"):
            if operands.case.op in REDUCTIONS:
                return cls(operands.outputs, [expected_reduction(operands)])
            if not has_elementwise_reference(operands):
                parts = expected_by_torch(operands)
                return cls(operands.outputs, parts) if parts else None
            chunks = list(chunk_indices(operands.result.shape))
            if sampled and len(chunks) > SAMPLED_CHUNKS:
                chunks = [*chunks[: -1 : len(chunks) // SAMPLED_CHUNKS + 1], chunks[-1]]
            return cls(
                operands.outputs, [e for i in chunks for e in expected_elementwise(operands, i)]
            )

    def poison_outputs(self) -> None:
        """Makes every checked element wrong, so that nobody passes on another's result."""
        with np.errstate(all="ignore"):
            for part in self.parts:
                out = self.outputs[part.output]
                out[part.index] = np.where(part.values == 0, 1, 0).astype(out.dtype)

    def find_error(self, results: dict[str, Array]) -> str | None:
        """How the results miss the error bound, or None if they keep it."""
        for name, out in self.outputs.items():
            if (results[name].shape, results[name].dtype) != (out.shape, out.dtype):
                return f"gives {results[name].dtype} {list(results[name].shape)}"
        with np.errstate(all="ignore"):
            worst = max(_largest_error(results[p.output][p.index], p) for p in self.parts)
        if worst == 0:
            return None
        return "gives other values" if worst > 1e6 else f"errs by {worst:.3g} ULP"


def _largest_error(actual: Array, part: Expected) -> float:
    """In ULP, or 0 if every element is within its tolerance."""
    dtype, expected = actual.dtype, part.values
    if part.tolerance is None and actual.tobytes() == expected.tobytes():
        return 0
    if dtype.kind in "biu":
        return 0 if np.array_equal(actual, expected) else math.inf
    precise = precise_type(dtype)
    rounded = expected.astype(dtype).astype(precise)
    actual, expected = actual.astype(precise), expected.astype(precise)
    error = abs(actual - expected)
    right = (actual == rounded) | np.isnan(actual) & np.isnan(expected)
    if part.tolerance is not None:
        right |= error <= part.tolerance
    ulps = np.nan_to_num(error / ulp_of(expected, dtype), nan=math.inf, posinf=math.inf)
    return float(np.max(ulps, where=~right, initial=0))
