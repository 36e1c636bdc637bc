"""The calls that are compared: for a forward op and a dtype, lists of all its arguments."""

import ml_dtypes
import numpy as np
import opmint

from bench.compare.workload.operands import is_float

# Shapes of up to three operands: equal, past a vector's width, broadcast, 0-d and empty.
SHAPES = [
    [(2, 3)] * 3,
    [(3, 67)] * 3,
    [(2, 1, 3), (4, 1), (3,)],
    [(5,), (2, 5), (2, 1)],
    [(2, 3), (), (2, 3)],
    [()] * 3,
    [(2, 0, 3), (1, 3), (2, 0, 1)],
]
REDUCTIONS = [
    ((2, 3, 4), []),
    ((2, 3, 4), [1]),
    ((2, 3, 4), [-1, 0]),
    ((5, 67), [-1]),
    ((67, 5), [0]),
    ((), []),
    ((), [-1]),
    ((2, 0), [1]),
    ((2, 0), [0]),
]
EXPANSIONS = [((3, 1), [2, 3, 4]), ((1, 67), [5, 67]), ((2, 3), [2, 3]), ((), [2, 3])]
EXPANSIONS += [((1, 3), [0, 3]), ((0, 1), [0, 4])]
POSITIVE = {"log", "sqrt"}


def random_values(random, shape, dtype, positive=False):
    """Of moderate size and not zero, so that no op meets an edge of its domain."""
    kind = np.dtype(dtype).kind
    if kind == "b":
        return np.asarray(random.random(shape) < 0.7)
    signs = 1 if positive or kind == "u" else random.choice([-1, 1], shape)
    values = signs * (
        random.integers(1, 9, shape) if kind in "iu" else random.uniform(0.5, 2, shape)
    )
    return np.asarray(values + 1j * random.normal(size=shape) if kind == "c" else values, dtype)


def special_values(dtype):
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        return np.array([0, 1, 7, high, low, high - 1, *([-1, -7] if low else [])], dtype)
    if dtype.kind == "c":
        return np.array([0, 1, 1j, -2 + 1j, complex(np.nan, 0), complex(0, np.inf)], dtype)
    info = ml_dtypes.finfo(dtype)
    sizes = [0, info.smallest_subnormal, info.smallest_normal, 1e-9, 1, 2.5, 30, 100, info.max]
    sizes = np.array([*map(float, sizes), np.inf])
    return np.array([*sizes, *-sizes, np.nan]).astype(dtype)


def _elementwise(op, dtype, draw, edges):
    masks = [arg.mask for arg in opmint.describe(op).args if arg.type == "tensor"]
    for shapes in SHAPES:
        yield [draw(s, "bool" if mask else dtype) for mask, s in zip(masks, shapes, strict=False)]
    if edges:  # every combination of them
        values = [special_values("bool" if mask else dtype) for mask in masks]
        yield [grid.copy() for grid in np.meshgrid(*values, indexing="ij")]


def _reductions(dtype, draw, edges):
    for shape, axis in REDUCTIONS:
        for keepdim in (False, True):
            yield draw(shape, dtype), axis, keepdim
    if edges:
        pairs = np.stack(np.meshgrid(special_values(dtype), special_values(dtype)), axis=-1)
        yield pairs, [-1], False


def _expansions(dtype, draw, edges):
    yield from ((draw(shape, dtype), target) for shape, target in EXPANSIONS)
    if edges:
        yield special_values(dtype), [2, len(special_values(dtype))]


def sample_calls(op, dtype, *, edges=True):
    """`edges` adds special values: zeros, the ends of the range, infinities and NaN."""
    random = np.random.default_rng(list(f"{op} {dtype}".encode()))

    def draw(shape, dtype):
        return random_values(random, shape, dtype, op in POSITIVE)

    match op:
        case "all" | "any":
            yield from map(list, _reductions(dtype, draw, edges))
        case "all_raw":
            for args in _reductions(dtype, draw, edges):
                yield from ([*args, False], [*args, True])
        case "sum":
            for x, axis, keepdim in _reductions(dtype, draw, edges):
                yield [x, axis, None, keepdim]
            if np.dtype(dtype).kind != "c":
                yield [draw((3, 4), dtype), [0], "float64", False]
        case "expand":
            yield from map(list, _expansions(dtype, draw, edges))
            yield [draw((3, 1), dtype), [2, -1, 4]]
        case "expand_as":
            for x, target in _expansions(dtype, draw, edges):
                yield from ([x, draw(target, dtype), []], [x, None, target])
        case "cast":
            for target in opmint.dtypes("cast"):
                yield from ([x, target] for (x,) in _elementwise(op, dtype, draw, edges))
        case "full":
            values = [0, 1, 100] + [-0.0, 0.1, np.inf, np.nan] * is_float(dtype)
            yield from ([shape, value, dtype] for shape in ([2, 3], [], [0]) for value in values)
        case "scale":
            scale, bias = (-1.5, 0.25) if is_float(dtype) else (3, 2)
            for (x,) in _elementwise(op, dtype, draw, edges):
                yield from ([x, scale, bias, True], [x, scale, bias, False])
        case _:
            if any(arg.type != "tensor" for arg in opmint.describe(op).args):
                raise LookupError(f"{op} has attributes, so it needs cases of its own here")
            yield from _elementwise(op, dtype, draw, edges)


def nonsmooth_calls(op, dtype, *, nan):
    """Ties, zeros and saturation in every combination, for an op that takes only values."""
    args = opmint.describe(op).args
    if all(arg.type == "tensor" and not arg.mask for arg in args):
        values = np.array([0, 1, -1, 12, -12, *[np.nan] * nan], dtype)
        yield [grid.copy() for grid in np.meshgrid(*[values] * len(args))]


def describe_call(op, args):
    shown = (f"{a.dtype}{list(a.shape)}" if isinstance(a, np.ndarray) else repr(a) for a in args)
    return f"{op}({', '.join(shown)})"
