"""opmint explain."""

import pytest
from conftest import opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("explain equal complex64 xpu:kl1", 0, "fallback: "),
        ("explain equal complex64 xpu:full", 0, "native: "),
        ("explain tanh int32 xpu:full", 0, "needs the dtype on the cpu first"),
        ("explain tanh_grad float16 --composite --json", 0, '"composite"'),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr
