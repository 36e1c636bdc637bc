"""The project's own cases: kinds of call, each at several sizes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .cases import Case, TensorSpec

Shape = list[int]

# Attention masks, as batch x heads x queries x keys: one decoding step, a prompt, a long batch.
SIZES = {"tiny": [2, 1, 1, 116], "cached": [4, 1, 346, 346], "large": [8, 1, 2048, 2048]}

GRADIENT_INPUTS = {
    "silu_double_grad": "x out grad_out grad_x_grad",
    "tanh_triple_grad": (
        "out grad_out_forward grad_x_grad_forward grad_out_new_grad grad_out_grad_grad"
    ),
    "minimum_double_grad": "x y grad_x_grad grad_y_grad",
}


def _where(why: str, fill: str, x: TensorSpec, y: TensorSpec) -> Case:
    return Case(
        "where", {"condition": TensorSpec("bool", x.shape, fill=fill), "x": x, "y": y}, why=why
    )


def _binary(op: str, why: str, dtype: str, x: Shape, y: Shape) -> Case:
    return Case(op, {"x": TensorSpec(dtype, x), "y": TensorSpec(dtype, y)}, why=why)


def _unary(op: str, why: str, x: TensorSpec, **attrs: Any) -> Case:
    return Case(op, {"x": x}, attrs, why=why)


def _expand_grad(why: str, dtype: str, small: Shape, whole: Shape) -> Case:
    inputs = {"x": TensorSpec(dtype, small), "out_grad": TensorSpec(dtype, whole)}
    return Case("expand_grad", inputs, {"shape": whole}, why=why)


def _row(whole: Shape) -> Shape:
    return [*whole[:-2], 1, whole[-1]]


def _masks(whole: Shape) -> Iterator[Case]:
    yield _where(
        "random mask", "random", TensorSpec("float32", whole), TensorSpec("float32", whole)
    )
    yield _where(
        "causal, scalar", "causal", TensorSpec("bfloat16", whole), TensorSpec("bfloat16", [])
    )
    yield _binary("less_than", "dense", "float32", whole, whole)
    yield _binary("equal", "dense", "float16", whole, whole)
    yield _binary("greater_equal", "scalar", "bfloat16", whole, [])
    yield _unary("expand", "a row", TensorSpec("float16", _row(whole)), shape=whole)
    yield _expand_grad("to a row", "float16", _row(whole), whole)
    yield _expand_grad("to a column", "bfloat16", [*whole[:-1], 1], whole)
    yield _unary("all", "whole", TensorSpec("bool", whole, fill="true"))
    yield _unary("all", "along rows", TensorSpec("bool", whole, fill="true"), axis=[-1])


def _math(whole: Shape) -> Iterator[Case]:
    yield _binary("add", "a row", "float32", whole, _row(whole))
    yield _unary("tanh", "dense", TensorSpec("float32", whole))
    yield _unary("silu", "dense", TensorSpec("bfloat16", whole))
    yield _unary("cast", "to bfloat16", TensorSpec("float32", whole), dtype="bfloat16")


def _gradients(whole: Shape) -> Iterator[Case]:
    for op, names in GRADIENT_INPUTS.items():
        yield Case(op, dict.fromkeys(names.split(), TensorSpec("float32", whole)), why="dense")


def _narrow(rows: int, width: int) -> Iterator[Case]:
    whole, why = [rows, width], f"{width} wide"
    yield _unary("all", why, TensorSpec("bool", whole, fill="true"), axis=[1])
    yield _unary("expand", why, TensorSpec("float32", [rows, 1]), shape=whole)
    yield _expand_grad(why, "float32", [width], whole)
    yield _binary("less_than", why, "int64", whole, [width])


def _layouts(batch: int, side: int) -> Iterator[Case]:
    whole = [batch, side, side]
    dense = TensorSpec("float32", whole)
    transposed = TensorSpec("float32", whole, [side * side, 1, side])
    yield Case("add", {"x": dense, "y": transposed}, why="one transposed")
    yield _where("both transposed", "random", transposed, transposed)
    yield _unary("cast", "transposed", transposed, dtype="float16")
    yield _unary("assign", "transposed", replace(transposed, dtype="float16"))
    yield _binary("multiply", "a column", "float16", whole, [batch, side, 1])
    yield _unary("sum", "whole", dense)
    yield _unary("sum", "inner axis", dense, axis=[2])
    yield _unary("sum", "outer axis", dense, axis=[0])
    yield _unary("sum", "split axes", dense, axis=[0, 2])
    yield _unary("all", "outer axes", TensorSpec("bool", whole, fill="true"), axis=[0, 1])
    yield _unary("all", "early exit", TensorSpec("bool", whole, fill="random"))
    yield _unary("any", "early exit, rows", TensorSpec("bool", whole, fill="random"), axis=[2])


def _rows(dtype: str, batch: int, width: int) -> Iterator[Case]:
    x, weight = TensorSpec(dtype, [batch, width]), TensorSpec(dtype, [width])
    yield Case("softmax", {"x": x})
    yield Case("layer_norm", {"x": x, "scale": weight, "bias": weight})
    yield Case("rms_norm", {"x": x, "weight": weight})


def _odd_rows(dtype: str, batch: int) -> Iterator[Case]:
    yield _unary("softmax", "short rows", TensorSpec(dtype, [1500 * batch, 24]))
    yield _unary("softmax", "outer axis", TensorSpec(dtype, [batch, 300, 200]), axis=1)
    yield _unary("log_softmax", "a vocabulary", TensorSpec(dtype, [batch, 128_256]))


def _loss(dtype: str, batch: int) -> Iterator[Case]:
    label = TensorSpec("int64", [batch], data=[3, 50_256, 1000])
    yield Case("cross_entropy", {"logits": TensorSpec(dtype, [batch, 50_257]), "label": label})


def _product(why: str, dtype: str, x: Shape, y: Shape, **flags: bool) -> Case:
    return replace(_binary("matmul", why, dtype, x, y), attrs=flags)


def _products(batch: int) -> Iterator[Case]:
    for dtype in ("float32", "bfloat16"):
        yield _product("one row", dtype, [batch, 768], [768, 2304])
        yield _product("one row, y transposed", dtype, [batch, 896], [4864, 896], transpose_y=True)
        yield _product("a vocabulary", dtype, [batch, 768], [50_257, 768], transpose_y=True)
        yield _product("a prompt", dtype, [300 * batch, 896], [1152, 896], transpose_y=True)
    yield _product("4 rows", "float32", [4 * batch, 3072], [3072, 768])
    yield _product("16 rows", "float32", [16 * batch, 1024], [1024, 1024], transpose_y=True)
    yield _product("40 rows", "float32", [40 * batch, 768], [768, 3072])
    yield _product("odd sizes", "float32", [333 * batch, 517], [517, 271])
    yield _product("x transposed", "float32", [2048, 512 * batch], [2048, 512], transpose_x=True)
    yield _product(
        "heads", "float32", [48 * batch, 100, 64], [48 * batch, 100, 64], transpose_y=True
    )
    yield _product("16 by 16", "float32", [2000 * batch, 16, 16], [2000 * batch, 16, 16])
    yield _product("4 by 4", "float32", [10_000 * batch, 4, 4], [10_000 * batch, 4, 4])
    yield _product("square", "float64", [600 * batch, 600], [600, 600])


def _attention(
    why: str, dtype: str, q: Shape, key_heads: int, keys: int, mask: str | None = None
) -> Case:
    """Causal, unless it has a mask of that dtype."""
    cache = TensorSpec(dtype, [q[0], key_heads, keys, q[3]])
    inputs = {"q": TensorSpec(dtype, q), "k": cache, "v": cache}
    if mask:
        inputs["mask"] = TensorSpec(mask, [q[0], 1, q[2], keys])
    return Case("attention", inputs, {"causal": not mask}, why=why)


def _attentions(batch: int) -> Iterator[Case]:
    for dtype in ("float32", "bfloat16"):
        yield _attention("a prompt", dtype, [batch, 16, 600, 64], 16, 600)
        yield _attention("a long prompt, grouped", dtype, [batch, 8, 1500, 128], 2, 1500)
        yield _attention("decoding, grouped", dtype, [batch, 12, 1, 64], 4, 1500)
        yield _attention("decoding, a large cache", dtype, [4 * batch, 16, 1, 128], 16, 2000)
    yield _attention("decoding, a short cache", "float32", [batch, 12, 1, 64], 12, 50)
    yield _attention("a few queries", "float32", [batch, 12, 6, 64], 12, 1000)
    yield _attention("a bool mask", "float32", [4 * batch, 12, 150, 64], 12, 150, "bool")
    yield _attention("a float mask", "float32", [4 * batch, 8, 200, 40], 8, 200, "float32")


def suite(scale: float = 1) -> list[Case]:
    """`scale` multiplies the first dimension of every case."""
    cases: list[Case] = []

    def add(group: str, size: str, kinds: Iterator[Case]) -> None:
        cases.extend(replace(case, group=group, size=size) for case in kinds)

    def scaled(count: int) -> int:
        return max(1, round(count * scale))

    for size, (batch, *rest) in SIZES.items():
        whole = [scaled(batch), *rest]
        add("mask", size, _masks(whole))
        if size != "tiny":
            add("math", size, _math(whole))
            add("grad", size, _gradients(whole))
    add("mask", "narrow", _narrow(scaled(1_000_000), 3))
    for dtype in ("float32", "bfloat16"):
        add("rows", "cached", _rows(dtype, scaled(100), 768))
        add("rows", "cached", _odd_rows(dtype, scaled(1)))
        add("rows", "large", _rows(dtype, scaled(3000), 3072))
        add("rows", "large", _loss(dtype, scaled(200)))
    add("matmul", "medium", _products(scaled(1)))
    add("attention", "medium", _attentions(scaled(1)))
    add("other", "medium", _layouts(scaled(8), 1000))
    for width in (2, 7, 20):
        add("other", "narrow", _narrow(scaled(3_000_000 // width), width))
    return cases
