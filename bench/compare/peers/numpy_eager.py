"""NumPy, with ml_dtypes for bfloat16. It has no threads."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Operands, is_narrow_float
from . import decompositions

_SAME_UNARY = ["abs", "cos", "exp", "isfinite", "isinf", "isnan", "log", "logical_not", "sin"]
_SAME_BINARY = ["add", "divide", "equal", "greater_equal", "less_equal", "logical_and"]
_SAME_BINARY += ["logical_or", "maximum", "minimum", "multiply", "not_equal", "subtract"]
_COPY = ["out[...] = x"]
_SUM_TO_SHAPE = [
    "np.add.reduce(out_grad, axes, None, kept, True)",
    "kept[...] = np.add.reduce(out_grad, axes, np.float32, None, True)",
    "np.einsum(out_grad, every_axis, other_axes, out=squeezed)",
]

_VARIANTS = {
    **{op: [f"np.{op}(x, out=out)"] for op in (*_SAME_UNARY, "sqrt", "tanh")},
    **{op: [f"np.{op}(x, y, out=out)"] for op in _SAME_BINARY},
    **dict.fromkeys(("assign", "cast", "expand", "expand_as"), _COPY),
    **dict.fromkeys(("expand_grad", "expand_as_grad"), _SUM_TO_SHAPE),
    "all": ["np.logical_and.reduce(x, axes, None, out, keepdim)"],
    "any": ["np.logical_or.reduce(x, axes, None, out, keepdim)"],
    "greater_than": ["np.greater(x, y, out=out)"],
    "less_than": ["np.less(x, y, out=out)"],
    "relu": ["np.maximum(x, 0, out=out)"],
    "sigmoid": ["np.divide(1, 1 + np.exp(np.negative(x, dtype=wide)), out=out, casting='unsafe')"],
    "silu": ["np.divide(x, 1 + np.exp(np.negative(x, dtype=wide)), out=out, casting='unsafe')"],
    "sum": [
        "np.add.reduce(x, axes, out.dtype, out, keepdim)",
        "out[...] = np.add.reduce(x, axes, np.float32, None, keepdim)",
        "np.einsum(x, every_axis, other_axes, out=squeezed)",
    ],
    "where": [
        "out = np.where(condition, x, y)",
        "out[...] = y; np.copyto(out, x, where=condition)",
    ],
}

_STEPS = {
    **{name: f"np.{name}({{}}, {{}}{{out}})" for name in ("add", "less", "multiply", "subtract")},
    "sigmoid": "np.reciprocal(np.add(np.exp(np.negative({}{out}){out}), 1{out}){out})",
    "where": "np.where({}, {}, {})",
}


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    op, out = operands.case.op, operands.result
    names = {"np": np, "keepdim": operands.attrs["keepdim"], **operands.arrays}
    if decompositions.steps(op):
        names |= decompositions.CONSTANTS
        statement = decompositions.to_source(op, _STEPS, operands.outputs)
        yield PeerCall("NumPy", Kind.EAGER, statement, names, np.asarray)
        names = names | decompositions.allocate_temporaries(operands)
        statement = decompositions.to_source(op, _STEPS, names)
        yield PeerCall("NumPy in place", Kind.IN_PLACE, statement, names, np.asarray)
        return
    narrow = is_narrow_float(out.dtype)
    names |= {"axes": operands.axes, "wide": np.float32 if narrow else out.dtype}
    if op in ("sum", "expand_grad", "expand_as_grad"):
        whole = operands.inputs["x" if op == "sum" else "out_grad"].shape
        kept = out.reshape([1 if axis in operands.axes else n for axis, n in enumerate(whole)])
        names |= {
            "kept": kept,
            "squeezed": kept.squeeze(operands.axes),
            "every_axis": list(range(len(whole))),
            "other_axes": [axis for axis in range(len(whole)) if axis not in operands.axes],
        }
    for statement in _VARIANTS.get(op, []):
        if narrow or "np.float32" not in statement:
            yield PeerCall("NumPy", Kind.EAGER, statement, names, np.asarray)
