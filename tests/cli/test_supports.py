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


@pytest.mark.parametrize(
    ("op", "dtype", "guess", "choices"),
    [
        *((op, "int8", None, "`opmint ops`") for op in ("xsqrt", "ceil", "cosx", "selx", "log7")),
        *(("where", dtype, None, "float16, ") for dtype in ("half", "int4", "float128", "qint8")),
        ("flooz", "int8", "floor", "`opmint ops`"),
        ("wehre", "int8", "where", "`opmint ops`"),
        ("where", "Flaot32", "float32", "float16, "),
    ],
)
def test_only_a_slip_gets_a_guess_and_the_choices_stay(op, dtype, guess, choices):
    said = opmint("supports", op, dtype).stderr
    assert f"did you mean '{guess}'" in said if guess else "did you mean" not in said
    assert choices in said
