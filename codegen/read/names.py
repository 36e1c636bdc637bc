"""Which names from the YAML can stand in C, C++ and OpenCL."""

from __future__ import annotations

import keyword
import re
from collections.abc import Container

from ..model.diagnostics import SourceError, SourceLocation, quoted

MAX_LENGTH = 64

# Keywords, lower-case macros of the usual headers, and the names that generated code gives its own
# parameters.
_RESERVED_WORDS = """
    alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class
    co_await co_return co_yield compl complex concept const const_cast consteval constexpr constinit
    context continue decltype default delete do double dynamic_cast else enum errno explicit export
    extern false float for friend goto i386 if imaginary inline int job linux long mutable namespace
    new noexcept noreturn not not_eq nullptr offsetof operator or or_eq private protected public
    register reinterpret_cast requires restrict return short signed sizeof static static_assert
    static_cast stderr stdin stdout struct switch template this thread_local throw true try typedef
    typeid typename typeof union unix unsigned using virtual void volatile while xor xor_eq
"""
_RESERVED = frozenset([*_RESERVED_WORDS.split(), "math_errhandling"])
_RESERVED_FORMS = re.compile(r"opmint_.*|(u?int\w*|size|w?char\d*)_t")
# What follows `opmint_` in the symbols that only generated files declare.
_GENERATED = re.compile(
    r"(kernels|composite)__.*|xpu_.*_cl|(sums|converters)_(baseline|avx\d+)|scalar_converters"
)


def word(location: SourceLocation, what: str, name: str) -> str:
    """A name that only ever follows a prefix, as an op's does."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or len(name) > MAX_LENGTH:
        raise SourceError(
            location,
            f"{what} {quoted(name)} must be up to {MAX_LENGTH} lower-case letters, digits and "
            "underscores, starting with a letter",
        )
    return name


def is_generated(op_name: str) -> bool:
    """Whether the op's typed function could have the name of a generated table."""
    return _GENERATED.fullmatch(op_name) is not None


def in_python(name: str, *reserved: str) -> str:
    """A keyword, or a name that is `reserved`, gets a trailing underscore."""
    return f"{name}_" if keyword.iskeyword(name) or name in reserved else name


def check_for_python(
    location: SourceLocation, name: str, others: Container[str], *reserved: str
) -> None:
    if in_python(name, *reserved) != name and f"{name}_" in others:
        raise SourceError(location, f"'{name}' and '{name}_' would have the same name in Python")


def identifier(location: SourceLocation, what: str, name: str) -> str:
    """A name that stands alone, as an argument's does."""
    word(location, what, name)
    if name in _RESERVED or _RESERVED_FORMS.fullmatch(name):
        raise SourceError(location, f"{what} '{name}' is reserved in C or C++; choose another")
    return name
