"""The example that the manual tells people to copy, at the lengths that they will use."""

import pytest
from conftest import BUILD, run

PROGRAM = BUILD / "bin/attention_mask"


# bfloat16 counts exactly to 256, and float16 to 2048.
@pytest.mark.parametrize(
    ("device", "tokens"), [("cpu", 1), ("cpu", 300), ("cpu", 2053), ("xpu:kl2", 300)]
)
def test_no_query_sees_a_later_key(device, tokens):
    result = run(PROGRAM, device, str(tokens))
    assert result.returncode == 0
    rows = [line.split()[:-3] for line in result.stdout.splitlines() if "all masked: no" in line]
    size = min(tokens, 5)
    assert rows == [["0"] * (row + 1) + ["-inf"] * (size - row - 1) for row in range(size)]
    assert ("no less_than kernel for bfloat16" in result.stdout) == (device == "xpu:kl2")


@pytest.mark.parametrize("tokens", ["0", "-3", "12x", "", "4000000000"])
def test_a_bad_length_is_refused(tokens):
    result = run(PROGRAM, "cpu", tokens)
    assert (result.returncode, result.stdout) == (2, "")
    assert "number of tokens" in result.stderr
