"""The exceptions, each of which is also the built-in one that Python code would expect."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """The base of all that opmint raises."""


class ArgumentError(Error, ValueError):
    """A wrong shape, dtype, device, name or value."""


class ArgumentTypeError(Error, TypeError):
    """An argument is missing, unknown, or of the wrong Python type."""


class IndexingError(ArgumentError, IndexError):
    """A subscript is out of range, or of a kind that tensors do not take."""


class FormulaError(ArgumentError):
    """The formula that `define` was given, or the rest of the op's entry, has a mistake."""


class CompilerError(Error, RuntimeError):
    """The C compiler that `define` needs is missing, or failed."""


class NoKernelError(Error, NotImplementedError):
    """A valid call that nothing registered can run."""


class OutOfMemoryError(Error, MemoryError):
    """On the host or on a device."""


class DeviceError(Error, RuntimeError):
    """A backend is missing, or failed."""


class FileError(Error, OSError):
    """A plug-in cannot be loaded, or a trace or the cache of `define` written."""


class ExportError(Error, BufferError):
    """A tensor's memory cannot be shared in the way that was asked."""


class CopyNeededError(ExportError, ArgumentError):
    """NumPy's `copy=False` cannot be met, for which it expects a ValueError."""


def error_for_argument(cause: BaseException, function: str, argument: str) -> BaseException:
    """The error to raise for `cause`, which reading that argument gave."""
    message = f"{function}: {argument}: {cause}"
    if isinstance(cause, Error):
        return type(cause)(message)
    if isinstance(cause, MemoryError) or not isinstance(cause, Exception):
        return cause
    error = ArgumentTypeError(message) if isinstance(cause, TypeError) else ArgumentError(message)
    error.__cause__ = cause
    return error


@contextmanager
def reading_argument(function: str, argument: str) -> Iterator[None]:
    """Names the function and the argument in any error that the block raises."""
    try:
        yield
    except Exception as cause:
        error = error_for_argument(cause, function, argument)
        raise error from error.__cause__


def checked_name(function: str, argument: str, value: object) -> str:
    if not isinstance(value, str):
        kind = type(value).__name__
        raise ArgumentTypeError(f"{function}: {argument}: must be a string, not {kind}")
    if not value.isprintable():
        raise ArgumentError(f"{function}: {argument}: {value!r} is no name")
    return value
