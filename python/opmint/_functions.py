"""A Python function for any op of the registry."""

from __future__ import annotations

import importlib
import keyword
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from ._errors import checked_name
from ._extension import core
from ._registry import Op, describe, dtypes

# A function is pickled as an attribute of the package, which is how a program knows it.
_PICKLED_OWNER = (importlib.import_module, (__package__,))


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
    doc = _docstring(op, name, keywords)
    return core.make_function(op.name, name, (*keywords, "out"), doc, _PICKLED_OWNER)


def call(op: str, /, *args: Any, **keywords: Any) -> Any:
    """Calls an op by its name or legacy name; a plug-in's ops too."""
    return function(checked_name("call", "op", op))(*args, **keywords)
