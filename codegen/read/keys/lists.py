"""Arguments and outputs that are lists of tensors, spelled `Tensor[]`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from ...model.diagnostics import SourceError, quoted, unsupported
from ...model.ops import ArgType, Op, Param


def _lengths(op: Op) -> list[str]:
    sized = [f"{a.name}.size()" for a in op.args if a.type in (ArgType.TENSORS, ArgType.INTS)]
    return sized + [arg.name for arg in op.args if arg.type is ArgType.INT]


def _with_length(op: Op, output: Param) -> Param:
    """The gradient of a list need not say that it is as long as that list."""
    location = op.location_of("output")
    length = output.length or f"{output.name.removesuffix('_grad')}.size()"
    if length not in _lengths(op):
        given = f"the length {quoted(output.length)}" if output.length else "an unstated length"
        choices = " or ".join(f"{{{each}}}" for each in _lengths(op))
        advice = f"write {choices}" if choices else "it must come from a list or an integer"
        raise unsupported(location, f"{given} of the list '{output.name}'; {advice}")
    if f"{output.name}_count" in (param.name for param in (*op.args, *op.outputs)):
        message = f"{output.name}_count is the length of {output.name} in C; rename one"
        raise SourceError(location, message)
    return replace(output, length=length)


def apply(op: Op, keys: Collection[str]) -> Op:
    if not op.has_lists:
        return op
    *singles, last = op.outputs
    for output in (output for output in singles if output.is_list):
        raise unsupported(
            op.location_of("output"), f"the list '{output.name}' before another output"
        )
    if "invoke" not in keys and ("formula" in keys or "kernel" not in keys):
        message = f"{op.name} has a list of tensors, so it needs a `kernel` or an `invoke`"
        raise SourceError(op.location_of("args"), f"{message}; a formula cannot take one")
    return replace(op, outputs=(*singles, _with_length(op, last))) if last.is_list else op
