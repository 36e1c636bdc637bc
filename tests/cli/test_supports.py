"""opmint supports."""

import pytest
from conftest import opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("supports where bfloat16", 0, "yes"),
        ("supports reduce_all BOOL xpu:kl2", 0, "yes"),
        ("supports less_than complex64", 1, "no"),
        ("supports wher int8", 2, "did you mean 'where'"),
        ("supports where flot32", 2, "did you mean 'float32'"),
        ("supports where int8 xpu:k", 2, "unknown device"),
        ("supports where int8 --json", 0, "true"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr
