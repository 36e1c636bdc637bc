"""What is wrong with the input, and where."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

MAX_ERRORS = 1000
_MOST_TO_SUGGEST_FROM = 1000  # each suggestion compares the name with all of them


@dataclass(frozen=True, order=True)
class SourceLocation:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class SourceError(Exception):
    def __init__(self, location: SourceLocation, message: str, severity: str = "error") -> None:
        super().__init__(f"{location}: {severity}: {message}")
        self.location = location
        self.message = message


class TooManyErrors(Exception):
    pass


class Diagnostics:
    """Collects errors and warnings, so that one run reports them all."""

    def __init__(self) -> None:
        self._errors: dict[tuple[SourceLocation, str], SourceError] = {}
        self._warnings: dict[tuple[SourceLocation, str], SourceError] = {}

    @property
    def has_errors(self) -> bool:
        return bool(self._errors)

    def __iter__(self) -> Iterator[SourceError]:
        found = [*self._errors.values(), *self._warnings.values()]
        return iter(sorted(found, key=lambda error: error.location))

    def error(self, location: SourceLocation, message: str) -> None:
        if len(self._errors) == MAX_ERRORS:
            raise TooManyErrors(f"stopped after {MAX_ERRORS} errors")
        self._errors[location, message] = SourceError(location, message)

    def warning(self, location: SourceLocation, message: str) -> None:
        self._warnings[location, message] = SourceError(location, message, "warning")

    @contextmanager
    def recover(self) -> Iterator[None]:
        """Notes a fault raised in the block, and carries on after it."""
        try:
            yield
        except SourceError as error:
            self.error(error.location, error.message)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else text[:77] + "...")


def unsupported(location: SourceLocation, feature: str) -> SourceError:
    """For what Paddle's dialect has, and the generator has not."""
    return SourceError(location, f"opmint cannot generate {feature}")


def unknown(what: str, name: str, known: Collection[str]) -> str:
    """The cause for a name that is not among `known`, with the nearest one that is."""
    names = sorted(known) if len(known) <= _MOST_TO_SUGGEST_FROM else []
    nearest = get_close_matches(name[:80].lower(), names, n=1, cutoff=0.5)
    if nearest:
        return f"unknown {what} {quoted(name)}; did you mean {quoted(nearest[0])}?"
    choices = f"; the choices are {', '.join(names)}" if 0 < len(names) <= 25 else ""
    return f"unknown {what} {quoted(name)}{choices}"
