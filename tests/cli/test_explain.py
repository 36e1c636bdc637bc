"""opmint explain."""

import pytest
from conftest import opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("explain equal complex64 xpu:kl1", 0, "fallback: "),
        ("explain tanh_grad float16 --composite --json", 0, '"composite"'),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr
