"""opmint ops."""

import json

import pytest
from conftest import ROOT, opmint, run


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("ops expand_v2", 0, "expand(Tensor x, IntArray shape={})"),
        ("ops", 0, "where_grad"),
        ("ops layer_norm", 0, "over         begin_norm_axis..\n  mean         computed, per row"),
        ("ops cross_entropy", 0, "label        integer, per row"),
        ("ops softmax_grad --json", 0, '"over": "axis"'),
        ("ops tanh_grad --json", 0, '"name": "tanh_grad"'),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


def test_ops_as_json_agrees_with_the_generator():
    listed = {op["name"]: op["dtypes"]["cpu"] for op in json.loads(opmint("ops", "--json").stdout)}
    checked = run(
        ROOT / ".venv/bin/python",
        "-m",
        "codegen",
        "check",
        "--json",
        "ops.yaml",
        "backward.yaml",
        cwd=ROOT,
    )
    assert listed == {entry["name"]: entry["dtypes"] for entry in json.loads(checked.stdout)}
