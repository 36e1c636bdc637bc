"""One way to make one call in a benchmark peer. opmint and the copy take the same form."""

from __future__ import annotations

import timeit
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from textwrap import dedent
from typing import Any

from ..workload.operands import Array


class Kind(str, Enum):
    OPMINT = "opmint"
    COPY = "copy"
    EAGER = "eager"  # one library call an operation, as a formula is written
    IN_PLACE = "in place"  # the same, with its temporaries allocated ahead and reused
    GRAPH = "graph"  # a runtime or compiler that sees the whole formula


@dataclass(frozen=True)
class PeerCall:
    """The call is source text, so that it is timed as a user would write it, in no wrapper.

    It either writes to the outputs in `names`, or binds their names to tensors of its own.
    """

    column: str
    kind: Kind
    statement: str
    names: dict[str, Any]
    to_array: Callable[[Any], Array] | None = None  # None where there is no result to check
    compiles: bool = False  # on its first call

    def run(self) -> dict[str, Any]:
        names = dict(self.names)
        exec(dedent(self.statement), names)
        return names

    def timer(self) -> timeit.Timer:
        locals_ = "\n".join(f"{name} = _names[{name!r}]" for name in self.names)
        return timeit.Timer(dedent(self.statement), locals_, globals={"_names": self.names})
