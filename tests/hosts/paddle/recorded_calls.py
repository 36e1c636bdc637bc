"""The lines of calls files, as calls of Paddle's API."""

import json
import math
from functools import partial
from pathlib import Path

import numpy as np
import paddle
from paddle import _C_ops
from paddle.incubate.nn.functional import swiglu
from paddle.nn import functional as F
from paddle_cases import Case


def layer_norm(x, scale=None, bias=None, epsilon=1e-5, begin_norm_axis=-1):
    flat = [None if each is None else each.flatten() for each in (scale, bias)]
    return F.layer_norm(x, x.shape[begin_norm_axis:], *flat, epsilon)


def total(x, dtype=None, **options):
    """Paddle's CPU ignores the dtype of an empty sum."""
    result = paddle.sum(x, dtype=dtype, **options)
    return result.astype(dtype) if dtype and 0 in x.shape else result


# Where Paddle's function has another name, or other names for its arguments.
FUNCTIONS = {
    "argmax": lambda x, axis=-1, keepdims=False: paddle.argmax(x, axis, keepdims),
    "argmin": lambda x, axis=-1, keepdims=False: paddle.argmin(x, axis, keepdims),
    "cross_entropy": lambda logits, label: F.cross_entropy(logits, label, reduction="none"),
    "gelu_tanh": partial(F.gelu, approximate=True),
    "layer_norm": layer_norm,
    "embedding": lambda x, weight, padding_idx=-1: _C_ops.embedding(x, weight, padding_idx, False),
    "slice": lambda x, **ranges: paddle.slice(x, **ranges).contiguous(),
    # Paddle's gradients compute y * (y - 1) in float32, which is exact for a short y.
    "pow": lambda x, y: paddle.pow(x, float(np.float16(y))),
    "softmax": F.softmax,
    "split": lambda x, sections, axis=0: _C_ops.split(x, sections, axis % x.ndim),
    "sum": total,
    "swiglu": swiglu,
    "topk": lambda x, **options: paddle.topk(x, **options)[0],  # the order of ties is not defined
    "transpose": lambda x, perm: paddle.transpose(x, perm).contiguous(),
}
WITHOUT_KERNEL = ("attention", "reshape", "rms_norm")


def to_spec(tensor, dtype):
    shape = tuple(tensor["shape"])
    if "data" in tensor and tensor["dtype"].startswith("int"):
        return np.resize(np.array(tensor["data"], tensor["dtype"]), shape)
    if tensor["dtype"] == dtype:
        return shape
    return np.asarray(np.random.default_rng(0).integers(0, 2, shape)).astype(tensor["dtype"])


def to_case(call, label):
    name, inputs = call["op"], call.get("inputs", {})
    function = FUNCTIONS.get(name) or getattr(paddle, name, None) or getattr(F, name)
    tensors = [each for value in inputs.values() for each in np.ravel([value])]
    values = [each for each in tensors if "data" not in each] or tensors
    dtype = values[-1 if name == "where" else 0]["dtype"]

    def run(*given):
        rest = iter(given)
        named = {
            key: [next(rest) for _ in value] if isinstance(value, list) else next(rest)
            for key, value in inputs.items()
        }
        return function(**named, **call.get("attrs", {}))

    specs = tuple(to_spec(each, dtype) for each in tensors)
    is_empty = any(0 in each["shape"] for each in tensors)
    # The cast in total() would give a second gradient another dtype on the CPU alone.
    is_cast = name == "sum" and is_empty and call.get("attrs", {}).get("dtype")
    order = 0 if name == "topk" else 1 if is_cast else 2
    is_valid = not call.get("error") and not is_empty
    options = {"positive": name in ("divide", "pow"), "may_be_refused": not is_valid}
    return Case(name, run, specs, order, label=f"{name} {label}", **options), dtype


def size_of(call):
    sides = [*call.get("inputs", {}).values(), *call.get("outputs", {}).values()]
    return max(math.prod(each["shape"]) for value in sides for each in np.ravel([value]))


def read(paths, most_elements):
    for path in map(Path, paths):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            call = json.loads(line)
            # For an empty row, Paddle gives whatever was in its memory.
            is_undefined = call["op"] in ("argmax", "argmin") and call.get("error")
            if call["op"] in WITHOUT_KERNEL or is_undefined:
                continue
            if size_of(call) <= most_elements:
                yield to_case(call, f"{path.name}:{number}")
