"""One function for each built-in op. The generator writes their stubs, in _ops.pyi."""

from ._functions import function as _function
from ._registry import ops as _ops

globals().update({each.__name__: each for each in map(_function, _ops())})
