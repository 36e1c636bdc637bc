"""Arguments for any op of the registry, and its results in high precision."""

import ctypes
import functools
import math

import mpmath
from ctypes_binding import (
    ARG,
    BOOL,
    DTYPE,
    INT,
    INTS,
    OPS,
    OUTPUT,
    OUTPUT_GRADIENT,
    RULE_INDEX,
    TENSOR,
    Array,
)


def random_array(shape, rng, low=0.2):
    values = [rng.uniform(low, 2) for _ in range(math.prod(shape))]
    return Array(shape, values)


def forward_args(op, shapes, rng, low):
    """Values that are clear of zero, and attributes that suit their names."""
    args = []
    for index, param in enumerate(op.args):
        shape = shapes[index % len(shapes)]
        if param.mask:
            args.append(Array(shape, [rng.random() < 0.6 for _ in range(math.prod(shape))], "bool"))
        elif param.dtype_rule == RULE_INDEX:  # a position in each row of the last axis
            *rows, length = shapes[0]
            labels = [rng.randrange(length) for _ in range(math.prod(rows))]
            args.append(Array(tuple(rows), labels, "int64"))
        elif param.type == TENSOR:
            is_absent = param.optional and param.shape_only and not op.info.row_axis
            args.append(None if is_absent else random_array(shape, rng, low))
        elif param.type == INT and index == op.info.axis_arg:
            args.append(rng.randrange(len(shapes[0])) - len(shapes[0]))
        elif param.name == b"max":
            args.append(3.5)
        elif param.name.startswith(b"beta"):
            args.append(0.75)
        elif param.type == INTS:
            args.append(
                [0] if param.name == b"axis" else [2, *(n if n > 1 else 5 for n in shapes[0])]
            )
        else:
            args.append({BOOL: rng.random() < 0.5, INT: 2, DTYPE: "float64"}.get(param.type, 1.25))
    return args


def gradient_args(op, forward_inputs, outputs, incoming):
    sources = {ARG: forward_inputs, OUTPUT: outputs, OUTPUT_GRADIENT: incoming}
    return [sources[p.origin][p.origin_index] if p.origin else None for p in op.args]


def remembered(function):
    """Nested differences ask for the same few points, which are slow where they are huge."""
    at = functools.lru_cache(maxsize=1024)(lambda x, precision: function(x))
    return lambda x: at(x, mpmath.mp.prec)


exp = remembered(mpmath.exp)


def sigmoid(x):
    return 1 / (1 + exp(-x))


def saturating(function):
    """mpmath's error functions fail on huge arguments, where no float can tell them from flat."""
    return remembered(lambda x: function(x if abs(x) < 1e6 else mpmath.sign(x) * mpmath.inf))


ncdf = saturating(mpmath.ncdf)

PRIMITIVES = {
    name: remembered(getattr(mpmath, name))
    for name in ("exp", "expm1", "log", "log1p", "sin", "cos", "tanh", "sqrt", "sign", "isnan")
}
PRIMITIVES |= {
    "erf": saturating(mpmath.erf),
    "erfc": saturating(mpmath.erfc),
    "inf": mpmath.inf,
    "nan": mpmath.nan,
    "abs": abs,
    "pi": mpmath.pi,
    # Its steps are moved just below the integers, so that a difference at one does not span them.
    "floor": lambda x: mpmath.floor(x + mpmath.mpf(2) ** -190) if abs(x) > 0.5 else mpmath.floor(x),
    "pow": mpmath.power,
    "rsqrt": lambda x: 1 / mpmath.sqrt(x),
    "detach": lambda x: x,
    "default": lambda given, otherwise: given,
    "sigmoid": sigmoid,
    "minimum": min,
    "maximum": max,
    "where": lambda c, a, b: a if c else b,
}

# Where the YAML uses a rearranged form, the textbook one is the reference.
TEXTBOOK = {
    "gelu": lambda x: x * ncdf(x),
    "softplus": lambda x: mpmath.log(1 + exp(x)),
    "silu": lambda x: x / (1 + exp(-x)),
    "gelu_tanh": lambda x: x * (1 + tanh_of_cubic(x)) / 2,
    "hardswish": lambda x: x * min(max(x + 3, 0), 6) / 6 if x > -3 else mpmath.mpf(0),
    "clip": lambda x, low, high: min(max(x, low), high),
}


def tanh_of_cubic(x):
    inner = mpmath.sqrt(2 / mpmath.pi) * (x + mpmath.mpf("0.044715") * x**3)
    return PRIMITIVES["tanh"](inner)


def as_function(op):
    return lambda *args: evaluate(op, args)[0]


CALLABLE_OPS = {name: as_function(op) for name, op in OPS.items() if op.formula}


def evaluate(op, args):
    """The op on single numbers: by Python itself on its formula, or as a derivative."""
    if op.name in TEXTBOOK:
        return [TEXTBOOK[op.name](*args)]
    if op.formula.startswith("the derivative of"):
        pairs = list(zip(op.args, args, strict=True))
        forward_inputs = {p.origin_index: value for p, value in pairs if p.origin == ARG}
        incoming = {p.origin_index: value for p, value in pairs if p.origin == OUTPUT_GRADIENT}
        return differentiate(
            op,
            [forward_inputs.get(i, mpmath.mpf(1)) for i in range(len(op.forward.args))],
            incoming,
        )
    names = (
        CALLABLE_OPS
        | PRIMITIVES
        | {param.name.decode(): value for param, value in zip(op.args, args, strict=True)}
    )
    *steps, last = op.formula.splitlines()
    exec(
        "\n".join([*steps, last if " = " in last else f"{op.outputs[0].name.decode()} = {last}"]),
        names,
    )
    return [names[output.name.decode()] for output in op.outputs]


def differentiate(op, forward_inputs, incoming):
    step = mpmath.mpf(2) ** -200

    def loss(index, shift):
        results = evaluate(
            op.forward,
            [*forward_inputs[:index], forward_inputs[index] + shift, *forward_inputs[index + 1 :]],
        )
        return sum(results[position] * gradient for position, gradient in incoming.items())

    return [
        (loss(p.origin_index, step) - loss(p.origin_index, -step)) / (2 * step) for p in op.outputs
    ]


def rounded(value, dtype):
    if isinstance(value, mpmath.mpc):
        return mpmath.nan
    return mpmath.mpf(ctypes.c_float(value).value if dtype == "float32" else float(value))


def point_args(op, x, dtype, rng, position=None, zero_in=None):
    """Arguments around the point `x`, and what the op should give for them. `position` is that of
    `x` in the forward op, and `zero_in` names a gradient op whose incoming gradients are zero."""
    if not op.forward:
        drawn = forward_args(op, [()], rng, 0.5)
        args = [a.values[0] if isinstance(a, Array) else a for a in drawn]
        args = [a if isinstance(a, bool) else rounded(a, dtype) for a in args]
        args[op.info.dtype_arg if position is None else position] = x
        return args, evaluate(op, args)
    forward_inputs, outputs = point_args(op.forward, x, dtype, rng, position, zero_in)
    incoming = {
        p.origin_index: rounded(rng.uniform(0.5, 2) * (op.name != zero_in), dtype)
        for p in op.args
        if p.origin == OUTPUT_GRADIENT
    }
    saved = [value if isinstance(value, bool) else rounded(value, dtype) for value in outputs]
    return gradient_args(op, forward_inputs, saved, incoming), differentiate(
        op, forward_inputs, incoming
    )
