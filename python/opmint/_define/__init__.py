"""Ops that are made from a formula while the program runs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .op import DefinedOp as DefinedOp, load
from .request import Request

if TYPE_CHECKING:
    from .._types import DtypeLike


def define(
    formula: str,
    inputs: str | Sequence[str] | None = None,
    attrs: Mapping[str, Any] | None = None,
    *,
    name: str | None = None,
    outputs: str | Sequence[str] | None = None,
    dtypes: DtypeLike | Sequence[DtypeLike] = "floats",
    derive: int = 0,
    **keys: Any,
) -> DefinedOp:
    """Compiles an elementwise or row formula into an op, or takes it from the cache, and loads it.

    `inputs` names the tensors, as in "x, y"; by default they are the formula's other names, in the
    order in which they appear. `attrs` gives each attribute's default, or its type if it has none.
    `derive` is the order of the highest gradient. Any other key of the YAML is a keyword too.
    """
    given = {"formula": formula, "dtypes": dtypes, "derive": derive, **keys}
    return load(Request.of(name, inputs, attrs, outputs, given))
