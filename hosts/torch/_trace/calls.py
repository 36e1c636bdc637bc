"""A trace, and its lines in the format of a calls file."""

from __future__ import annotations

import json
import math
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from opmint import FileError

from .._operator import Operator


@dataclass(frozen=True)
class Trace:
    """Views, allocations and reads of a single number are in none of these: they need no kernel."""

    calls: list[dict[str, Any]] = field(repr=False)  # each distinct call, with its count
    covered: dict[str, int]  # how often each of PyTorch's ops was called and translated
    missing: dict[str, int]  # and how often opmint had nothing for it; the most frequent first

    def __str__(self) -> str:
        covered, missing = sum(self.covered.values()), sum(self.missing.values())
        heading = f"opmint has ops for {covered} of the model's {covered + missing} calls"
        rows = [f"{count:>8}  {name}" for name, count in self.missing.items()]
        return "\n".join([heading + ", and lacks these:" * bool(rows), *rows])


def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def _tensor(value: Any, *, with_strides: bool = False) -> Any:
    if isinstance(value, list | tuple):
        return [_tensor(each, with_strides=with_strides) for each in value]
    record = {"dtype": dtype_name(value.dtype), "shape": list(value.shape)}
    is_strided = with_strides and not value.is_contiguous()
    return record | {"strides": list(value.stride())} if is_strided else record


def _attribute(value: Any) -> Any:
    if isinstance(value, torch.dtype):
        return dtype_name(value)
    if isinstance(value, complex):
        return [_attribute(value.real), _attribute(value.imag)]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def line_of(op: Operator, args: Sequence[Any], outputs: Sequence[Any]) -> str:
    inputs, attrs = {}, {}
    for param, value in zip(op.info.args, args, strict=False):
        if value is not None and param in op.inputs:
            inputs[param.name] = _tensor(value, with_strides=not param.shape_only)
        elif value is not None:
            attrs[param.name] = _attribute(value)
    pairs = zip(op.info.outputs, outputs, strict=True)
    results = {param.name: _tensor(value) for param, value in pairs if value is not None}
    is_taken = op.is_built_in and "plugin" in op.overload.overloadpacket.overloads()
    line = {"op": op.info.name, "inputs": inputs, "attrs": attrs, "outputs": results}
    return json.dumps({key: v for key, v in {**line, "built_in": is_taken}.items() if v})


def write_calls(path: Path, trace: Trace, list_missing: bool) -> None:
    """An earlier file stays as it is until the new one is whole."""
    unknown = [{"op": name, "count": count} for name, count in trace.missing.items()]
    lines = [*trace.calls, *(unknown if list_missing else [])]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    try:
        target = path.resolve()
        if path.exists() and not path.is_file():  # a pipe, say, which cannot be replaced
            path.write_text(text)
            return
        with tempfile.TemporaryDirectory(prefix=".trace-", dir=target.parent) as folder:
            (draft := Path(folder) / target.name).write_text(text)
            draft.replace(target)
    except OSError as cause:
        raise FileError(f"trace: cannot write {path}: {cause.strerror}") from cause
