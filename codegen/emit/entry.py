"""The YAML entry that a call of opmint.define() stands for."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence

import yaml

from ..formula.parse import implied_signature


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def complete(
    keys: Mapping[str, object], inputs: Sequence[str] | None, attributes: Mapping[str, str]
) -> dict[str, object]:
    """Adds what `keys` leaves to the formula. `attributes` has the declaration of each."""
    free, output = implied_signature(str(keys["formula"]))
    if inputs is None:
        inputs = [name for name in free if name not in attributes] or ["x"]
    params = [*(f"Tensor {name}" for name in inputs), *attributes.values()]
    return {
        "op": keys["op"],
        "args": f"({', '.join(params)})",
        "output": f"Tensor({output})",
        **keys,
    }


def text(entry: Mapping[str, object]) -> str:
    return yaml.dump(
        [dict(entry)],
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=sys.maxsize,
    )
