"""Tensor kernels whose registry is generated from YAML.

There is one function for each op; `ops()` lists them. They take opmint's tensors, NumPy arrays,
DLPack producers and plain numbers, and never copy them.
"""

import builtins as _builtins
import typing as _typing

# From here on, an op may stand in the place of one of Python's builtins.
from ._ops import *  # noqa: F403

# isort: split
from ._context import (
    get_isa as get_isa,
    get_num_threads as get_num_threads,
    load_plugin as load_plugin,
    set_fallback as set_fallback,
    set_num_threads as set_num_threads,
    synchronize as synchronize,
)
from ._define import DefinedOp as DefinedOp, define as define
from ._errors import (
    ArgumentError as ArgumentError,
    ArgumentTypeError as ArgumentTypeError,
    CompilerError as CompilerError,
    DeviceError as DeviceError,
    Error as Error,
    ExportError as ExportError,
    FileError as FileError,
    FormulaError as FormulaError,
    IndexingError as IndexingError,
    NoKernelError as NoKernelError,
    OutOfMemoryError as OutOfMemoryError,
)
from ._extension import version as _version
from ._functions import call as call
from ._names import exported as _exported
from ._registry import (
    CallCounts as CallCounts,
    Explanation as Explanation,
    Op as Op,
    Param as Param,
    call_counts as call_counts,
    describe as describe,
    devices as devices,
    dtypes as dtypes,
    explain as explain,
    fallback_counts as fallback_counts,
    ops as ops,
    supports as supports,
)
from ._tensor import Tensor as Tensor, empty as empty, from_dlpack as from_dlpack
from ._tensor.views import (
    view_reshape as view_reshape,
    view_slice as view_slice,
    view_transpose as view_transpose,
)

__version__ = _version

if not _typing.TYPE_CHECKING:  # a type checker takes the ops from their stubs
    __all__ = _exported(_builtins.globals())
