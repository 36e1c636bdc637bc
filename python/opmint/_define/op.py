"""What `define` gives: a loaded op, which can be called."""

from __future__ import annotations

import inspect
import threading
from functools import cached_property
from pathlib import Path
from typing import Any

from .._context import load_plugin
from .._errors import FileError, NoKernelError
from .._functions import make_function
from .._registry import describe
from .request import Request

_loading = threading.Lock()
_loaded: dict[str, DefinedOp] = {}


class DefinedOp:
    """Takes its inputs, its attributes and `out=`, as the function of a built-in op does."""

    name: str  # in the registry: the given name, and a hash of the definition
    yaml: str  # the entry that would define it in a project
    plugin: Path  # the shared object, which `opmint replay --plugin` takes

    def __init__(self, request: Request, name: str, yaml: str, plugin: Path, order: int) -> None:
        self.name, self.yaml, self.plugin = name, yaml, plugin
        self._request, self._order = request, order
        self._function = make_function(describe(name))
        self.__doc__ = self._function.__doc__

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(self._function)

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self._function(*args, **keywords)

    @cached_property
    def grad(self) -> DefinedOp:
        """The gradient op, which takes this op's inputs and then the incoming gradients."""
        if not (backward := describe(self.name).backward):
            raise NoKernelError(
                f"{self._request.name} has no gradient of order {self._order + 1}; "
                "raise `derive` in define(), which can be up to 5"
            )
        return DefinedOp(self._request, backward, self.yaml, self.plugin, self._order + 1)

    def __repr__(self) -> str:
        return f"<opmint.DefinedOp {describe(self.name).signature}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self._request, self._order)


def _fetch(request: Request, name: str) -> None:
    from .cache import entry_for

    if not (entry := entry_for(request)).is_whole:
        from .build import build

        build(request, entry)
    with _loading:
        if name in _loaded:
            return
        try:
            yaml = entry.yaml.read_text(encoding="utf-8")
            load_plugin(entry.library)
        except OSError as cause:
            advice = f"delete {entry.folder}, or set OPMINT_CACHE_DIR to another folder"
            raise FileError(f"define: {cause}; {advice}") from None
        _loaded[name] = DefinedOp(request, name, yaml, entry.library, 0)


def load(request: Request, order: int = 0) -> DefinedOp:
    # Imports come late: `import opmint` needs none of them, and a cached op not the builder's.
    from .cache import registered_name

    if (name := registered_name(request)) not in _loaded:
        _fetch(request, name)
    op = _loaded[name]
    for _ in range(order):
        op = op.grad
    return op
