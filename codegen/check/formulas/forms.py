"""The two forms of a formula that are lowered."""

from __future__ import annotations

from functools import cached_property

from ...formula.graph import Formula
from ...formula.guards import GuardedFormula, guarded
from ...formula.limits import with_limits
from ...model.ops import Op, Registry


class CheckedFormula:
    """Raises TooLarge unless both forms are within the limits on size."""

    def __init__(self, registry: Registry, op: Op, written: Formula) -> None:
        self._registry, self._op, self._written = registry, op, written
        self._written_forms = self._expand(written)

    def _expand(self, formula: Formula) -> tuple[Formula, GuardedFormula]:
        return formula.expanded(fused=False), guarded(self._op, formula.expanded(fused=True))

    @cached_property
    def _forms(self) -> tuple[Formula, GuardedFormula]:
        """Rewriting takes half of a check's time and finds no error, so it waits until needed."""
        rewritten = with_limits(self._registry, self._op, self._written)
        return self._written_forms if rewritten is self._written else self._expand(rewritten)

    @property
    def plain(self) -> Formula:
        """For a composite."""
        return self._forms[0]

    @property
    def fused(self) -> GuardedFormula:
        """For a loop."""
        return self._forms[1]
