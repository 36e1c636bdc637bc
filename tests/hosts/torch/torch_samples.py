"""Valid calls of any op, made from the registry and from the `samples` of the YAML."""

import math
import os
import tempfile
from pathlib import Path

import opmint
import opmint.torch as ot
import torch

from codegen.model.diagnostics import Diagnostics
from codegen.model.ops import Constant
from codegen.read.load import load

ROOT = Path(__file__).resolve().parents[3]
BUILD = ROOT / os.environ.get("OPMINT_BUILD", "build")
_CACHE = tempfile.TemporaryDirectory()  # so that no test writes to the user's own
os.environ["OPMINT_CACHE_DIR"] = _CACHE.name

ENTRIES = load([ROOT / "ops.yaml", ROOT / "backward.yaml"], Diagnostics()).ops
BUILT_IN = [name for name in opmint.ops() if opmint.describe(name).since]
FORWARD = [name for name in BUILT_IN if not opmint.describe(name).forward]
DIFFERENTIABLE = [name for name in FORWARD if opmint.describe(name).backward]

# Attributes that make a call worth testing, for ops without samples.
ATTRIBUTES = {
    "clip": {"min": 0.8, "max": 1.6},
    "expand": {"shape": [4, 2, 3]},
    "layer_norm": {"epsilon": 0.25},
    "scale": {"scale": 1.5, "bias": 2.0},
    "sum": {"axis": [1]},
}
PLAIN_VALUES = {"scalar": 1.5, "float": 0.5, "int": 1, "bool": False, "ints": [1]}


def chain(name):
    """The op and its gradient ops."""
    backward = opmint.describe(name).backward
    return [name, *(chain(backward) if backward else [])]


def floats(shape):
    """Positive and apart, so that no op meets an edge of its domain, or a tie."""
    count = math.prod(shape)
    spread = (torch.randperm(count) + 0.25 + torch.rand(count) / 2) / max(count, 1)
    return (0.5 + 1.5 * spread.double()).reshape(shape).requires_grad_()


def _from_sample(arg, value, sample):
    if value is None or isinstance(value, Constant):
        plain = value and value.value
        return torch.float64 if arg.type.name == "DTYPE" else plain
    if isinstance(value, tuple):
        return [_from_sample(arg, each, sample) for each in value]
    if arg.bound:
        axis = sample[arg.bound.axis_arg].value if arg.bound.axis_arg else arg.bound.axis
        return torch.randint((sample[arg.bound.input].shape or (1,))[axis], value.shape)
    is_bool = value.dtype.name == "bool" if value.dtype else arg.mask
    return torch.rand(value.shape) < 0.7 if is_bool else floats(value.shape)


def _from_signature(op, with_optional):
    """The inputs after the first are broadcast."""
    for position, arg in enumerate(op.args):
        shape = (2,) if arg.per_row else (3,) if position else (2, 3)
        if arg.name in ATTRIBUTES.get(op.name, {}):
            yield ATTRIBUTES[op.name][arg.name]
        elif arg.type == "dtype":
            yield torch.float64
        elif arg.type != "tensor":
            yield arg.default if arg.optional else PLAIN_VALUES[arg.type]
        elif arg.optional and not with_optional:
            yield None
        elif arg.dtype_rule == "integer":
            yield torch.randint(3, shape)
        elif arg.mask or "float64" not in opmint.dtypes(op.name):
            yield torch.rand(shape) < 0.5
        else:
            yield floats((4, 2, 3) if arg.shape_only else shape)


def tensors_in(value):
    if isinstance(value, list | tuple):
        return [tensor for each in value for tensor in tensors_in(each)]
    return [value] if isinstance(value, torch.Tensor) else []


def size_of(args):
    return sum(tensor.numel() for tensor in tensors_in(args))


def _like(value, make):
    return [make(each) for each in value] if isinstance(value, list) else make(value)


def _gradient_call(op, args):
    outputs = ot.wrap(op.forward)(*args)
    outputs = outputs if isinstance(outputs, tuple) else [outputs]
    for arg in op.args:
        index = arg.origin_index
        if arg.origin == "output_gradient":
            yield _like(outputs[index], lambda x: floats(x.shape))
        elif arg.origin == "output":
            yield _like(outputs[index], lambda x: x.detach().requires_grad_(x.is_floating_point()))
        else:
            yield args[index] if arg.origin else arg.default


def calls(name):
    """Lists of all the op's arguments, in float64."""
    op = opmint.describe(name)
    if op.forward:
        made = [list(_gradient_call(op, args)) for args in calls(op.forward)]
        required = [i for i, arg in enumerate(op.args) if not arg.optional]
        return [args for args in made if all(args[i] is not None for i in required)]
    torch.manual_seed(0)
    if samples := name in ENTRIES and ENTRIES[name].samples:
        args = ENTRIES[name].args
        made = [[_from_sample(*pair, s) for pair in zip(args, s, strict=True)] for s in samples]
        return [each for each in made if size_of(each) < 20_000] or made
    has_optional = any(arg.type == "tensor" and arg.optional for arg in op.args)
    return [list(_from_signature(op, given)) for given in {True, not has_optional}]


def typical_call(name):
    """The smallest one in which every tensor has several elements, if there is such a call."""
    return min(calls(name), key=lambda a: (any(x.numel() < 2 for x in tensors_in(a)), size_of(a)))
