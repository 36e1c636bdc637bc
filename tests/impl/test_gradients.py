"""Every gradient in the registry, by finite differences and against mpmath."""

import math
import random
import re
from dataclasses import replace

import mpmath
import pytest
from ctypes_binding import (
    BOOL,
    OPS,
    OUTPUT,
    TENSOR,
    Array,
    Op,
)
from exact_values import forward_args, gradient_args, point_args, random_array, rounded
from yaml_samples import SAMPLED

# test_sampled_gradients.py has those of the ops with samples.
GRADIENTS = [
    Op(op.info.backward) for op in OPS.values() if op.info.backward and op.name not in SAMPLED
]
FORMULAS = [op for op in OPS.values() if op.formula]
ELEMENTWISE = [op for op in FORMULAS if not op.info.row_axis]
SHAPES = [[(2, 3)], [(2, 1, 3), (4, 1), (3,)], [(3,), (2, 3), ()]]


def for_each_op(ops):
    return pytest.mark.parametrize("op", ops, ids=[op.name for op in ops])


def draw_args(op, shapes, rng, low):
    if not op.forward:
        return forward_args(op, shapes, rng, low)
    forward_inputs = draw_args(op.forward, shapes, rng, low)
    outputs = op.forward(*forward_inputs)
    return gradient_args(
        op, forward_inputs, outputs, [random_array(out.shape, rng, -2) for out in outputs]
    )


def lowest_input(op):
    """Negative inputs are tried wherever the op is defined on them."""
    args = [
        replace(a, values=[-1.5] * 6) if isinstance(a, Array) and a.dtype == "float64" else a
        for a in forward_args(op.root, SHAPES[0], random.Random(0), 1)
    ]
    return 0.2 if any(math.isnan(value) for out in op.root(*args) for value in out.values) else -2


def dot(a, b):
    assert a.shape == b.shape
    return math.fsum(x * y for x, y in zip(a.values, b.values, strict=True))


@for_each_op(GRADIENTS)
@pytest.mark.parametrize("shapes", SHAPES, ids=["same", "both ways", "0-d"])
def test_finite_differences_of_the_previous_order(op, shapes):
    rng = random.Random(op.name)
    forward_inputs = draw_args(op.forward, shapes, rng, lowest_input(op))
    outputs = op.forward(*forward_inputs)
    incoming = [random_array(out.shape, rng, -2) for out in outputs]
    gradients = op(*gradient_args(op, forward_inputs, outputs, incoming))
    for param, gradient in zip(op.outputs, gradients, strict=True):
        operand = forward_inputs[param.origin_index]
        direction = random_array(operand.shape, rng, -2)

        def loss(step, operand=operand, direction=direction, index=param.origin_index):
            moved = [x + step * d for x, d in zip(operand.values, direction.values, strict=True)]
            results = op.forward(
                *forward_inputs[:index], Array(operand.shape, moved), *forward_inputs[index + 1 :]
            )
            return math.fsum(
                dot(r, g) for r, g in zip(results, incoming, strict=True) if r.dtype != "bool"
            )

        slope = (8 * (loss(1e-6) - loss(-1e-6)) - (loss(2e-6) - loss(-2e-6))) / 12e-6
        assert dot(gradient, direction) == pytest.approx(
            slope, rel=1e-6, abs=1e-7 * (1 + abs(loss(0)))
        )


@for_each_op([op for op in ELEMENTWISE if "logical" not in op.name])
@pytest.mark.parametrize(
    ("dtype", "rtol", "tiny"), [("float64", 1e-10, 1e-300), ("float32", 2e-4, 1e-37)]
)
def test_high_precision_values_near_and_far_from_zero(op, dtype, rtol, tiny):
    rng = random.Random(op.name)
    for x in (0.37, -0.81, 3.3, -5.7, 12.1, -12.1, 30.3, -30.3, 80.7, -80.7, 1e4, -1e4):
        if (x < 0 and lowest_input(op) > 0) or (op.root.name in ("exp", "expm1") and x > 80):
            continue
        if op.forward and op.root.name == "floor" and x % 1 == 0:
            continue  # it jumps there
        with mpmath.workprec(2400):
            args, exact = point_args(op, rounded(x, dtype), dtype, rng)
        given = [
            Array((), [value if p.mask else float(value)], "bool" if p.mask else dtype)
            if p.type == TENSOR
            else value
            if p.type == BOOL
            else float(value)
            for p, value in zip(op.args, args, strict=True)
        ]
        # A gradient from `out` cannot see what rounding `out` has lost.
        from_out = any(p.origin == OUTPUT and not p.shape_only for p in op.args)
        for result, expected in zip(op(*given), exact, strict=True):
            assert math.isfinite(result.values[0])
            assert result.values[0] == pytest.approx(
                float(expected), rel=rtol, abs=rtol / 50 if from_out else tiny
            ), x


@for_each_op([op for op in FORMULAS if any(param.optional for param in op.args)])
def test_an_absent_input_is_as_good_as_zeros_or_its_default(op):
    def stand_in(param, given):
        default = re.search(rf"default\({param.name.decode()}, (\w+)\)", op.root.formula)
        return replace(given, values=[float(default[1]) if default else 0] * len(given.values))

    args = draw_args(op, SHAPES[0], random.Random(op.name), lowest_input(op))
    optional = [index for index, param in enumerate(op.args) if param.optional]
    for choice in range(1 << len(optional)):
        absent = {index for bit, index in enumerate(optional) if choice >> bit & 1}
        without = op(*(None if i in absent else a for i, a in enumerate(args)))
        zeros = op(*(stand_in(op.args[i], a) if i in absent else a for i, a in enumerate(args)))
        assert without == zeros


@pytest.mark.parametrize(
    ("name", "dtype", "x", "y", "expected"),
    [
        (
            "minimum",
            "float32",
            [0.0, -0.0, math.nan, 1],
            [-0.0, 0.0, 1, math.nan],
            [-0.0, -0.0, math.nan, math.nan],
        ),
        (
            "maximum",
            "float64",
            [0.0, -0.0, math.nan, 1],
            [-0.0, 0.0, 1, math.nan],
            [0.0, 0.0, math.nan, math.nan],
        ),
        ("minimum", "int64", [-5, 7], [3, -(2**63)], [-5, -(2**63)]),
        ("divide", "int64", [-(2**63), 7, -7], [-1, 0, 2], [-(2**63), 0, -3]),
        ("multiply", "int64", [2**62, -3], [6, 5], [-(2**63), -15]),
        ("logical_and", "bool", [2, 1, 0, 0], [1, 0, 4, 0], [1, 0, 0, 0]),
        ("logical_or", "bool", [2, 1, 0, 0], [1, 0, 4, 0], [1, 1, 1, 0]),
        ("logical_not", "bool", [2, 0], None, [0, 1]),
        ("isinf", "float32", [math.inf, -math.inf, math.nan, 1], None, [1, 1, 0, 0]),
        ("isfinite", "float32", [math.inf, -math.inf, math.nan, 1], None, [0, 0, 0, 1]),
        ("isnan", "float64", [math.inf, math.nan, 1], None, [0, 1, 0]),
        ("softplus", "float32", [math.inf, -math.inf, math.nan], None, [math.inf, 0.0, math.nan]),
    ],
)
def test_edge_values(name, dtype, x, y, expected):
    (out,) = OPS[name](*(Array((len(x),), values, dtype) for values in (x, y) if values))
    assert repr(out.values) == repr(expected)
