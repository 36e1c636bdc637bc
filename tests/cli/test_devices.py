"""opmint devices."""

import pytest
from conftest import opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("devices --json", 0, "xpu:kl2"),
        ("devices", 0, "xpu:kl2:0"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr
