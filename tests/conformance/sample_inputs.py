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
ROWS = [((2, 3, 4), -1), ((2, 3, 4), 1), ((5, 67), -1), ((67, 5), 0), ((2, 1100), 1), ((7,), 0)]
ROWS += [((3, 1), -1), ((0, 3), -1)]
PRODUCTS = [((7, 9), (9, 5)), ((29, 40), (40, 70)), ((1, 37), (37, 67)), ((6,), (6,))]
PRODUCTS += [((5,), (2, 5, 3)), ((2, 4, 5), (5,)), ((2, 1, 3, 4), (3, 4, 5)), ((2, 3, 8), (8, 4))]
PRODUCTS += [((3, 0), (0, 2)), ((0, 2, 3), (3, 4))]
POSITIVE = {"elementwise_pow", "log", "log1p", "pow", "rsqrt", "sqrt"}
ATTRIBUTES = {
    "clip": [[1, 3], [-1, 1], [3, 1]],
    "elu": [[1.0], [0.5]],
    "leaky_relu": [[0.01], [-2.0]],
    "pow": [[y] for y in (0, 1, 2, 3, -1, 0.5, -0.5, 1.75)],
}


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
        yield _special_pairs(dtype), [-1], False


def _special_pairs(dtype):
    return np.stack(np.meshgrid(special_values(dtype), special_values(dtype)), axis=-1)


def _row_calls(op, dtype, draw, edges, random):
    for shape, axis in ROWS:
        x = draw(shape, dtype)
        if op == "layer_norm":
            scale, bias = draw(shape[axis:], dtype), draw(shape[axis:], dtype)
            pairs = (scale, bias), (scale, None), (None, bias), (None, None)
            yield from ([x, *pair, 0.25, axis] for pair in pairs)
        elif op == "rms_norm":
            yield from ([x, draw(shape[-1:], dtype), epsilon] for epsilon in (1e-6, 0.25))
        elif op == "cross_entropy":
            label = np.asarray(random.integers(shape[-1], size=shape[:-1]))
            yield [x, np.where(random.random(label.shape) < 0.3, -100, label), -100]
            yield [x, label.astype("int32"), 0]
        else:
            yield [x, axis]
    if op.endswith("softmax"):
        yield from ([draw(shape, dtype), -1] for shape in ((), (2, 0)))
        yield from [[_special_pairs(dtype), -1]] * edges


def _attention_calls(dtype, draw):
    for sharing, queries, keys, size in (
        (1, 20, 20, 8),
        (3, 1, 300, 16),
        (2, 35, 70, 5),
        (1, 9, 4, 3),
    ):
        q, k = draw((2, 2 * sharing, queries, size), dtype), draw((2, 2, keys, size), dtype)
        v = draw((2, 2, keys, size + queries % 2), dtype)
        masks = [draw((2, 1, queries, keys), kind) for kind in ("bool", dtype)]
        for mask in (None, *masks, draw((queries, 1), "bool"), draw((1, keys), dtype)):
            yield from ([q, k, v, mask, False, 0], [q, k, v, mask, True, 0.25])


def _matmul_calls(dtype, draw):
    for shapes in PRODUCTS:
        for flags in ((False, False), (False, True), (True, False), (True, True)):
            pairs = zip(shapes, flags, strict=True)
            stored = [(*s[:-2], *s[:-3:-1]) if swapped else s for s, swapped in pairs]
            yield [*(draw(shape, dtype) for shape in stored), *flags]


def _rope_calls(dtype, draw):
    for shape, table in (((2, 3, 5, 38), (5, 19)), ((4, 3, 16), (4, 1, 8)), ((2,), (1,))):
        for interleaved in (False, True):
            yield [draw(shape, dtype), draw(table, dtype), draw(table, dtype), interleaved]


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
        case "softmax" | "log_softmax" | "layer_norm" | "rms_norm" | "cross_entropy":
            yield from _row_calls(op, dtype, draw, edges, random)
        case "attention":
            yield from _attention_calls(dtype, draw)
        case "matmul":
            yield from _matmul_calls(dtype, draw)
        case "rope":
            yield from _rope_calls(dtype, draw)
        case _ if op in ATTRIBUTES:
            for (x,) in _elementwise(op, dtype, draw, edges):
                holds = [a for a in ATTRIBUTES[op] if x.dtype.kind != "u" or min(a) >= 0]
                yield from ([x, *attributes] for attributes in holds)
        case "all" | "any" | "logsumexp" | "max" | "mean" | "min":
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
    """Ties, zeros and saturation in every combination."""
    args = opmint.describe(op).args
    values = np.array([0, 1, -1, 12, -12, *[np.nan] * nan], dtype)
    if op in ("max", "min"):
        yield [np.stack(np.meshgrid(values, values, values), axis=-1), [-1], False]
    elif op in ATTRIBUTES:
        yield from ([values, *attributes] for attributes in ATTRIBUTES[op])
    elif op == "hardswish":
        yield [np.append(values, np.array([3, -3], dtype))]
    elif all(arg.type == "tensor" and not arg.mask for arg in args):
        yield [grid.copy() for grid in np.meshgrid(*[values] * len(args))]


def describe_call(op, args):
    shown = (f"{a.dtype}{list(a.shape)}" if isinstance(a, np.ndarray) else repr(a) for a in args)
    return f"{op}({', '.join(shown)})"
