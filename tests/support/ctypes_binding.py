"""The built library's registry and generic call, through ctypes, on lists of numbers."""

import ctypes
import math
import tempfile
from ctypes import (
    POINTER,
    Structure,
    Union,
    byref,
    c_bool,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_void_p,
)
from dataclasses import dataclass

from conftest import BUILD, run

TENSOR, BOOL, INT, FLOAT, INTS, SCALAR, DTYPE = range(1, 8)
ARG, OUTPUT, ARG_GRADIENT, OUTPUT_GRADIENT = range(1, 5)
RULE_INDEX, RULE_COMPUTED = 2, 3
ELEMENT_TYPES = {
    "bool": ctypes.c_uint8,
    "int64": c_int64,
    "float32": ctypes.c_float,
    "float64": c_double,
}


def struct(base=Structure, **fields):
    return type("Struct", (base,), {"_fields_": list(fields.items())})


View = struct(
    data=c_void_p,
    offset=c_int64,
    dtype=c_int32,
    rank=c_int32,
    device=c_int64 * 2,
    shape=c_int64 * 16,
    strides=c_int64 * 16,
)
Ints = struct(data=POINTER(c_int64), size=c_size_t)
Scalar = struct(dtype=c_int32, parts=c_double * 2)
Value = struct(
    Union,
    tensor=POINTER(View),
    boolean=c_bool,
    integer=c_int64,
    real=c_double,
    ints=Ints,
    scalar=Scalar,
    dtype=c_int32,
)
Arg = struct(type=c_int32, value=Value)
Param = struct(
    size=c_size_t,
    name=c_char_p,
    type=c_int32,
    optional=c_bool,
    shape_only=c_bool,
    mask=c_bool,
    origin=c_int32,
    origin_index=c_int32,
    default=Arg,
    dtype_rule=c_int32,
    per_row=c_bool,
)
Info = struct(
    size=c_size_t,
    **dict.fromkeys(("name", "legacy_name", "signature", "doc", "formula"), c_char_p),
    **dict.fromkeys(("input_count", "arg_count", "output_count", "dtype_arg"), c_int32),
    **dict.fromkeys(("forward", "backward", "invokes"), c_void_p),
    **dict.fromkeys(("elementwise", "approximate", "overrides"), c_bool),
    since=c_int32,
    row_axis=c_int32,
    axis_arg=ctypes.c_int16,
)

with tempfile.NamedTemporaryFile(suffix=".so", dir=BUILD) as shared:
    whole = ("-Wl,--whole-archive", BUILD / "lib/libopmint.a", "-Wl,--no-whole-archive")
    assert run("cc", "-shared", *whole, "-fopenmp", "-lm", "-o", shared.name).returncode == 0
    lib = ctypes.CDLL(shared.name)
lib.opmint_op_at.restype = c_void_p
lib.opmint_describe_op.restype = POINTER(Info)
lib.opmint_op_arg.restype = lib.opmint_op_output.restype = POINTER(Param)
lib.opmint_tensor_view.restype = View
lib.opmint_last_error.restype = c_char_p
DTYPE_NUMBERS = {name: lib.opmint_find_dtype(name.encode()) for name in ELEMENT_TYPES}
context = c_void_p()
assert lib.opmint_context_create(None, byref(context)) == 0


@dataclass
class Array:
    shape: tuple
    values: list
    dtype: str = "float64"


def as_arg(param, value, keep_alive):
    if value is None:
        return Arg()
    if param.type == TENSOR:
        data = (ELEMENT_TYPES[value.dtype] * len(value.values))(*value.values)
        shape = (c_int64 * len(value.shape))(*value.shape)
        keep_alive.append(data)
        view = lib.opmint_tensor_view(data, DTYPE_NUMBERS[value.dtype], len(shape), shape)
        return Arg(TENSOR, Value(tensor=ctypes.pointer(view)))
    if param.type == INTS:
        keep_alive.append((c_int64 * len(value))(*value))
        return Arg(INTS, Value(ints=Ints(keep_alive[-1], len(value))))
    if param.type == SCALAR:
        return Arg(SCALAR, Value(scalar=Scalar(DTYPE_NUMBERS["float64"], (value, 0))))
    member = {BOOL: "boolean", INT: "integer", FLOAT: "real", DTYPE: "dtype"}[param.type]
    return Arg(
        param.type, Value(**{member: DTYPE_NUMBERS[value] if param.type == DTYPE else value})
    )


class Op:
    def __init__(self, handle):
        self.handle = c_void_p(handle)
        self.info = info = lib.opmint_describe_op(self.handle).contents
        self.name = info.name.decode()
        self.formula = info.formula and info.formula.decode()
        self.args = [lib.opmint_op_arg(self.handle, i).contents for i in range(info.arg_count)]
        self.outputs = [
            lib.opmint_op_output(self.handle, i).contents for i in range(info.output_count)
        ]
        self.forward = info.forward and Op(info.forward)
        self.root = self.forward.root if self.forward else self

    def __call__(self, *values):
        keep_alive = []
        args = [
            as_arg(param, value, keep_alive)
            for param, value in zip(self.args, values, strict=False)
        ]
        views = [View() for _ in self.outputs]
        outputs = (POINTER(View) * len(views))(*map(ctypes.pointer, views))
        status = lib.opmint_call(
            context,
            self.handle,
            (Arg * len(args))(*args),
            c_size_t(len(args)),
            outputs,
            c_size_t(len(views)),
        )
        assert status == 0, lib.opmint_last_error()
        results = []
        for view in views:
            dtype = next(name for name, number in DTYPE_NUMBERS.items() if number == view.dtype)
            shape = tuple(view.shape[: view.rank])
            results.append(
                Array(
                    shape,
                    ctypes.cast(view.data, POINTER(ELEMENT_TYPES[dtype]))[: math.prod(shape)],
                    dtype,
                )
            )
            lib.opmint_tensor_free(context, byref(view))
        return results


def all_ops():
    ops = []
    while handle := lib.opmint_op_at(None, c_size_t(len(ops))):
        ops.append(Op(handle))
    return {op.name: op for op in ops}


OPS = all_ops()
