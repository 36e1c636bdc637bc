"""What is wrong with the input, and where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Fault(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: error: {cause}")
        self.place = place
        self.cause = cause


class Faults:
    """Collects faults, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[str, Fault] = {}

    def __bool__(self) -> bool:
        return bool(self._found)

    def __iter__(self) -> Iterator[Fault]:
        return iter(sorted(self._found.values(), key=lambda fault: fault.place))

    def add(self, place: Place, cause: str) -> None:
        fault = Fault(place, cause)
        self._found[str(fault)] = fault

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Notes a fault raised in the block, and carries on after it."""
        try:
            yield
        except Fault as fault:
            self._found[str(fault)] = fault


def quoted(text: str) -> str:
    return repr(text if len(text) <= 80 else text[:77] + "...")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The cause for a name that is not among `known`, with the nearest one that is."""
    names = sorted(known)
    nearest = get_close_matches(name[:80].lower(), names, n=1, cutoff=0.5)
    if nearest:
        return f"unknown {what} {quoted(name)}; did you mean '{nearest[0]}'?"
    choices = f"; the choices are {', '.join(names)}" if 0 < len(names) <= 25 else ""
    return f"unknown {what} {quoted(name)}{choices}"
