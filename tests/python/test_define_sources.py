"""`define` generates what a project's build would generate of the same entry."""

import pytest

from codegen.__main__ import main
from codegen.emit import entry, plugin


@pytest.mark.slow
@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "formula", ["clip(mish(x), -1, 2) ** 1.5 * sign(y)", "rms_norm(softmax(x), y) * logsumexp(x)"]
)
def test_the_sources_are_those_of_out_of_tree_ops(formula, tmp_path):
    keys = {"op": "own", "formula": formula, "dtypes": ["floats"], "derive": 2}
    (ours := tmp_path / "ours").mkdir()
    made, _ = plugin.write(entry.complete(keys, None, {}), ours)
    theirs = tmp_path / "theirs"
    arguments = [
        "--name",
        "defined",
        "--impl",
        ours / "none",
        "--out",
        theirs,
        ours / "define.yaml",
    ]
    assert main(["extend", *map(str, arguments)]) == 0
    for path in [*made.sources, "cpu/formula_own.h"]:
        assert (ours / path).read_text() == (theirs / path).read_text(), path
