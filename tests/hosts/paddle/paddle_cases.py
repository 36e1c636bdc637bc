"""Calls of Paddle's API that between them, with their gradients, reach every registered kernel."""

from dataclasses import dataclass

import numpy as np
import paddle
from paddle import _C_ops
from paddle.incubate.nn.functional import swiglu
from paddle.nn import functional as F

FLOAT32 = ("float32",)
SPECIAL = [0.0, -0.0, 1.0, -1.0, 3.0, -3.0, np.inf, -np.inf, np.nan, 0.5]


@dataclass
class Case:
    """Each input is a shape, for which values are drawn, or a list of values of the case's dtype,
    or an array that keeps its own dtype. `kernel` says which dtypes to try."""

    kernel: str
    function: object
    inputs: tuple
    order: int = 3
    positive: bool = False
    dtypes: tuple = ()  # in place of the kernel's
    may_be_refused: bool = False
    label: str = ""


CASES = []


def add(kernel, function, *inputs, **options):
    CASES.append(Case(kernel, function, inputs, label=f"{kernel} #{len(CASES)}", **options))


def indices(shape, size, lowest=0, dtype="int64"):
    return np.random.default_rng(size).integers(lowest, size, shape).astype(dtype)


SHAPES = [(3, 37), (), (2, 0, 3)]
PAIRS = [((3, 37), (3, 37)), ((4, 1, 5), (3, 1)), ((), (6,)), ((), ()), ((2, 0), (1,))]

for name in [
    "abs",
    "cos",
    "erf",
    "exp",
    "expm1",
    "floor",
    "isfinite",
    "isinf",
    "isnan",
    "sigmoid",
    "sin",
    "square",
    "tanh",
    "assign",
    "logical_not",
    "elu",
    "gelu",
    "hardswish",
    "leaky_relu",
    "mish",
    "relu",
    "silu",
    "softplus",
    "swish",
]:
    function = getattr(paddle, name, None) or getattr(F, name)
    for shape in SHAPES:
        add(name, function, shape)
for name in ["log", "log1p", "sqrt", "rsqrt"]:
    for shape in SHAPES:
        add(name, getattr(paddle, name), shape, positive=True)
for name in [
    "abs",
    "floor",
    "isfinite",
    "isinf",
    "isnan",
    "tanh",
    "sigmoid",
    "relu",
    "leaky_relu",
    "log",
]:
    add(name, getattr(paddle, name, None) or getattr(F, name), SPECIAL, order=0)
for name in ["abs", "relu", "leaky_relu", "hardswish", "elu"]:  # at their corners
    add(name, getattr(paddle, name, None) or getattr(F, name), SPECIAL[:6], order=1)
add("gelu", lambda x: F.gelu(x, approximate=True), (3, 37))
add("elu", lambda x: F.elu(x, 0.3), (40,))
add("elu", lambda x: F.elu(x, -0.5), (40,))
add("leaky_relu", lambda x: F.leaky_relu(x, -1.5), (40,))
add("softplus", lambda x: F.softplus(x, beta=2, threshold=1), (40,))
add("mish", lambda x: _C_ops.mish(x, 0.5), (40,))
add("swiglu", swiglu, (3, 8), (3, 8))
add("swiglu", swiglu, (3, 8))
for exponent in (2, 3, 0.5, -1.5, 0, 1):
    add("pow", lambda x, y=exponent: paddle.pow(x, y), (40,), positive=True)
add("scale", lambda x: paddle.scale(x, 3, 2), (40,))
add("scale", lambda x: paddle.scale(x, 2.5, 1.5, bias_after_scale=False), (40,))
add("clip", lambda x: paddle.clip(x, -1, 1), (40,))
add("clip", lambda x: paddle.clip(x, 0, 3), SPECIAL[:6])
add("clip", lambda x: paddle.clip(x, -2, 1), SPECIAL, order=0)
add("clip", lambda x: _C_ops.clip(x, 2, 1), (4,), may_be_refused=True)
for dtype in [
    "bool",
    "uint8",
    "int32",
    "int64",
    "float16",
    "bfloat16",
    "float32",
    "float64",
    "complex64",
]:
    add("cast", lambda x, dtype=dtype: x.astype(dtype), (40,), positive=True, order=1)
add("cast", lambda x: x.astype("uint8"), [-1, 3, 260], order=0)
add("cast", lambda x: x.astype("float8_e4m3fn").astype("float32"), [1, 100, 1e3], order=0)

for name in [
    "add",
    "subtract",
    "multiply",
    "maximum",
    "minimum",
    "equal",
    "not_equal",
    "less_than",
    "less_equal",
    "greater_than",
    "greater_equal",
    "logical_and",
    "logical_or",
]:
    for pair in PAIRS:
        add(name, getattr(_C_ops, name), *pair)
    add(name, getattr(_C_ops, name), [1, 2, 3, 0], [1, 3, 2, 0])
for name in [
    "maximum",
    "minimum",
    "equal",
    "not_equal",
    "less_than",
    "less_equal",
    "greater_equal",
]:
    add(name, getattr(_C_ops, name), SPECIAL * 10, sorted(SPECIAL * 10, key=str), order=1)
add("equal", paddle.equal, [0, 1e-16, 1e-14], [1e-16, 0, 0])
for pair in PAIRS:
    add("divide", _C_ops.divide, *pair, positive=True)
    add("elementwise_pow", _C_ops.elementwise_pow, *pair, positive=True)
add("where", paddle.where, indices((3, 7), 2).astype(bool), (3, 7), (3, 7))
add("where", paddle.where, indices((3, 1), 2).astype(bool), (7,), ())

for name in ["sum", "mean", "max", "min", "logsumexp", "all", "any"]:
    function = getattr(paddle, name)
    for axis, keepdim in [(None, False), (1, False), ([-1, 0], True), ([], False)]:
        add(name, lambda x, f=function, a=axis, k=keepdim: f(x, a, keepdim=k), (3, 4, 5))
    add(name, function, ())
    add(name, lambda x, f=function: f(x, 1), (2, 3, 0))
    add(name, lambda x, f=function: f(x, [1, 1]), (2, 3), may_be_refused=True)
    add(name, lambda x, f=function: f(x, 1), (2, 0, 3), order=1, may_be_refused=True)
    add(name, function, (2, 0), order=1, may_be_refused=True)
for name in ("max", "min"):
    add(name, getattr(paddle, name), [1, 2, 2, 1])
    add(name, getattr(paddle, name), SPECIAL, order=0)
add("sum", lambda x: paddle.sum(x, 0, dtype="float64"), (5, 3), order=1)
add("mean_all", _C_ops.mean_all, (5, 3))
add("squared_l2_norm", _C_ops.squared_l2_norm, (5, 3), order=1)
for name in ("argmax", "argmin"):
    function = getattr(paddle, name)
    add(name, function, (4, 9))
    add(name, function, [1, 2, 2, 1])
    add(name, function, SPECIAL)
    add(name, lambda x, f=function: f(x, 0, keepdim=True, dtype="int32"), (4, 9))
add("topk", lambda x: paddle.topk(x, 3), [5, 1, 9, 7, 2, 0])
add("topk", lambda x: paddle.topk(x.reshape([3, 2]), 2, 0, largest=False), [5, 1, 9, 7, 2, 0])
add("topk", lambda x: paddle.topk(x, 4)[0], SPECIAL, order=0)
add("cumsum", paddle.cumsum, (4, 5))
add("cumsum", lambda x: paddle.cumsum(x, 0), (4, 5))
add("cumsum", lambda x: _C_ops.cumsum(x, -1, False, False, False), (4, 5))
add("cumsum", lambda x: _C_ops.cumsum(x, 0, False, True, True), (4, 5))

add("full", lambda x: paddle.full([2, 3], 7, x.dtype), (1,), order=0)
add("full_like", lambda x: paddle.full_like(x, 1), (2, 3), order=0)
add("full_like", lambda x: paddle.full_like(x, 300), (2, 3), order=0, may_be_refused=True)
add("fill", lambda x: x.clone().fill_(3), (2, 3), order=0)
add("arange_tensor", lambda x: paddle.arange(9, -4, -3, x.dtype), (1,))
add("expand", lambda x: paddle.expand(x, [2, -1, 4]), (3, 1))
add("expand_as", paddle.expand_as, (3, 1), (2, 3, 4), order=1)
add("tile", lambda x: paddle.tile(x, [2, 1, 3]), (3, 2))
add("tril", lambda x: paddle.tril(x, -1), (2, 4, 5))
add("triu", lambda x: paddle.triu(x, 1), (2, 4, 5))
add("concat", lambda *x: paddle.concat(x, -1), (3, 2), (3, 0), (3, 4))
add("stack", lambda *x: paddle.stack(x, -1), (3, 2), (3, 2))
add("stack", lambda *x: paddle.stack(x), (), ())
add("split", lambda x: _C_ops.split(x, [2, -1, 1], 1), (3, 7))
add("split_with_num", lambda x: _C_ops.split_with_num(x, 3, 0), (6, 2))
add("transpose", lambda x: paddle.transpose(x, [2, 0, 1]).contiguous(), (3, 4, 5))
add("slice", lambda x: paddle.slice(x, [1, 0], [-3, 1], [99, 2]).contiguous(), (3, 7))
add("slice", lambda x: x[-1, 2:].contiguous(), (3, 7))
add("contiguous", lambda x: x[::2, 1:].T.contiguous(), (5, 7))
add("contiguous", lambda x: x.T.contiguous(), (5, 0, 7))
add("index_select", lambda x, i: paddle.index_select(x, i, 1), (3, 7), indices((9,), 7))
add("index_select", lambda x, i: paddle.index_select(x, i, 1), (3, 7), indices((7,), 7, -7))
add("gather", paddle.gather, (7, 3), indices((9,), 7, dtype="int32"))
add("gather", lambda x, i: paddle.gather(x, i, 1), (3, 7), indices((), 7))
add("take_along_axis", lambda x, i: x.take_along_axis(i, 1), (3, 7), indices((3, 9), 7, -7))
add("take_along_axis", lambda x, i: x.take_along_axis(i, 1, False), (3, 7), indices((1, 2), 7))
add("embedding", F.embedding, indices((2, 9), 5), (5, 4))
add("embedding", lambda i, w: F.embedding(i, w, padding_idx=2), indices((20,), 5), (5, 4))
add("embedding", F.embedding, np.array([5]), (5, 4), may_be_refused=True)

add("matmul", paddle.matmul, (2, 3, 9), (9, 5))
add("matmul", lambda x, y: paddle.matmul(x, y, True, True), (9, 3), (2, 5, 9))
add("matmul", paddle.matmul, (9,), (9,))
add("matmul", paddle.matmul, (3, 0), (0, 2), order=1)
add("bmm", paddle.bmm, (2, 3, 9), (2, 9, 5))
for function in (F.softmax, F.log_softmax):
    add(function.__name__, function, (3, 37))
    add(function.__name__, lambda x, f=function: f(x, 0), (5, 2, 3))
    add(function.__name__, function, ())
add("layer_norm", lambda x, w, b: _C_ops.layer_norm(x, w, b, 1e-5, 1), (3, 4, 5), (20,), (20,))
add("layer_norm", lambda x: F.layer_norm(x, 9), (2, 3, 9))
add("dropout", lambda x: F.dropout(x, 0.3), (90,))
for mode in ("upscale_in_train", "downscale_in_infer"):
    for training in (False, True):
        add("dropout", lambda x, m=mode, t=training: F.dropout(x, 0.3, training=t, mode=m), (9, 10))
cross_entropy = "cross_entropy_with_softmax"
add(cross_entropy, F.cross_entropy, (9, 5), indices((9,), 5))
add(cross_entropy, lambda x, y: F.cross_entropy(x, y, ignore_index=2), (20, 5), indices((20,), 5))
add(cross_entropy, lambda x, y: F.cross_entropy(x, y, axis=1), (2, 5, 3), indices((2, 1, 3), 5))
add(cross_entropy, F.cross_entropy, (3, 5), np.array([1, -100, 0], "int32"))
add(cross_entropy, F.cross_entropy, (2, 5), np.array([1, 5]), may_be_refused=True)
add(cross_entropy, F.cross_entropy, (2, 5), np.array([1, -2]), may_be_refused=True)
add(
    cross_entropy,
    lambda x, y: F.cross_entropy(x, F.softmax(y).detach(), soft_label=True),
    *[(9, 5), (9, 5)],
)
add(
    cross_entropy,
    lambda x, y: F.cross_entropy(F.softmax(x), y, use_softmax=False),
    *[(9, 5), indices((9,), 5)],
)


def training(optimizer, **options):
    def train(start, *gradients):
        param = paddle.base.framework.EagerParamBase.from_tensor(start)
        update = optimizer(0.125, parameters=[param], **options)
        for gradient in gradients:
            (param * gradient).sum().backward()
            update.step()
            update.clear_grad()
        return param

    return train


for shape in SHAPES[:2]:
    steps = [shape] * 4
    add("sgd", training(paddle.optimizer.SGD), *steps, order=0)
    add("adam", training(paddle.optimizer.Adam, beta1=0.5, epsilon=0.01), *steps, order=0)
    add("adam", training(paddle.optimizer.Adam, amsgrad=True), *steps, order=0)
    add("adamw", training(paddle.optimizer.AdamW, weight_decay=0.5), *steps, order=0)
    spared = training(paddle.optimizer.AdamW, apply_decay_param_fun=lambda name: False)
    add("adamw", spared, *steps, order=0)


def in_graph(function):
    """Builds a static graph of `function`, which gets its arguments boxed, and runs it."""

    def run(*tensors):
        place = paddle.framework._current_expected_place()
        feed = {f"x{i}": x.detach().get_tensor() for i, x in enumerate(tensors)}
        with paddle.pir_utils.IrGuard(), paddle.static.program_guard(paddle.static.Program()):
            data = [paddle.static.data(f"x{i}", x.shape, x.dtype) for i, x in enumerate(tensors)]
            outputs = function(*data)
            outputs = list(outputs) if isinstance(outputs, (list, tuple)) else [outputs]
            fetched = paddle.static.Executor(place).run(None, feed, outputs, return_numpy=False)
        return [paddle.Tensor(each) for each in fetched]

    return run


def add_in_graph(kernel, function, *inputs, **options):
    add(kernel, in_graph(function), *inputs, order=0, dtypes=("float32", "float64"), **options)


def add_gradients(function, order, *inputs, **options):
    def build(*data):
        for each in data:
            each.stop_gradient = False
        values = [function(*data)]
        for _ in range(order):
            total = sum(paddle.sum(each * each) for each in values)
            values = paddle.static.gradients(total, list(data))
        return values

    add_in_graph("tanh", build, *inputs, **options)


# Eager mode spells these gradients in simpler ops, so only a graph reaches their kernels.
ROW, MATRIX = (5,), (3, 5)
add_gradients(paddle.tanh, 3, ROW)
add_gradients(paddle.log, 2, ROW, positive=True)
add_gradients(lambda x, y: paddle.tanh(x + y), 3, ROW, ROW)
add_gradients(paddle.subtract, 2, MATRIX, ROW)
add_gradients(paddle.multiply, 2, ROW, MATRIX)
add_gradients(paddle.multiply, 3, ROW, ROW)
add_gradients(paddle.matmul, 2, MATRIX, (5, 2))
add("add_grad", lambda *x: _C_ops.add_grad(*x, 0), MATRIX, (3,), MATRIX, order=0)
add_in_graph("scale", lambda x: paddle.scale(x, 3, 2), MATRIX)
add_in_graph("sum", lambda x: paddle.sum(x, [0], keepdim=True), MATRIX)
add_in_graph("tile", lambda x, n: paddle.tile(x, [n, 2]), MATRIX, np.array(3, "int32"))
add_in_graph("concat", lambda *x: paddle.concat(x, 1), MATRIX, MATRIX)
add_in_graph("split", lambda x: paddle.split(x, [2, 3], 1), MATRIX)
add_in_graph("layer_norm", lambda x, b: F.layer_norm(x, 5, bias=b), MATRIX, ROW)
add_in_graph("softplus", lambda x: F.softplus(x, 2), MATRIX)


def without_views(function):
    """With strides, Paddle's own kernels make these as views. The flag is read as each one runs."""

    def run(x):
        paddle.set_flags({"FLAGS_use_stride_kernel": False})
        try:
            out = function(x)
            return [out, *([] if x.stop_gradient else paddle.grad(out, x, out))]
        finally:
            paddle.set_flags({"FLAGS_use_stride_kernel": True})

    return run


add("transpose", without_views(lambda x: paddle.transpose(x, [2, 0, -2])), (3, 4, 5), order=1)
add("slice", without_views(lambda x: paddle.slice(x, [1, 0], [-3, 1], [99, 2])), (3, 7), order=1)
add("slice", without_views(lambda x: x[-1, 2:]), (3, 7), order=1)
add("slice", without_views(lambda x: _C_ops.slice(x, [0], [-1], [0], [-1], [0])), (3, 7), order=1)


def overwritten(x, y):
    x = x.clone()
    x[1:, ::2] = y
    x[0].scale_(2).add_(x[1])
    x.T[1].fill_(7)
    return x


def through_a_view(index, value=None):
    def write(x, y):
        x = x.clone()
        x[1][index(x[1]) if callable(index) else index] = y if value is None else value
        return x

    return write


for index in (slice(1, 3), [4, 0]):
    add("add", through_a_view(index), (3, 7), (2,), order=0)
for index in (2, [4, 0], lambda row: row == row[0]):
    add("add", through_a_view(index, 5), (3, 7), (2,), order=0)


def in_place(function):
    def write(x):
        x = x.clone()
        function(x[1], x[0])
        return x

    return write


PAIR = np.array([4, 0])
for dtypes, function in [
    (("float32", "int64"), lambda row, _: row.pow_(2)),
    (("float32", "bool", "complex64"), lambda row, other: row.multiply_(other)),
    (("float32", "float64"), lambda row, _: row.sin_().floor_()),
    (("float32",), lambda row, _: row.uniform_()),
    (("float32",), lambda row, _: row.normal_()),
    (("float32",), lambda row, other: row.scatter_(paddle.to_tensor(PAIR), other[:2])),
    (("float32",), lambda row, other: row.index_put_((paddle.to_tensor(PAIR),), other[:2])),
]:
    add("in place", in_place(function), (3, 7), order=0, dtypes=dtypes)
add("scale", lambda x: [255 - x, -x, x - 2, x * 300], [5, 99], order=0, dtypes=("uint8", "int8"))
add("full", lambda x: paddle.full([2], -1.0, x.dtype), (1,), order=0, dtypes=("uint8",))
add("add", lambda x: x.unfold(0, 3, 1), (6,), order=1, dtypes=FLOAT32)
add(
    "layer_norm",
    lambda x: F.layer_norm(x, 5, x[0].astype("bfloat16")),
    MATRIX,
    may_be_refused=True,
    dtypes=FLOAT32,
)
add(
    cross_entropy,
    lambda x: F.cross_entropy(x[None], paddle.to_tensor([[0.9, 0.1, 0]]), soft_label=True),
    [1, 2, -np.inf],
    order=1,
    dtypes=FLOAT32,
)
add(
    cross_entropy,
    lambda x, y: F.cross_entropy(x.reshape([2, 2]), y),
    [1, 2, -np.inf, -np.inf],
    np.array([0, -100]),
    order=1,
)
add("asgd", training(paddle.optimizer.ASGD), *[MATRIX] * 4, order=0, dtypes=FLOAT32)
add("momentum", training(paddle.optimizer.Momentum), *[MATRIX] * 4, order=0)
add(
    "momentum",
    training(paddle.optimizer.Momentum, use_nesterov=True, weight_decay=0.25),
    *[MATRIX] * 4,
    order=0,
)


def unscaled(*tensors):
    copies, found = [x.clone() for x in tensors], paddle.to_tensor([False])
    paddle._legacy_C_ops.check_finite_and_unscale(
        copies,
        paddle.to_tensor([4.0], "float64" if tensors[0].dtype == paddle.float64 else "float32"),
        copies,
        found,
    )
    return [found, *([] if found else copies)]


add("check_finite_and_unscale", unscaled, ROW, MATRIX, order=0)
add("check_finite_and_unscale", unscaled, ROW, [1, np.inf], order=0)
add("masked_fill", lambda x, m: x.masked_fill(m, 3), (3, 7), indices((7,), 2).astype(bool), order=1)
add(
    "rmsprop",
    training(paddle.optimizer.RMSProp, momentum=0.5),
    *[MATRIX] * 4,
    order=0,
    dtypes=FLOAT32,
)
add("add", overwritten, (3, 7), (2, 4), order=1)
add("cast", lambda x: x.clone().cast_("float64"), (40,), order=0)
add("less_than", lambda x, y: x.clone().less_than_(y), (40,), (40,), order=0)
add("equal", lambda x, y: x.clone().equal_(y), [1, 2, 3], [1, 0, 3], order=0)
add("not_equal", lambda x, y: x.clone().not_equal_(y), [1, 2, 3], [1, 0, 3], order=0)
