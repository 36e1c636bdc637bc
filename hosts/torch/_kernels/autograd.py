"""Records a call in autograd's graph. A gradient op is recorded like any other, which is how the
chain reaches its highest order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from opmint import NoKernelError
from torch._functorch.utils import enable_single_level_autograd_function
from torch.autograd import forward_ad

from .._operator import Operator
from .cpu import Kernel
from .gradient import Gradient, flatten, list_positions, nest, no_gradient

# Takes the keys that are left to dispatch on, or None for the CPU's kernel, and all the arguments.
Recorder = Callable[[Any, tuple[Any, ...]], Any]

_Key, _KeySet = torch._C.DispatchKey, torch._C.DispatchKeySet
# With these keys, nothing stands between autograd and the CPU's kernel.
_PLAIN = (_KeySet(_Key.CPU) | _KeySet(_Key.AutogradCPU)).raw_repr()


def _redispatch(op: Operator, keyset: Any, args: Any) -> Any:
    with torch._C._AutoDispatchBelowAutograd():
        if not torch._C._are_functorch_transforms_active():
            return op.overload.redispatch(keyset & torch._C._after_autograd_keyset, *args)
        with torch.enable_grad(), forward_ad._set_fwd_grad_enabled(True):  # for an outer transform
            return op.overload.redispatch(keyset & torch._C._after_autograd_keyset, *args)


def _function_class(op: Operator, kernel: Kernel) -> Any:
    """Its `apply` takes what is not for autograd, as one argument, and then the tensors."""
    gradient = Gradient(op, op.backward) if op.backward else None
    has_several, output_lists = op.has_output_mask, list_positions(op.info.outputs)
    reads_output = gradient and any(arg.origin == "output" for arg in gradient.backward.inputs)
    computes_all = has_several and gradient and (gradient.needs_zeros or reads_output)

    def forward(ctx: Any, call: Any, *tensors: Any) -> Any:
        keyset, ctx.input_lists, ctx.attributes, args = call
        if computes_all:
            args = (*args[:-1], None)
        result = kernel(*args) if keyset is None else _redispatch(op, keyset, args)
        outputs = result if has_several else (result,)
        ctx.set_materialize_grads(False)
        if gradient:
            gradient.save(ctx, args + outputs)
        if not output_lists:
            return result
        flat, ctx.output_lists = flatten(outputs, output_lists)
        return tuple(flat)

    def backward(ctx: Any, *flat: Any) -> Any:
        needed = ctx.needs_input_grad
        if not (given := [each for each in flat if each is not None]):
            return (None,) * len(needed)
        if not gradient:
            raise no_gradient(op)
        incoming = nest(flat, ctx.output_lists) if output_lists else flat
        gradients = gradient.compute(ctx, incoming, nest(needed[1:], ctx.input_lists), given[0])
        return None, *flatten(gradients, [start for start, _ in ctx.input_lists])[0]

    def jvp(ctx: Any, *tangents: Any) -> Any:
        raise NoKernelError(f"{op.name} has no forward-mode gradient; use reverse mode")

    methods = {each.__name__: staticmethod(each) for each in (forward, backward, jvp)}
    # This base is for use inside the dispatcher, where torch.func has done its part already.
    return type(f"opmint_{op.name}_", (torch.autograd.function._SingleLevelFunction,), methods)


def make_recorder(op: Operator, kernel: Kernel) -> Recorder:
    def as_invoked(keyset: Any, args: tuple[Any, ...]) -> Any:
        target, bound = op.invoked(args)
        return target.call(*target.completed((*bound, *args[len(op.info.args) :])))

    if op.info.invokes and not op.info.backward:  # it has the gradients of what it invokes
        return as_invoked
    count, input_lists, apply = len(op.inputs), list_positions(op.inputs), None
    singles = len(op.info.outputs) - 1 if op.info.outputs[-1].type == "tensors" else None

    def record(keyset: Any, args: tuple[Any, ...]) -> Any:
        nonlocal apply
        apply = apply or _function_class(op, kernel).apply  # most ops are never differentiated
        tensors, lists = flatten(args[:count], input_lists) if input_lists else (args[:count], ())
        result = apply((keyset, lists, args[count:], args), *tensors)
        if singles is None:
            return result
        return (*result[:singles], list(result[singles:])) if singles else list(result)

    return record


def make_kernel(op: Operator, kernel: Kernel, record: Recorder) -> Kernel:
    def dispatch(keyset: Any, *args: Any) -> Any:
        is_plain = keyset.raw_repr() == _PLAIN
        wants_gradient = torch.is_grad_enabled() and torch._C._any_requires_grad(*args)
        if not wants_gradient and forward_ad._current_level < 0:
            return kernel(*args) if is_plain else _redispatch(op, keyset, args)
        if is_plain:
            return record(None, op.completed(args))
        with enable_single_level_autograd_function():
            return record(keyset, op.completed(args))

    return dispatch
