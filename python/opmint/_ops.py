"""One function for each built-in op. The generator writes their stubs, in _ops.pyi."""

from ._functions import BUILT_IN as _BUILT_IN

globals().update({each.__name__: each for each in _BUILT_IN.values()})
