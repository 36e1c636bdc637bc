"""The higher-order gradients decomposed into elementary ops, for libraries that lack a kernel.

A decomposition is written once, as steps on named buffers, with as few steps and buffers as we
could find. Each library gives the source text of a step.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..workload.operands import Array, Operands, allocate

MASK = "mask"
CONSTANTS = {"one": 1.0, "two": 2.0, "minus_two": -2.0}

_DECOMPOSITIONS = {
    "silu_double_grad": """
        a = sigmoid x
        b = subtract one a
        c = multiply x b
        c = add c one
        c = multiply c a
        grad_out_grad = multiply c grad_x_grad
        c = subtract b a
        c = multiply c x
        c = add c two
        c = multiply c a
        c = multiply c b
        c = multiply c grad_out
        x_grad = multiply c grad_x_grad
    """,
    "tanh_triple_grad": """
        a = multiply grad_x_grad_forward minus_two
        b = multiply grad_out_forward grad_out_new_grad
        c = multiply out grad_out_grad_grad
        c = add c b
        out_grad = multiply a c
        a = multiply a out
        grad_out_forward_grad = multiply a grad_out_new_grad
        c = add c b
        c = multiply c out
        grad_x_grad_forward_grad = subtract grad_out_grad_grad c
    """,
    "minimum_double_grad": """
        mask = less x y
        grad_out_grad = where mask grad_x_grad grad_y_grad
    """,
}


class Step(NamedTuple):
    target: str
    function: str
    operands: list[str]


def steps(op: str) -> list[Step]:
    lines = (line.split() for line in _DECOMPOSITIONS.get(op, "").strip().splitlines())
    return [Step(target, function, operands) for target, _, function, *operands in lines]


def to_source(op: str, calls: Mapping[str, str], preallocated: Collection[str]) -> str:
    """`calls` has a pattern for each function, in which {out} is where `, out=a` may go."""
    return "\n".join(
        f"{step.target} = "
        + calls[step.function].format(
            *step.operands, out=f", out={step.target}" if step.target in preallocated else ""
        )
        for step in steps(op)
    )


def allocate_temporaries(operands: Operands) -> dict[str, Array]:
    """The temporaries of a decomposition."""
    like, used = operands.result, {step.target for step in steps(operands.case.op)}
    return {
        name: allocate(like.shape, "bool" if name == MASK else like.dtype)
        for name in used - set(operands.outputs)
    }
