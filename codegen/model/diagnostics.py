"""Errors and warnings about the input, with their source locations."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .hints import meanings

MAX_ERRORS = 1000
MAX_CHOICES = 48  # that a message lists


@dataclass(frozen=True, order=True)
class SourceLocation:
    file: str
    line: int
    column: int = 0  # from 1, where it is known

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + f":{self.column}" * bool(self.column)


@dataclass(frozen=True)
class Diagnostic:
    location: SourceLocation
    severity: str  # error or warning
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.severity}: {self.message}"


class SourceError(Exception):
    """Abandons the work on one part of the input; `Diagnostics.recover` reports it."""

    def __init__(self, location: SourceLocation, message: str) -> None:
        super().__init__(f"{location}: {message}")
        self.location = location
        self.message = message


class TooManyErrors(Exception):
    pass


class Diagnostics:
    """Collects errors and warnings, so that one run reports them all."""

    def __init__(self) -> None:
        self._errors: dict[tuple[SourceLocation, str], Diagnostic] = {}
        self._warnings: dict[tuple[SourceLocation, str], Diagnostic] = {}

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    def __iter__(self) -> Iterator[Diagnostic]:
        found = [*self._errors.values(), *self._warnings.values()]
        return iter(sorted(found, key=lambda diagnostic: diagnostic.location))

    def error(self, location: SourceLocation, message: str) -> None:
        if len(self._errors) == MAX_ERRORS:
            raise TooManyErrors(f"stopped after {MAX_ERRORS} errors")
        self._errors[location, message] = Diagnostic(location, "error", message)

    def warning(self, location: SourceLocation, message: str) -> None:
        self._warnings[location, message] = Diagnostic(location, "warning", message)

    @contextmanager
    def recover(self) -> Iterator[None]:
        """Reports an error raised in the block, and carries on after it."""
        try:
            yield
        except SourceError as error:
            self.error(error.location, error.message)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else text[:77] + "...")


def unsupported(location: SourceLocation, feature: str) -> SourceError:
    """For what Paddle's dialect has, and the generator has not."""
    return SourceError(location, f"opmint cannot generate {feature}")


def unknown(what: str, name: str, known: Collection[str], guesses_from: Iterable[str] = ()) -> str:
    """The message for a name that is not among `known`: what it may mean, and the choices.
    `guesses_from` are valid too, but too many to list."""
    message = f"unknown {what} {quoted(name)}"
    if guesses := meanings(name, {*known, *guesses_from}):
        message += f"; did you mean {' or '.join(map(quoted, guesses))}?"
    if 0 < len(known) <= MAX_CHOICES:
        message += f"{' The' if guesses else '; the'} choices are {', '.join(sorted(known))}"
    return message
