"""A Python function for any op of the registry."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import Any

from ._errors import checked_name
from ._extension import core
from ._names import BUILT_IN_OPS, function_name, python_name
from ._registry import Op, describe, dtypes

# A function is pickled as an attribute of the package, which is how a program knows it.
_PICKLED_OWNER = (importlib.import_module, (__package__,))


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


def make_function(op: Op) -> Callable[..., Any]:
    name = function_name(op.name)
    keywords = [python_name(arg.name, ("out",)) for arg in op.args]
    doc = _docstring(op, name, keywords)
    return core.make_function(op.name, name, (*keywords, "out"), doc, _PICKLED_OWNER)


# These keep their ops, whatever a plug-in names its own.
BUILT_IN = {name: make_function(describe(name)) for name in sorted(BUILT_IN_OPS)}
_by_name = dict(BUILT_IN)


def forget_taken_names() -> None:
    """After a plug-in is loaded. An override gets the old function's calls, so that one stays."""
    for name in [name for name in _by_name.copy() if not core.is_built_in(name)]:
        op = describe(name)
        if not (op.overrides and op.name == name):
            _by_name.pop(name, None)


def call(op: str, /, *args: Any, **keywords: Any) -> Any:
    """Calls an op by its name or legacy name; a plug-in's ops too."""
    function = _by_name.get(checked_name("call", "op", op))
    if not function:
        function = _by_name[op] = make_function(describe(op))
    return function(*args, **keywords)
