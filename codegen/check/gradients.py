"""Proves that each backward entry agrees with its forward op, and records how they correspond."""

from __future__ import annotations

import re
from dataclasses import replace

from ..model.diagnostics import Diagnostics, SourceError, unknown
from ..model.ops import Constant, ForwardSignature, IndexBound, Op, Origin, Param, Registry

MAX_CHAIN = 31  # of gradients, each the backward op of the one before


def _values(default: Constant | None) -> set[object]:
    if not default:
        return set()
    return {default.value} if default.truncated is None else {default.value, default.truncated}


def _check_forward_line(line: ForwardSignature, forward: Op) -> None:
    # A gradient of a gradient renames its forward's tensors, so only their kinds must agree.
    def comparable(params: tuple[Param, ...]) -> list[tuple[str, str]]:
        renames = forward.forward is not None
        return [
            (p.type.name, str(p.mask and forward.by_formula) if renames and p.is_tensor else p.name)
            for p in params
        ]

    if comparable(line.args) != comparable(forward.args) or comparable(line.outputs) != comparable(
        forward.outputs
    ):
        raise SourceError(
            line.location, f"forward disagrees with {forward.signature} at {forward.location}"
        )
    for stated, actual in zip(line.args, forward.args, strict=True):
        if stated.default and not _values(stated.default) & _values(actual.default):
            message = (
                f"forward has `{stated}`, but {forward.name} at {forward.location} has `{actual}`"
            )
            raise SourceError(line.location, message)


def _linked_arg(op: Op, line: ForwardSignature, arg: Param) -> Param:
    origins = {
        **{f"{p.name}_grad": (Origin.OUTPUT_GRADIENT, i, p) for i, p in enumerate(line.outputs)},
        **{p.name: (Origin.OUTPUT, i, p) for i, p in enumerate(line.outputs)},
        **{p.name: (Origin.ARG, i, p) for i, p in enumerate(line.args)},
    }
    if arg.name not in origins:
        if arg.default:
            return arg
        what = f"argument, output or output gradient of {line.name}"
        raise SourceError(op.location_of("args"), f"{op.name}: {unknown(what, arg.name, origins)}")
    origin, index, source = origins[arg.name]
    if source.type is not arg.type:
        raise SourceError(
            op.location_of("args"), f"{op.name} has `{arg}`, but its forward has `{source}`"
        )
    return replace(arg, origin=origin, origin_index=index)


def _linked_output(op: Op, line: ForwardSignature, output: Param) -> Param:
    gradients = {f"{arg.name}_grad": i for i, arg in enumerate(line.args) if arg.is_tensor}
    if output.name not in gradients:
        what = f"gradient of an input of {line.name}"
        raise SourceError(
            op.location_of("output"), f"{op.name}: {unknown(what, output.name, gradients)}"
        )
    if (source := line.args[gradients[output.name]]).type is not output.type:
        message = f"{op.name} gives `{output}`, but its forward has `{source}`"
        raise SourceError(op.location_of("output"), message)
    return replace(output, origin=Origin.ARG_GRADIENT, origin_index=gradients[output.name])


def _linked(registry: Registry, op: Op, line: ForwardSignature) -> Op:
    forward = registry.ops.get(line.name)
    if forward:
        _check_forward_line(line, forward)
        if forward.backward != op.name:
            message = f"{forward.name} at {forward.location} lacks the line `backward : {op.name}`"
            raise SourceError(line.location, message)
    elif line.name not in registry.failed:
        raise SourceError(line.location, unknown("forward op", line.name, registry.ops))
    args = tuple(_linked_arg(op, line, arg) for arg in op.args)
    if not any(arg.origin is Origin.OUTPUT_GRADIENT for arg in args):
        expected = " or ".join(f"{output.name}_grad" for output in line.outputs)
        raise SourceError(
            op.location_of("args"), f"{op.name} takes no incoming gradient ({expected})"
        )
    return replace(op, args=args, outputs=tuple(_linked_output(op, line, o) for o in op.outputs))


def _is_omitted_gradient(op: Op, name: str, have_gradients: set[str]) -> bool:
    """Whether `name` is a gradient that was not pasted along with its op, and not a typo."""
    stem = re.sub(r"(_double|_triple)?(_grad)*_?$", "", op.name)
    orders = rf"{stem}_+(double_|triple_|quadruple_|quintuple_|grad_)?grad"
    return op.name not in have_gradients and re.fullmatch(orders, name) is not None


def _check_backward_link(registry: Registry, op: Op, name: str) -> None:
    backward = registry.ops.get(name)
    if not backward:
        raise SourceError(op.location_of("backward"), unknown("backward op", name, registry.ops))
    if not backward.forward or backward.forward.name != op.name:
        message = f"{name} at {backward.location} does not name {op.name} as its forward"
        raise SourceError(op.location_of("backward"), message)


def _op_set(ops: dict[str, Op], op: Op) -> int:
    """A gradient is no older than its forward ops, which may still form a cycle here."""
    since = op.since
    for _ in range(MAX_CHAIN):
        if not op.forward or op.forward.name not in ops:
            break
        op = ops[op.forward.name]
        since = max(since, op.since)
    return since


def _bound(ops: dict[str, Op], op: Op, arg: Param, depth: int = 0) -> IndexBound | None:
    """An integer input keeps its forward op's bound, if the gradient has what that names."""
    forward = op.forward and ops.get(op.forward.name)
    if arg.bound or not forward or arg.origin is not Origin.ARG or depth > MAX_CHAIN:
        return arg.bound
    bound = _bound(ops, forward, forward.args[arg.origin_index], depth + 1)
    kept = {each.origin_index: i for i, each in enumerate(op.args) if each.origin is Origin.ARG}
    if not bound or {bound.input, bound.axis_arg or bound.input} - kept.keys():
        return None
    return replace(bound, input=kept[bound.input], axis_arg=bound.axis_arg and kept[bound.axis_arg])


def _with_inherited(ops: dict[str, Op], op: Op) -> Op:
    args = (replace(a, bound=_bound(ops, op, a)) if a.is_integer else a for a in op.args)
    return replace(op, args=tuple(args), since=_op_set(ops, op))


def link(registry: Registry, diagnostics: Diagnostics, *, complete: bool) -> Registry:
    """Without `complete`, the backward entries may be in a file that was not given."""
    ops = dict(registry.ops)
    have_gradients = {op.forward.name for op in ops.values() if op.forward}
    for op in registry.ops.values():
        with diagnostics.recover():
            if op.forward:
                ops[op.name] = _linked(registry, op, op.forward)
        if not op.backward or not complete or op.backward in registry.failed:
            continue
        if op.backward not in ops and _is_omitted_gradient(op, op.backward, have_gradients):
            message = f"no entry defines the backward op '{op.backward}', so {op.name} has none"
            diagnostics.warning(op.location_of("backward"), message)
            ops[op.name] = replace(ops[op.name], backward=None)
            continue
        with diagnostics.recover():
            _check_backward_link(registry, op, op.backward)
    return replace(registry, ops={name: _with_inherited(ops, op) for name, op in ops.items()})
