"""What the ops and their arguments are called in Python."""

from __future__ import annotations

import builtins
import keyword
import sys
from collections.abc import Container, Iterable

from ._registry import describe, ops

# What the package has besides its ops and classes. The generator of the stubs has the same list.
_PACKAGE_WORDS = """
    call call_counts define describe devices dtypes empty explain fallback_counts from_dlpack
    get_isa get_num_threads load_plugin ops set_fallback set_num_threads supports synchronize
    view_reshape view_slice view_transpose
"""
PACKAGE_NAMES = frozenset(_PACKAGE_WORDS.split())
BUILT_IN_OPS = frozenset(ops())


def python_name(name: str, taken: Container[str]) -> str:
    return sys.intern(f"{name}_" if keyword.iskeyword(name) or name in taken else name)


def function_name(op: str) -> str:
    name = python_name(op, PACKAGE_NAMES)
    while name != op and name in BUILT_IN_OPS:
        name += "_"
    return name


def exported(names: Iterable[str]) -> list[str]:
    """For `__all__`. A newer op must not take `max`, say, from a program that imports `*`."""
    newer = {op for op in BUILT_IN_OPS if hasattr(builtins, op) and describe(op).since > 1}
    return sorted(name for name in names if not name.startswith("_") and name not in newer)
