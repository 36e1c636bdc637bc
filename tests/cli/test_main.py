"""What all commands share: options, usage errors and the environment."""

import pytest
from conftest import opmint


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("", 2, "usage: opmint COMMAND"),
        ("ops --time", 2, "usage: opmint ops"),
        ("frobnicate", 2, "unknown command"),
        ("--version", 0, "opmint 0."),
        ("--help", 0, "replay FILE"),
    ],
)
def test_answers_and_exit_codes(words, status, said):
    result = opmint(*words.split())
    assert result.returncode == status
    assert said in result.stdout + result.stderr


@pytest.mark.parametrize(
    "name", ["OPMINT_ISA", "OPMINT_NUM_THREADS", "OPMINT_FALLBACK", "OPMINT_TRACE"]
)
def test_a_bad_environment_variable_is_refused(name):
    result = opmint("replay", "/dev/null", **{name: "/no/such"})
    assert result.returncode == 2
    assert "/no/such" in result.stderr
