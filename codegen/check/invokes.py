"""How an `invoke` op's arguments become those of its target."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..model.diagnostics import SourceError, unknown, unsupported
from ..model.ops import ArgType, Constant, Invoke, Op, Param, Registry
from ..read.constants import constant


@dataclass(frozen=True)
class Binding:
    source: str  # ARG, DTYPE_OF or CONSTANT
    index: int = 0
    constant: Constant | None = None


def _bind(op: Op, invoke: Invoke, param: Param, text: str | None) -> Binding:
    def mismatch(message: str) -> SourceError:
        return SourceError(invoke.location, f"{invoke.target} takes `{param}`, but {message}")

    if text is None:
        if not param.default:
            raise mismatch("the invoke leaves it out")
        return Binding("CONSTANT", constant=param.default)
    dtype_of = re.fullmatch(r"(\w+) ?\. ?dtype ?\( ?\)", text)
    name = dtype_of[1] if dtype_of else text
    if name not in op.positions:
        if dtype_of or param.is_tensor:
            raise SourceError(invoke.location, unknown("argument", name, op.positions))
        return Binding("CONSTANT", constant=constant(invoke.location, param.type, text))
    (arg,) = op.named((name,))
    if dtype_of:
        if param.type is not ArgType.DTYPE or not arg.is_tensor or arg.optional:
            raise mismatch(f"gets the dtype of `{arg}`")
        return Binding("DTYPE_OF", op.positions[name])
    if arg.type is not param.type or arg.optional > param.optional:
        raise mismatch(f"gets `{arg}`")
    if arg.shape_only > param.shape_only:
        raise mismatch(f"{name} is under no_need_buffer")
    return Binding("ARG", op.positions[name])


def _check_lists(op: Op, invoke: Invoke, target: Op, bound: tuple[Binding, ...]) -> None:
    if [o.type for o in op.outputs] != [o.type for o in target.outputs] or (
        op.has_lists != target.has_lists
    ):
        raise SourceError(invoke.location, f"{op.name} does not fit {target.signature}")
    if (output := op.outputs[-1]).is_list:
        source = target.outputs[-1].length_arg
        if bound[target.positions[source]] != Binding("ARG", op.positions[output.length_arg]):
            message = f"the length of {output.name} follows {output.length_arg}"
            raise SourceError(
                invoke.location, f"{message}, so that must be {target.name}'s {source}"
            )


def bindings(registry: Registry, op: Op, invoke: Invoke) -> tuple[Binding, ...]:
    target = registry.ops.get(invoke.target)
    if not target and invoke.target.endswith("_impl"):
        raise unsupported(invoke.location, f"an invoke of the C++ function {invoke.target}")
    if not target:
        raise SourceError(invoke.location, unknown("op", invoke.target, registry.ops))
    if target.invoke:
        raise SourceError(
            invoke.location, f"{target.name} is an invoke itself; name an op with a kernel"
        )
    if len(invoke.args) > len(target.args) or len(op.outputs) != len(target.outputs):
        raise SourceError(invoke.location, f"{op.name} does not fit {target.signature}")
    given = [*invoke.args, *[None] * (len(target.args) - len(invoke.args))]
    bound = tuple(_bind(op, invoke, p, text) for p, text in zip(target.args, given, strict=True))
    if bound[target.dtype_arg].source == "CONSTANT":
        key = target.args[target.dtype_arg].name
        raise SourceError(
            invoke.location, f"{key} chooses {target.name}'s kernel, so it cannot be constant"
        )
    _check_lists(op, invoke, target, bound)
    return bound
