"""oneDNN, through its C API: a primitive for each case, made ahead and bound to the buffers.

The library is the one in Paddle's wheel, which exports that API. PyTorch's copy does not.
"""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_float, c_int, c_int64, c_void_p
from functools import cache
from importlib import metadata
from typing import Any

import numpy as np

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Array, Operands

# The numbers of dnnl_types.h and dnnl_common_types.h.
MAX_RANK = 12
CPU_ENGINE, IN_ORDER, INFERENCE, QUERY_IMPLEMENTATION = 1, 1, 96, 8
SOURCE, SECOND_SOURCE, DESTINATION, WEIGHTS = 1, 2, 17, 33
_DTYPES = {"float16": 1, "bfloat16": 2, "float32": 3, "int32": 4, "int8": 5, "uint8": 6, "bool": 6}
_UNARY = {"relu": 0x20, "tanh": 0x21, "abs": 0x24, "sqrt": 0x25, "sigmoid": 0x29, "exp": 0x2A}
_UNARY |= {"silu": 0x2C, "log": 0x2D}
_BINARY = {"add": 0x1FFF0, "multiply": 0x1FFF1, "maximum": 0x1FFF2, "minimum": 0x1FFF3}
_BINARY |= {"divide": 0x1FFF4, "subtract": 0x1FFF5, "greater_equal": 0x1FFF6}
_BINARY |= {"greater_than": 0x1FFF7, "less_equal": 0x1FFF8, "less_than": 0x1FFF9}
_BINARY |= {"equal": 0x1FFFA, "not_equal": 0x1FFFB}
_REDUCTIONS = {"any": 0x2FFF2, "all": 0x2FFF3, "sum": 0x2FFF4, "expand_grad": 0x2FFF4}
_SOFTMAX = {"softmax": 0x30000, "log_softmax": 0x30001}


class _UnsupportedError(Exception):
    """oneDNN has no optimised kernel for the call."""


class _Argument(ctypes.Structure):
    _fields_ = (("role", c_int), ("memory", c_void_p))


@cache
def _library() -> Any:
    path = metadata.distribution("paddlepaddle").locate_file("paddle/libs/libdnnl.so.3")
    return ctypes.PyDLL(str(path))


def version() -> str:
    function = _library().dnnl_version
    function.restype = ctypes.POINTER(c_int)
    return ".".join(map(str, function()[:3]))


class _Primitive:
    """Owns the objects of one call, and destroys them in the reverse order."""

    def __init__(self) -> None:
        self.owned: list[tuple[str, c_void_p]] = []
        weakref.finalize(self, self.destroy, self.owned)
        self.engine = self.create("engine", "engine_create", CPU_ENGINE, ctypes.c_size_t(0))
        self.stream = self.create("stream", "stream_create", self.engine, IN_ORDER)
        self.arguments: list[_Argument] = []

    @staticmethod
    def destroy(owned: list[tuple[str, c_void_p]]) -> None:
        for kind, handle in reversed(owned):
            getattr(_library(), f"dnnl_{kind}_destroy")(handle)

    def create(self, kind: str, function: str, *arguments: Any) -> c_void_p:
        handle = c_void_p()
        if getattr(_library(), f"dnnl_{function}")(byref(handle), *arguments):
            raise _UnsupportedError
        self.owned.append((kind, handle))
        return handle

    def bind(self, role: int, array: Array, rank: int = 1) -> c_void_p:
        """Gives the array's descriptor, with ones put before its shape up to `rank`."""
        array = array.reshape((1,) * (rank - array.ndim) + array.shape)
        if array.dtype.name not in _DTYPES or array.ndim > MAX_RANK or min(array.strides) <= 0:
            raise _UnsupportedError
        shape = (c_int64 * MAX_RANK)(*array.shape)
        strides = (c_int64 * MAX_RANK)(*(step // array.itemsize for step in array.strides))
        layout = (array.ndim, shape, _DTYPES[array.dtype.name], strides)
        described = self.create("memory_desc", "memory_desc_create_with_strides", *layout)
        data = c_void_p(array.ctypes.data)
        memory = self.create("memory", "memory_create", described, self.engine, data)
        self.arguments.append(_Argument(role, memory))
        return described

    def describe(self, primitive: str, *arguments: Any) -> c_void_p:
        return self.create("primitive_desc", f"{primitive}_primitive_desc_create", *arguments, None)


def _describe_product(call: _Primitive, operands: Operands) -> c_void_p:
    out, attrs = operands.result, operands.case.attrs
    if min(array.ndim for array in operands.inputs.values()) < 2:
        raise _UnsupportedError
    x, y = (a.mT if attrs.get(f"transpose_{n}") else a for n, a in sorted(operands.inputs.items()))
    factors = call.bind(SOURCE, x, out.ndim), call.bind(WEIGHTS, y, out.ndim)
    return call.describe("matmul", call.engine, *factors, None, call.bind(DESTINATION, out))


def _describe_reduction(call: _Primitive, operands: Operands) -> c_void_p:
    x = operands.inputs.get("out_grad", operands.inputs["x"])
    kept = operands.result.reshape([1 if a in operands.axes else n for a, n in enumerate(x.shape)])
    ends = call.bind(SOURCE, x), call.bind(DESTINATION, kept)
    algorithm = _REDUCTIONS[operands.case.op]
    return call.describe("reduction", call.engine, algorithm, *ends, c_float(0), c_float(0))


def _describe(call: _Primitive, operands: Operands) -> c_void_p:
    op, out, engine = operands.case.op, operands.result, call.engine
    if op == "matmul":
        return _describe_product(call, operands)
    if op in _REDUCTIONS:
        return _describe_reduction(call, operands)
    if op not in (*_UNARY, *_BINARY, *_SOFTMAX, "assign", "cast"):
        raise _UnsupportedError
    x, result = call.bind(SOURCE, operands.inputs["x"], out.ndim or 1), call.bind(DESTINATION, out)
    if op in _UNARY:
        alpha, beta = c_float(op == "silu"), c_float(0)  # swish is x * sigmoid(alpha * x)
        return call.describe(
            "eltwise_forward", engine, INFERENCE, _UNARY[op], x, result, alpha, beta
        )
    if op in _BINARY:
        y = call.bind(SECOND_SOURCE, operands.inputs["y"], out.ndim or 1)
        return call.describe("binary", engine, _BINARY[op], x, y, result)
    if op in _SOFTMAX:
        axis = operands.case.attrs.get("axis", -1) % (out.ndim or 1)
        return call.describe("softmax_forward", engine, INFERENCE, _SOFTMAX[op], x, result, axis)
    return call.describe("reorder", x, engine, result, engine)


def _is_reference(described: c_void_p) -> bool:
    """Its reference kernels are there to test the others, and take seconds on a large case."""
    name = c_char_p()
    _library().dnnl_primitive_desc_query(described, QUERY_IMPLEMENTATION, 0, byref(name))
    return (name.value or b"").startswith((b"ref", b"simple:any"))


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    if any(array.size == 0 for array in operands.arrays.values()):
        return
    _library().omp_set_num_threads(threads)  # a primitive is made for that many
    call = _Primitive()
    try:
        described = _describe(call, operands)
        if _is_reference(described):
            return
        primitive = call.create("primitive", "primitive_create", described)
    except _UnsupportedError:
        return
    count = len(call.arguments)
    arguments = (primitive, call.stream, count, (_Argument * count)(*call.arguments))
    names = {"execute": _library().dnnl_primitive_execute, "arguments": arguments, "owner": call}
    yield PeerCall(
        "oneDNN", Kind.GRAPH, "execute(*arguments)", names | operands.outputs, np.asarray
    )
