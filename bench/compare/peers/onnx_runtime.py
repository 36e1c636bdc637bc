"""ONNX Runtime: a session for each case, whose inputs and outputs are bound to the buffers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from ..timing.peer_call import Kind, PeerCall
from ..workload.operands import Array, Operands, is_narrow_float
from . import decompositions

OPSET, IR_VERSION = 21, 10
LOG_FATAL_ONLY = 4
SPIN_MICROSECONDS = (
    3000  # from one call to the next, but not far into the next library's time slice
)

_NODES = {
    **{op: op.title() for op in ("abs", "add", "cos", "equal", "exp", "less", "log", "relu")},
    **{op: op.title() for op in ("sigmoid", "sin", "sqrt", "tanh", "where")},
    "assign": "Identity",
    "divide": "Div",
    "greater_equal": "GreaterOrEqual",
    "greater_than": "Greater",
    "isinf": "IsInf",
    "isnan": "IsNaN",
    "less_equal": "LessOrEqual",
    "less_than": "Less",
    "logical_and": "And",
    "logical_not": "Not",
    "logical_or": "Or",
    "maximum": "Max",
    "minimum": "Min",
    "multiply": "Mul",
    "subtract": "Sub",
}
_REDUCTIONS = {"all": "ReduceMin", "any": "ReduceMax", "sum": "ReduceSum"}


def _element_type(dtype: np.dtype[Any]) -> int:
    return int(helper.np_dtype_to_tensor_dtype(dtype))


class _Graph:
    """With `widen`, narrow floats are cast to float32 and back, as the CPU provider often needs."""

    def __init__(self, operands: Operands, *, widen: bool) -> None:
        self.operands, self.widen = operands, widen
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.bound: dict[str, Array] = {}
        self.values: dict[str, str] = {}

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, list(inputs), [name], **attributes))
        return name

    def constant(self, value: Any, dtype: Any = np.int64) -> str:
        name = f"c{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(value, dtype), name))
        return name

    def is_widened(self, array: Array) -> bool:
        return self.widen and is_narrow_float(array.dtype)

    def __getitem__(self, name: str) -> str:
        if name in decompositions.CONSTANTS:
            out = self.operands.result
            return self.constant(
                decompositions.CONSTANTS[name], "f4" if self.is_widened(out) else out.dtype
            )
        if name not in self.values:
            self.values[name] = self._input(name, self.operands.inputs[name])
        return self.values[name]

    def _input(self, name: str, array: Array) -> str:
        self.bound[name] = array
        if not array.flags.c_contiguous:  # ONNX has no strides, but can transpose
            order = np.argsort([-step for step in array.strides], kind="stable")
            self.bound[name] = array.transpose(order)
            name = self.node("Transpose", name, perm=np.argsort(order).tolist())
        return self.node("Cast", name, to=TensorProto.FLOAT) if self.is_widened(array) else name

    def output(self, name: str, value: str) -> Any:
        array = self.operands.outputs[name]
        if self.is_widened(array):
            value = self.node("Cast", value, to=_element_type(array.dtype))
        return helper.make_tensor_value_info(value, _element_type(array.dtype), array.shape)


def _add_nodes(graph: _Graph, operands: Operands) -> list[str]:
    """Gives the values of the outputs, or nothing for an op that ONNX lacks."""
    op, out = operands.case.op, operands.result
    if decompositions.steps(op):
        for step in decompositions.steps(op):
            inputs = [graph[name] for name in step.operands]
            graph.values[step.target] = graph.node(_NODES[step.function], *inputs)
        return [graph[name] for name in operands.outputs]
    if op in _NODES:
        return [graph.node(_NODES[op], *(graph[name] for name in sorted(operands.inputs)))]
    if op in _REDUCTIONS:
        x, keep = graph["x"], int(operands.attrs["keepdim"])
        if operands.inputs["x"].dtype != out.dtype:
            x = graph.node("Cast", x, to=_element_type(out.dtype))
        return [graph.node(_REDUCTIONS[op], x, graph.constant(operands.axes), keepdims=keep)]
    if op in ("expand_grad", "expand_as_grad"):
        axes, keep = (
            graph.constant(operands.axes),
            int(out.ndim == operands.inputs["out_grad"].ndim),
        )
        total = graph.node(
            "ReduceSum", graph["out_grad"], axes, keepdims=keep, noop_with_empty_axes=1
        )
        return [total if keep else graph.node("Reshape", total, graph.constant(out.shape))]
    if op in ("expand", "expand_as"):
        return [graph.node("Expand", graph["x"], graph.constant(out.shape))]
    if op == "cast":
        return [graph.node("Cast", graph["x"], to=_element_type(out.dtype))]
    if op == "not_equal":
        return [graph.node("Not", graph.node("Equal", graph["x"], graph["y"]))]
    if op == "silu":
        return [graph.node("Mul", graph["x"], graph.node("Sigmoid", graph["x"]))]
    return []


def _bound_session(operands: Operands, threads: int, *, widen: bool) -> dict[str, Any] | None:
    graph = _Graph(operands, widen=widen)
    values = _add_nodes(graph, operands)
    if not values or not all(array.flags.c_contiguous for array in graph.bound.values()):
        return None
    outputs = [graph.output(*pair) for pair in zip(operands.outputs, values, strict=True)]
    inputs = [
        helper.make_tensor_value_info(name, _element_type(array.dtype), array.shape)
        for name, array in graph.bound.items()
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, operands.case.op, inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", OPSET)],
        ir_version=IR_VERSION,
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, LOG_FATAL_ONLY
    options.add_session_config_entry("session.intra_op.spin_duration_us", str(SPIN_MICROSECONDS))
    try:
        session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"], enable_fallback=False
        )
    except Exception:  # its errors have no common base; each means that it lacks the kernel
        return None
    binding = session.io_binding()
    for name, array in graph.bound.items():
        binding.bind_input(name, *_placement(array))
    for info, array in zip(outputs, operands.outputs.values(), strict=True):
        binding.bind_output(info.name, *_placement(array))
    return {"session": session, "binding": binding}


def _placement(array: Array) -> tuple[Any, ...]:
    return "cpu", 0, _element_type(array.dtype), array.shape, array.ctypes.data


def peer_calls(operands: Operands, threads: int) -> Iterator[PeerCall]:
    names = _bound_session(operands, threads, widen=False)
    names = names or _bound_session(operands, threads, widen=True)
    if names:
        statement = "session.run_with_iobinding(binding)"
        yield PeerCall("ONNX Runtime", Kind.GRAPH, statement, names | operands.outputs, np.asarray)
