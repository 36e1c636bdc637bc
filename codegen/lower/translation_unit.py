"""What one run generates: the library's registry, or a table of out-of-tree ops."""

from __future__ import annotations

from dataclasses import dataclass

from ..check.checker import CheckedRegistry
from .selection import Selection


@dataclass(frozen=True)
class TranslationUnit:
    checked: CheckedRegistry
    selection: Selection
    prefix: str = "opmint"
    overrides: frozenset[str] = frozenset()

    @property
    def is_library(self) -> bool:
        return self.checked.built_in is None

    def callee(self, name: str) -> str:
        """The symbol of the op that a composite names."""
        built_in = self.checked.built_in
        return f"{'opmint' if built_in and name in built_in.ops else self.prefix}__{name}"

    def invoked(self, name: str) -> str:
        """The symbol of the op that an invoke names."""
        return f"{self.prefix}__{name}" if name in self.checked.own_targets else self.callee(name)
