"""The key `samples`: valid calls of a handwritten op, for the tools that must make up some."""

from __future__ import annotations

import math

from ...model.diagnostics import SourceError, quoted, unknown
from ...model.dtypes import DTYPES, Dtype
from ...model.ops import ArgType, Constant, Op, Param, Sample, SampleArg, SampleTensor
from .. import constants
from ..document import Node

MAX_SAMPLES = 64
MAX_RANK = 16  # as OPMINT_MAX_RANK
MAX_ELEMENTS = 1 << 24
MAX_INTS = 64
MAX_TENSORS = 8  # in a list, as the command's SAMPLE_LIST_ROOM


def _tensor(name: str, node: Node) -> SampleTensor:
    """`[3, 5]`, or `{bool : [3, 5]}` for an input that may have more than one dtype."""
    dtype: Dtype | None = None
    if isinstance(node.value, dict) and len(node.value) == 1:
        ((word, node),) = node.value.items()
        if not (dtype := DTYPES.get(word.lower())):
            raise SourceError(node.location, f"samples: {unknown('dtype', word, DTYPES)}")
    if not isinstance(node.value, tuple):
        raise SourceError(node.location, f"samples: {name} must be a shape, such as [3, 5]")
    sizes = [item.text("a size") for item in node.words(f"the shape of {name}")]
    for size in sizes:
        if not (size.isascii() and size.isdigit() and len(size) < 10):
            raise SourceError(node.location, f"samples: {quoted(size)} is no size for {name}")
    shape = tuple(map(int, sizes))
    if len(shape) > MAX_RANK or math.prod(size or 1 for size in shape) > MAX_ELEMENTS:
        limits = f"{MAX_RANK} dimensions or {MAX_ELEMENTS} elements"
        raise SourceError(node.location, f"samples: {name} has more than {limits}")
    return SampleTensor(shape, dtype)


def _tensors(name: str, node: Node) -> tuple[SampleTensor, ...]:
    if not isinstance(node.value, tuple) or not 0 < len(node.value) <= MAX_TENSORS:
        message = f"{name} must be a list of 1 to {MAX_TENSORS} shapes, such as [[3, 5], [2, 5]]"
        raise SourceError(node.location, f"samples: {message}")
    return tuple(_tensor(f"{name}[{index}]", item) for index, item in enumerate(node.value))


def _attribute(arg: Param, node: Node) -> Constant:
    if arg.type is not ArgType.INTS or isinstance(node.value, str):
        return constants.constant(node.location, arg.type, node.text(arg.name))
    items = [item.text(arg.name) for item in node.words(arg.name)]
    if len(items) > MAX_INTS:
        raise SourceError(node.location, f"samples: {arg.name} has more than {MAX_INTS} items")
    return constants.constant(node.location, arg.type, f"[{', '.join(items)}]")


def _argument(arg: Param, sample: Node) -> SampleArg:
    if node := sample.mapping("a sample").get(arg.name):
        if arg.is_list:
            return _tensors(arg.name, node)
        return _tensor(arg.name, node) if arg.is_tensor else _attribute(arg, node)
    if arg.default or arg.optional:
        return arg.default
    if arg.type is ArgType.DTYPE:  # the dtype under test takes its place
        return Constant(arg.type, None, "none")
    raise SourceError(sample.location, f"samples: this one lacks {arg.name}, which is required")


def _sample(op: Op, node: Node) -> Sample:
    for name, value in node.mapping("a sample").items():
        if name not in op.positions:
            raise SourceError(value.location, f"samples: {unknown('argument', name, op.positions)}")
    return tuple(_argument(arg, node) for arg in op.args)


def read(op: Op, node: Node) -> tuple[Sample, ...]:
    if not isinstance(node.value, tuple) or not 0 < len(node.value) <= MAX_SAMPLES:
        message = f"samples must be a list of 1 to {MAX_SAMPLES} calls, such as `- {{x : [3, 5]}}`"
        raise SourceError(node.location, message)
    return tuple(_sample(op, each) for each in node.value)
