"""opmint's ops on PyTorch's tensors, with autograd.

Each op of the registry is a function here, and a custom op in `torch.ops.opmint`.
"""

import builtins as _builtins
import typing as _typing

from . import _functions
from ._functions import wrap as wrap
from ._trace import Trace as Trace, trace as trace

# From here on, an op may stand in the place of one of Python's builtins.
_functions.export_to(_builtins.globals())

if _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> _typing.Callable[..., _typing.Any]: ...
