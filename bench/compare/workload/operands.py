"""The buffers of a case, which every library reads and writes."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import ml_dtypes  # noqa: F401  (gives NumPy the names of bfloat16 and the float8 types)
import numpy as np
import opmint

from .cases import BenchError, Case, TensorSpec

Array = np.ndarray[Any, Any]

ALIGNMENT = 64
RANDOM_PERIOD = 1_000_003  # a prime, and longer than a branch predictor's memory


def allocate(shape: tuple[int, ...] | list[int], dtype: np.dtype[Any] | str) -> Array:
    """Aligned to a cache line and already written, so that nobody pays for its page faults."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.ones(size + ALIGNMENT, np.uint8)
    start = -raw.ctypes.data % ALIGNMENT
    return raw[start : start + size].view(dtype).reshape(shape)


def is_float(dtype: np.dtype[Any] | str) -> bool:
    return "float" in np.dtype(dtype).name


def is_narrow_float(dtype: np.dtype[Any]) -> bool:
    return is_float(dtype) and dtype.itemsize < 4


@cache
def _random_pool(dtype: np.dtype[Any]) -> Array:
    random = np.random.default_rng(0)
    if dtype.kind == "b":
        return random.random(RANDOM_PERIOD) < 0.5
    if dtype.kind in "iu":  # never 0, since the peers refuse to divide by it
        signs = random.choice([-1 if dtype.kind == "i" else 1, 1], RANDOM_PERIOD)
        return np.asarray(signs * random.integers(1, 21, RANDOM_PERIOD), dtype)
    values = random.normal(0, 2, RANDOM_PERIOD)
    values[::16] = values[::16].round()  # so that there are ties and zeros
    return np.asarray(values + 1j * values[::-1] if dtype.kind == "c" else values, dtype)


def _repeat(values: Array, flat: Array, first: int) -> None:
    done = 0
    while done < flat.size:
        part = values[first : first + flat.size - done]
        flat[done : done + part.size] = part
        done, first = done + part.size, 0


def _given_values(data: list[Any], dtype: np.dtype[Any]) -> Array:
    if dtype.kind == "b":
        return np.array(data, np.uint8).astype(bool)
    if dtype.kind in "iu":
        return np.array(data, dtype)
    return np.array([complex(*v) if isinstance(v, list) else float(v) for v in data]).astype(dtype)


def _input(spec: TensorSpec, seed: int) -> Array:
    dtype = np.dtype(spec.dtype.strip().lower())
    if spec.strides is None or 0 in spec.shape:
        array = allocate(spec.shape, dtype)
        storage = array.reshape(-1)
    else:
        extents = [(size - 1) * step for size, step in zip(spec.shape, spec.strides, strict=True)]
        storage = allocate([1 + sum(map(abs, extents))], dtype)
        first = -sum(step for step in extents if step < 0)
        strides = [step * dtype.itemsize for step in spec.strides]
        array = np.ndarray(spec.shape, dtype, storage, first * dtype.itemsize, strides)
    _repeat(_random_pool(dtype), storage, seed * 100_000 % RANDOM_PERIOD)
    if spec.data:
        array[...] = np.resize(_given_values(spec.data, dtype), spec.shape)
    elif spec.fill == "true":
        array[...] = True
    elif spec.fill == "causal":
        rows, columns = [1, 1, *spec.shape][-2:]
        array[...] = np.tri(rows, columns, dtype=bool).reshape(spec.shape[-2:])
    return array


def keyword(name: str) -> str:
    """The name that opmint's Python functions give an argument."""
    return "out_" if name == "out" else name


@dataclass(frozen=True)
class Operands:
    case: Case
    inputs: dict[str, Array]
    outputs: dict[str, Array]

    @classmethod
    def of(cls, case: Case) -> Operands:
        if case.op not in opmint.ops():
            raise BenchError(f"there is no op named {case.op!r}")
        try:
            inputs = {name: _input(s, seed) for seed, (name, s) in enumerate(case.inputs.items())}
            _make_consistent(case, inputs)
            arguments = {keyword(name): value for name, value in (inputs | case.attrs).items()}
            results = getattr(opmint, case.op)(**arguments)
        except (opmint.Error, TypeError, ValueError, OverflowError, MemoryError) as error:
            raise BenchError(str(error)) from error
        names = [output.name for output in opmint.describe(case.op).outputs]
        arrays = [result.numpy() for result in (results if len(names) > 1 else [results])]
        outputs = {n: allocate(a.shape, a.dtype) for n, a in zip(names, arrays, strict=True)}
        if case.group == "rows":  # a model asks for the first result, and for what its inputs need
            wanted = [f"{name}_grad" for name in inputs] if "_grad" in case.op else []
            outputs = {n: a for n, a in outputs.items() if n in (names[0], *wanted)}
        return cls(case, inputs, outputs)

    @property
    def arrays(self) -> dict[str, Array]:
        return self.inputs | self.outputs

    @property
    def result(self) -> Array:
        return next(iter(self.outputs.values()))

    @property
    def bytes_moved(self) -> int:
        """A broadcast input counts once, and one that gives only its shape not at all."""
        unread = {arg.name for arg in opmint.describe(self.case.op).args if arg.shape_only}
        return sum(
            array[tuple(slice(None if step else 1) for step in array.strides)].nbytes
            for name, array in self.arrays.items()
            if name not in unread
        )

    @property
    def may_trap(self) -> bool:
        """Dividing the least integer by -1 ends the process in some peers."""
        if self.case.op != "divide" or self.result.dtype.kind != "i":
            return False
        return bool((self.inputs["x"] == np.iinfo(self.result.dtype).min).any())

    @property
    def axes(self) -> tuple[int, ...]:
        """The axes that a reduction removes, or that a gradient is summed over."""
        if self.case.op in ("expand_grad", "expand_as_grad"):
            whole, small = self.inputs["out_grad"].shape, self.result.shape
            padded = (1,) * (len(whole) - len(small)) + small
            return tuple(axis for axis, size in enumerate(whole) if size != padded[axis])
        rank = self.inputs["x"].ndim if "x" in self.inputs else 0
        given = self.case.attrs.get("axis")
        if not given or not rank or self.case.attrs.get("reduce_all"):
            return tuple(range(rank))
        return tuple(sorted(int(axis) % rank for axis in np.atleast_1d(given)))

    @property
    def attrs(self) -> dict[str, Any]:
        """The attributes as the peers take them, with opmint's defaults filled in."""
        defaults = {"keepdim": False, "scale": 1, "bias": 0, "bias_after_scale": True}
        return defaults | self.case.attrs | {"axes": self.axes, "shape": self.result.shape}


def _make_consistent(case: Case, inputs: dict[str, Array]) -> None:
    """A gradient's `out` must be something that its forward op could have given."""
    op = case.op
    if op in ("softmax_grad", "log_softmax_grad"):
        getattr(opmint, op.removesuffix("_grad"))(inputs["out"], **case.attrs, out=inputs["out"])
    elif op.startswith("silu_") and inputs["out"].shape == inputs["x"].shape:
        opmint.call("silu", inputs["x"], out=inputs["out"])
    elif op.startswith("tanh_"):
        opmint.call("tanh", inputs["out"], out=inputs["out"])


def gradient_case(case: Case) -> Case | None:
    """The call that takes the gradient of a case's first output."""
    if case.op not in opmint.ops() or not (op := opmint.describe(case.op)).backward or op.forward:
        return None
    result = Operands.of(case).result
    like_result = TensorSpec(result.dtype.name, list(result.shape))
    first = op.outputs[0].name
    known = case.inputs | {first: like_result, f"{first}_grad": like_result}
    args = (arg.name for arg in opmint.describe(op.backward).args)
    return replace(
        case, op=op.backward, inputs={name: known[name] for name in args if name in known}
    )
