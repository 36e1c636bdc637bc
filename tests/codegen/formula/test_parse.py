"""Formulas that are refused."""

import pytest
from formula_ops import compile_with, entry


@pytest.mark.parametrize(
    ("text", "offset", "cause"),
    [
        (entry("x + z"), 4, "unknown name 'z'"),
        (entry("a = x\nout = tahn(a)"), 5, "did you mean 'tanh'"),
        (entry("x +"), 4, "invalid syntax"),
        (entry("(x > 0) * x"), 4, "is a bool, not a number"),
        (entry("where(x, 1, 0)"), 4, "is a number, not a bool"),
        (entry("minimum(x)"), 4, "takes 2 arguments"),
        (entry("x ** x"), 4, "exponent must be a constant"),
        (entry("9 ** 9 ** 9 ** 9"), 4, "exponent must be a constant"),
        (entry("__import__('os').system('true')"), 4, "not part of the formula language"),
        (entry("import os"), 4, "not of the form `name = expression`"),
        (entry("x = 1\nout = x"), 4, "'x' is defined already"),
        (entry("a = x"), 4, "nothing defines the output 'out'"),
        (entry("x + " * 3000 + "x"), 4, "longer than"),
        (entry("-" * 150 + "x"), 4, "nested more than 100"),
        (entry("exp(x)", dtypes="int32"), 5, "cannot take int32"),
        (entry("x > 0", more="  derive : 1\n"), 6, "cannot be differentiated"),
        (entry("x", more="  derive : 5\n"), 6, "derive must be 1 to 4"),
        (
            entry(
                " * ".join(f"tanh(x * y + {n})" for n in range(90)),
                "Tensor x, Tensor y",
                more="  derive : 4\n",
            ),
            6,
            "size limit",
        ),
    ],
    ids=range(18),
)
def test_a_bad_formula_gives_file_line_and_cause(project, capsys, text, offset, cause):
    line = project.append("ops.yaml", text) + offset
    assert project.generate() == 1
    errors = capsys.readouterr().err.splitlines()
    assert any(f"ops.yaml:{line}: error: " in error and cause in error for error in errors), errors


def test_a_python_keyword_is_named_when_a_formula_uses_it(project):
    _, messages = compile_with(project, entry("x * lambda", "Tensor x, float lambda"))
    assert "'lambda' is a keyword here" in messages[0]
