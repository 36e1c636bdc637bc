"""The calls that the built-in ops list under `samples`, with random values."""

import numpy as np
from conftest import ROOT, YAML

from codegen.check import gradients
from codegen.model.diagnostics import Diagnostics
from codegen.model.ops import Constant, Kind
from codegen.read.load import load

_diagnostics = Diagnostics()
REGISTRY = gradients.link(
    load([ROOT / name for name in YAML], _diagnostics), _diagnostics, complete=True
)
SAMPLED = {name for name, op in REGISTRY.ops.items() if REGISTRY.has_samples(op)}


def _indices(bound, sample, shape, rng):
    axis = sample[bound.axis_arg].value if bound.axis_arg else bound.axis
    size = (sample[bound.input].shape or (1,))[axis]
    return np.asarray(rng.integers(-size * bound.from_end, size, shape))


def _argument(arg, value, sample, rng):
    if value is None or isinstance(value, Constant):
        return value and value.value
    if isinstance(value, tuple):  # a list of tensors
        return [_argument(arg, each, sample, rng) for each in value]
    if arg.bound:
        return _indices(arg.bound, sample, value.shape, rng)
    if value.dtype.name == "bool" if value.dtype else arg.kind is Kind.BOOL:
        return np.asarray(rng.random(value.shape) < 0.7)
    return np.asarray(rng.uniform(-2, 2, value.shape))


def sample_args(name, rng):
    """The arguments of each of an op's own samples, in float64."""
    op = REGISTRY.ops[name]
    for sample in op.samples:
        yield [_argument(*pair, sample, rng) for pair in zip(op.args, sample, strict=True)]
