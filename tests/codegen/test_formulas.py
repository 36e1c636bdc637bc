"""The formula compiler: what it refuses, and what it makes of the rest."""

import pytest
from conftest import ROOT, YAML

from codegen.check.checker import check
from codegen.model.diagnostics import Diagnostics
from codegen.read.impls import ImplIndex
from codegen.read.load import load


def entry(formula, args="Tensor x", dtypes="floats", more=""):
    block = formula.replace("\n", "\n    ")
    head = f"- op : f\n  args : ({args})\n  output : Tensor(out)\n"
    return f"{head}  formula : |\n    {block}\n  dtypes : [{dtypes}]\n{more}"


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


def compile_with(project, text):
    project.append("ops.yaml", text)
    diagnostics = Diagnostics()
    checked = check(
        load([project.folder / name for name in YAML], diagnostics),
        ImplIndex(ROOT),
        diagnostics,
        complete=True,
    )
    return checked, [str(diagnostic) for diagnostic in diagnostics]


def calls(lowered):
    steps = lowered.composite.steps
    return [
        (s.op, *(steps[o].constant for o in s.operands if steps[o].constant)) for s in steps if s.op
    ]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("3 - 2 * x", [("scale", "-2", "3")]),
        ("-x", [("scale", "-1", "-0.0")]),
        ("x / 4 - 0", [("scale", "0.25", "-0.0")]),
        ("x / 3", [("divide", "3")]),
        ("x * 0", [("scale", "0", "-0.0")]),
        ("x - x", [("subtract",)]),
        ("exp(x) * x + x * exp(x)", [("exp",), ("multiply",), ("add",)]),
        ("x ** 4", [("multiply",), ("multiply",)]),
    ],
)
def test_a_composite_folds_only_what_is_exact_and_computes_nothing_twice(
    project, formula, expected
):
    checked, diagnostics = compile_with(project, entry(formula))
    assert (diagnostics, calls(checked.formulas["f"])) == ([], expected)


def test_derive_names_its_arguments_as_paddle_does(project):
    checked, diagnostics = compile_with(project, entry("x * x", more="  derive : 3\n"))
    assert not diagnostics
    assert [checked.registry.ops[f"f{suffix}_grad"].signature for suffix in ("", "_double")] == [
        "f_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)",
        "f_double_grad(Tensor x, Tensor grad_out, Tensor grad_x_grad)"
        " -> Tensor(x_grad), Tensor(grad_out_grad)",
    ]
    assert [arg.optional for arg in checked.registry.ops["f_triple_grad"].args] == [0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("formula", "cause"), [("exp(x)", None), ("sin(x)", "without the data of its x")]
)
def test_a_gradient_works_from_the_output_only_where_that_is_enough(project, formula, cause):
    backward = "- backward_op : f_grad\n  forward : f (Tensor x) -> Tensor(out)\n"
    backward += (
        "  args : (Tensor out, Tensor out_grad)\n  output : Tensor(x_grad)\n  dtypes : [floats]\n"
    )
    checked, diagnostics = compile_with(
        project, entry(formula, more="  backward : f_grad\n" + backward)
    )
    if cause:
        assert cause in diagnostics[0]
    else:
        assert (diagnostics, calls(checked.formulas["f_grad"])) == ([], [("multiply",)])


@pytest.mark.parametrize(("formula", "kept"), [("x / -x", "div"), ("abs(-x)", "abs")])
def test_negation_stays_inside_a_division_or_abs_where_integers_wrap(project, formula, kept):
    checked, _ = compile_with(project, entry(formula, dtypes="uint8"))
    (root,) = checked.formulas["f"].formula.outputs
    assert (root.op, root.operands[-1].op) == (kept, "neg")


@pytest.mark.parametrize(
    ("formula", "wraps_in"),
    [("x < 200", ["int8"]), ("maximum(x, -1)", ["uint8"]), ("x * 300 - 1", []), ("x / 127", [])],
)
def test_a_constant_that_an_integer_dtype_cannot_hold_gets_a_warning(project, formula, wraps_in):
    _, warnings = compile_with(project, entry(formula, dtypes="ints"))
    assert [warning.partition("which wraps in ")[2] for warning in warnings] == wraps_in


@pytest.mark.parametrize(
    ("formula", "spelled"),
    [("x * inf * 0", "SPLAT(NAN)"), ("x * 4000000000 * 4000000000", "SPLAT(1.6e+19)")],
)
def test_a_constant_that_differentiation_makes_is_valid_c(project, formula, spelled):
    checked, _ = compile_with(project, entry(formula, more="  derive : 1\n"))
    assert spelled in "".join(checked.formulas["f_grad"].cpu.statements)


def test_a_quotients_gradient_does_not_subtract_denominators_that_may_overflow(project):
    checked, _ = compile_with(project, entry("x / (1 + x * x)", more="  derive : 1\n"))
    nodes = checked.formulas["f_grad"].formula.nodes
    (difference,) = (node for node in nodes if node.op == "sub")
    assert difference.operands[0].equals(1)  # 1 - b' a / b, where b - b' a would be inf - inf


def test_two_derived_ops_cannot_share_a_name(project):
    second = entry("x", more="  derive : 1\n").replace("op : f", "op : f_double")
    _, diagnostics = compile_with(project, entry("x * x", more="  derive : 2\n") + second)
    assert "repeated op name 'f_double_grad'" in diagnostics[0]


def test_a_python_keyword_is_named_when_a_formula_uses_it(project):
    _, diagnostics = compile_with(project, entry("x * lambda", "Tensor x, float lambda"))
    assert "'lambda' is a keyword here" in diagnostics[0]


def test_a_composite_does_not_call_a_namesake_of_a_primitive_that_takes_other_inputs(project):
    project.edit("ops.yaml", "Tensor y)", "float y)", after="- op : logical_or")
    checked, _ = compile_with(project, entry("x > 0 or x < -1"))
    assert checked.formulas["f"].composite is None


@pytest.mark.parametrize(("other", "has_one"), [("mask", False), ("x < 0", True)])
def test_a_composite_never_passes_on_the_bytes_of_a_mask(project, other, has_one):
    text = entry(f"where(mask, x > 1, {other})", args="Tensor mask, Tensor x")
    checked, _ = compile_with(project, text)
    assert (checked.formulas["f"].composite is not None) == has_one


@pytest.mark.parametrize(
    ("power", "value"), [("10**-40", 1e-40), ("(-2)**3", -8), ("4**0.5", 2), ("10**30", 1e30)]
)
def test_a_power_of_constants_is_folded(project, power, value):
    checked, _ = compile_with(project, entry(f"x < {power}"))
    (output,) = checked.formulas["f"].formula.outputs
    assert output.operands[1].equals(value)


def test_a_power_that_wraps_is_warned_of(project):
    _, diagnostics = compile_with(project, entry("x < 2**8", dtypes="uint8"))
    assert "warning" in diagnostics[0]


@pytest.mark.parametrize("power", ["(-8)**0.5", "1e300**2", "0**-1"])
def test_a_power_with_no_finite_value_is_left_to_the_loop(project, power):
    assert compile_with(project, entry(f"x * {power}"))[1] == []


@pytest.mark.parametrize(("formula", "has_one"), [("erf(x)", True), ("tanh(1.2 * x)", False)])
def test_a_composite_calls_an_op_for_a_function_only_if_it_is_that(project, formula, has_one):
    namesake = entry(formula).replace("op : f", "op : erf")
    checked, _ = compile_with(project, entry("erf(x) * x") + namesake)
    assert (checked.formulas["f"].composite is not None) == has_one


def test_an_op_may_have_the_name_of_a_python_type(project):
    project.append("ops.yaml", entry("x").replace("op : f", "op : complex"))
    assert project.generate() == 0
    assert "value: _builtins.complex" in (project.out / "python/_ops.pyi").read_text()
