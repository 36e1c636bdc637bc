"""The gradients of the ops that have samples, by finite differences of the previous order."""

import numpy as np
import opmint
import pytest
from yaml_samples import REGISTRY, SAMPLED, sample_args

from codegen.model.ops import Origin

STEP = 1e-7  # too small to change the order of a sample's random values
GRADIENTS = sorted(name for name in SAMPLED if REGISTRY.ops[name].forward)


def each_array(function, value, *others):
    if isinstance(value, list | tuple):
        return [each_array(function, *items) for items in zip(value, *others, strict=True)]
    return function(value, *others)


def dot(a, b):
    if isinstance(a, list):
        return sum(map(dot, a, b))
    assert a.shape == b.shape
    return float((a * b).sum()) if a.dtype.kind == "f" else 0


def run(op, args):
    results = opmint.call(op.name, *args)
    return each_array(lambda t: t.numpy(), results if len(op.outputs) > 1 else [results])


def random_like(value, rng):
    return each_array(lambda a: np.asarray(rng.uniform(-1, 1, a.shape)), value)


def gradient_args(op, args, outputs, incoming):
    sources = {Origin.ARG: args, Origin.OUTPUT: outputs, Origin.OUTPUT_GRADIENT: incoming}
    return [
        sources[a.origin][a.origin_index] if a.origin.value else a.default.value for a in op.args
    ]


def calls_of(op, rng):
    if op.samples:
        yield from sample_args(op.name, rng)
        return
    forward = REGISTRY.ops[op.forward.name]
    for args in calls_of(forward, rng):
        outputs = run(forward, args)
        yield gradient_args(op, args, outputs, random_like(outputs, rng))


@pytest.mark.parametrize("name", GRADIENTS)
def test_finite_differences_of_the_previous_order(name):
    op, rng = REGISTRY.ops[name], np.random.default_rng(0)
    forward = REGISTRY.ops[op.forward.name]
    for args in calls_of(forward, rng):
        outputs = run(forward, args)
        incoming = random_like(outputs, rng)
        gradients = run(op, gradient_args(op, args, outputs, incoming))
        for output, gradient in zip(op.outputs, gradients, strict=True):
            at = output.origin_index
            if args[at] is None or getattr(args[at], "dtype", None) == np.bool:
                continue
            direction = random_like(args[at], rng)
            after, before = (
                run(forward, [*args[:at], moved, *args[at + 1 :]])
                for step in (STEP, -STEP)
                for moved in [
                    each_array(lambda x, d, h=step: np.asarray(x + h * d), args[at], direction)
                ]
            )
            slopes = each_array(
                lambda a, b: (a - b) / (2 * STEP) if a.dtype.kind == "f" else a, after, before
            )
            assert dot(gradient, direction) == pytest.approx(
                dot(slopes, incoming), rel=1e-5, abs=1e-5
            )
