"""A Python function for any op of the registry."""

from __future__ import annotations

import keyword
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from . import _core
from ._errors import text
from ._registry import Op, describe, dtypes


def _python_name(name: str, *taken: str) -> str:
    return sys.intern(f"{name}_" if keyword.iskeyword(name) or name in taken else name)


def _docstring(op: Op, name: str, keywords: list[str]) -> str:
    params = []
    follows_default = False
    for arg, word in zip(op.args, keywords, strict=True):
        follows_default |= arg.optional
        params.append(f"{word}={arg.default!r}" if follows_default else word)
    outputs = ", ".join(output.name for output in op.outputs)
    return (
        f"{name}({', '.join([*params, '*', 'out=None'])})\n--\n\n{op.doc}\n\n"
        f"Returns: {outputs}\nCPU dtypes: {', '.join(dtypes(op.name))}"
    )


@cache
def function(op_name: str) -> Callable[..., Any]:
    op = describe(op_name)
    name = _python_name(op.name)
    keywords = [_python_name(arg.name, "out") for arg in op.args]
    return _core.make_function(op.name, name, (*keywords, "out"), _docstring(op, name, keywords))


def call(op: str, /, *args: Any, **keywords: Any) -> Any:
    """Calls an op by its name or legacy name; a plug-in's ops too."""
    return function(text("call", "op", op))(*args, **keywords)
