"""The support matrix of docs/ops.md."""

from __future__ import annotations

from ..model.dtypes import DTYPES, GROUPS, Dtype
from ..model.ops import Registry


def abbreviate(dtypes: tuple[Dtype, ...]) -> str:
    """The dtypes, with a group's name for each group that is whole."""
    rest = {dtype.name for dtype in dtypes}
    words = []
    for group, members in sorted(GROUPS.items(), key=lambda item: -len(item[1])):
        if rest.issuperset(members):
            rest.difference_update(members)
            words.append(f"**{group}**")
    return " ".join(words + [name for name in DTYPES if name in rest]) or "-"


def matrix(registry: Registry) -> dict[str, list[str]]:
    """For each op, a cell for the CPU and one for each generation."""
    lists = [registry.listed(generation) for generation in registry.generations]
    targets = {name: registry.resolve(op) for name, op in registry.ops.items()}
    return {
        name: [abbreviate(target.dtypes), *(abbreviate(one.get(target.name, ())) for one in lists)]
        for name, target in targets.items()
    }
