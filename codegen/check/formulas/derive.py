"""The backward entries that `derive : N` stands for."""

from __future__ import annotations

from dataclasses import replace

from ...formula.graph import Formula
from ...model.diagnostics import SourceError
from ...model.ops import ForwardSignature, FunctionRef, Op, Param
from ...read import names, op_entry

SUFFIXES = ("_grad", "_double_grad", "_triple_grad", "_quadruple_grad", "_quintuple_grad")
_ORDERS = ("first", "second", "third", "fourth", "fifth")


def _renamed(
    params: tuple[Param, ...], used_names: set[str], *, renames: bool
) -> tuple[Param, ...]:
    """As in Paddle, `x_grad` is called `grad_x` from the next order on."""
    result = []
    for param in params:
        name = param.name
        if renames and param.is_tensor and name.endswith("_grad"):
            name = "grad_" + name.removesuffix("_grad")
            while name in used_names:
                name = "fwd_" + name
        used_names.add(name)
        result.append(
            Param(
                name, param.type, param.default, param.optional, declared_kind=param.declared_kind
            )
        )
    return tuple(result)


def _gradient_op(
    root: Op, previous: Op, order: int, numeric: list[bool], same_shape: list[int]
) -> Op:
    """`same_shape` has, for each input of `previous`, a required input of the same shape."""
    location = root.location_of("derive")
    used_names = {arg.name for arg in previous.args}
    args = _renamed(previous.args, used_names, renames=order > 0)
    outputs = _renamed(previous.outputs, used_names, renames=order > 0)
    inputs = args[: len(previous.inputs)]
    results = [output for output, is_number in zip(outputs, numeric, strict=True) if is_number]
    incoming = tuple(Param(f"{result.name}_grad", optional=len(results) > 1) for result in results)
    differentiable = [index for index, arg in enumerate(inputs) if arg.is_differentiable]
    name = names.word(location, "the derived name", root.name + SUFFIXES[order])
    shape_params = tuple(
        inputs[same_shape[i] if inputs[i].optional else i].name for i in differentiable
    )
    op = Op(
        location=location,
        name=name,
        args=(*inputs, *incoming, *args[len(inputs) :]),
        outputs=tuple(Param(f"{inputs[index].name}_grad") for index in differentiable),
        doc=f"The {_ORDERS[order]}-order gradient of `{root.name}`, derived from its formula.",
        dtypes=tuple(dtype for dtype in root.dtypes if dtype.kind == "float"),
        infer_meta=FunctionRef(location, "GeneralGradInferMeta", shape_params),
        forward=ForwardSignature(location, previous.name, args, outputs),
    )
    op_entry.check_size(op)
    return op


def derived_ops(root: Op, formula: Formula) -> list[Op]:
    """`root` and its gradients, each with its `backward` set."""
    location = root.location_of("derive")
    numeric = [not output.is_bool for output in formula.outputs]
    if not any(numeric) or not any(arg.is_differentiable for arg in root.inputs):
        raise SourceError(
            location, f"{root.name} cannot be differentiated: it maps no number to a number"
        )
    if not any(dtype.kind == "float" for dtype in root.dtypes):
        raise SourceError(location, f"{root.name} cannot be differentiated: it has no float dtype")
    chain = [root]
    same_shape = list(range(len(root.inputs)))
    for order in range(root.derive):
        previous = chain[-1]
        op = _gradient_op(root, previous, order, numeric, same_shape)
        chain[-1:] = [replace(previous, backward=op.name), op]
        if order == 0:  # nothing else has the shape of an output
            same_shape += range(len(same_shape), len(op.inputs))
        else:  # an incoming gradient is shaped like the input that it is the gradient's gradient of
            differentiable = [i for i, arg in enumerate(chain[-3].inputs) if arg.is_differentiable]
            same_shape += [same_shape[index] for index in differentiable]
        numeric = [True] * len(op.outputs)
    return chain
