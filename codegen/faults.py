"""What is wrong with the input, and where."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches

MAX_ERRORS = 1000
_MOST_TO_SUGGEST_FROM = 1000  # each suggestion compares the name with all of them


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Fault(Exception):
    def __init__(self, place: Place, cause: str, severity: str = "error") -> None:
        super().__init__(f"{place}: {severity}: {cause}")
        self.place = place
        self.cause = cause


class TooManyErrors(Exception):
    pass


class Faults:
    """Collects errors and warnings, so that one run reports them all. True if there is an error."""

    def __init__(self) -> None:
        self._errors: dict[tuple[Place, str], Fault] = {}
        self._warnings: dict[tuple[Place, str], Fault] = {}

    def __bool__(self) -> bool:
        return bool(self._errors)

    def __iter__(self) -> Iterator[Fault]:
        found = [*self._errors.values(), *self._warnings.values()]
        return iter(sorted(found, key=lambda fault: fault.place))

    def add(self, place: Place, cause: str) -> None:
        if len(self._errors) == MAX_ERRORS:
            raise TooManyErrors(f"stopped after {MAX_ERRORS} errors")
        self._errors[place, cause] = Fault(place, cause)

    def warn(self, place: Place, cause: str) -> None:
        self._warnings[place, cause] = Fault(place, cause, "warning")

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Notes a fault raised in the block, and carries on after it."""
        try:
            yield
        except Fault as fault:
            self.add(fault.place, fault.cause)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else text[:77] + "...")


def unsupported(place: Place, feature: str) -> Fault:
    """For what Paddle's dialect has, and the generator has not."""
    return Fault(place, f"opmint cannot generate {feature}")


def unknown(what: str, name: str, known: Collection[str]) -> str:
    """The cause for a name that is not among `known`, with the nearest one that is."""
    names = sorted(known) if len(known) <= _MOST_TO_SUGGEST_FROM else []
    nearest = get_close_matches(name[:80].lower(), names, n=1, cutoff=0.5)
    if nearest:
        return f"unknown {what} {quoted(name)}; did you mean {quoted(nearest[0])}?"
    choices = f"; the choices are {', '.join(names)}" if 0 < len(names) <= 25 else ""
    return f"unknown {what} {quoted(name)}{choices}"
