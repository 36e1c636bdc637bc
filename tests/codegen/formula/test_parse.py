"""What the text of a formula means, and the formulas that are refused."""

import pytest
from formula_ops import compile_own, compile_with, entry

from codegen.formula.node import Level

ARGS = "Tensor x, Tensor y, Tensor w, Tensor k, Tensor r, Tensor mask, float a, int n"
KEYS = "  optional : w\n  per_row : r\n  input_kinds : {k : integer}\n"
CALLEES = (
    entry("x * default(w, 2)", "Tensor x, Tensor w", more="  optional : w\n", name="scaled")
    + entry("x if flip else -x", "Tensor x, bool flip=true", name="flipped")
    + entry("scaled(silu(x), x)", name="twice")
)


def errors(text):
    return [message for message in compile_own(text)[1] if ": error: " in message]


def spelled(node):
    operands = [spelled(operand) for operand in node.operands]
    operands = sorted(operands) if node.op.commutative else operands
    return f"{node.op.name}{node.value or ''}({', '.join(operands)})"


def graph_of(formula, more=""):
    checked, messages = compile_own(entry(formula, ARGS, more=KEYS) + CALLEES + more)
    assert "f" in checked.formulas, messages
    return checked.formulas["f"].plain


@pytest.mark.parametrize(
    ("formula", "same"),
    [
        ("x if mask else y", "where(mask, x, y)"),
        ("x if x > 0 else y if mask else 1", "where(0 < x, x, where(mask, y, 1))"),
        ("mean(x)", "sum(x) / count"),
        ("pow(x, 3)", "x * x * x"),
        ("pow(x, y)", "x ** y"),
        ("x * pow(2, 3)", "x * 8"),
        ("detach(x) * y", "x * y"),
        ("x if true else y", "x if True else y"),
        ("x * -nan", "x * nan"),
        # Calls of other ops.
        ("swiglu(x, y)", "x * sigmoid(x) * y"),
        ("leaky_relu(x)", "leaky_relu(negative_slope=0.01, x=x)"),
        ("rsqrt(mean(x))", "1 / sqrt(mean(x))"),
        ("softmax(x + y)", "e = exp(x + y - max(x + y))\nout = e * (1 / sum(e))"),
        ("scaled(x, w)", "x * default(w, 2)"),
        ("flipped(x)", "x if True else -x"),
        ("flipped(x, False)", "x if false else -x"),
        ("twice(y)", "scaled(y * sigmoid(y), y)"),
        # A line may reuse any name of the language, and a call still means the function.
        ("mean = mean(x)\nout = mean(x - mean)", "mean(x - mean(x))"),
        ("index = index + 1\nout = x * index", "x * (index + 1)"),
        ("count = a\nout = mean(x) * count", "mean(x) * a"),
        ("silu = x + 1\nout = silu(silu)", "silu(x + 1)"),
    ],
)
def test_two_spellings_give_one_graph(formula, same):
    assert spelled(*graph_of(formula).outputs) == spelled(*graph_of(same).outputs)


@pytest.mark.parametrize("name", ["index", "count", "sum", "max", "default", "nan", "true", "silu"])
def test_an_argument_may_reuse_a_name_of_the_language(name):
    checked, messages = compile_own(entry(f"x * {name}", f"Tensor x, Tensor {name}"))
    if name in ("default", "true"):
        assert "reserved" in messages[0]  # by C or C++
    else:
        assert spelled(*checked.formulas["f"].plain.outputs) == "mul(input(), input1())"
        assert (messages, checked.registry.ops["f"].rows) == ([], None)


@pytest.mark.parametrize(
    ("formula", "level"),
    [
        ("a * count", Level.UNIFORM),
        ("sum(x) + r * a", Level.ROW),
        ("r if max(x) > 0 else count", Level.ROW),
        ("min(index)", Level.ROW),
        ("x - min(x)", Level.ELEMENT),
        ("r if mask else 0", Level.ELEMENT),
        ("index", Level.ELEMENT),
    ],
)
def test_a_value_changes_as_often_as_its_operands_unless_it_is_a_reduction(formula, level):
    assert graph_of(formula).outputs[0].level is level


@pytest.mark.parametrize(
    ("comparison", "is_exact"),
    [
        ("index == k", True),
        ("-index < 2 * k - n + count", True),
        ("k != 9007199254740993", True),
        ("k >= -(n + 1)", True),
        ("index < a", False),
        ("index < 2.5", False),
        ("index < count / 2", False),
        ("k == x", False),
    ],
)
def test_whole_numbers_compare_exactly_until_they_meet_a_float(comparison, is_exact):
    (root,) = graph_of(comparison).outputs
    assert [operand.is_index for operand in root.operands] == [is_exact] * 2


def test_an_own_op_is_called_before_a_built_in_one_but_never_by_a_built_in_one():
    own = entry("x + 1", name="silu")
    assert spelled(*graph_of("silu(x)", own).outputs) == "add(constant1(), input())"
    assert graph_of("swiglu(x, y)", own).transcendental_count == 1


def test_a_primitive_is_called_before_an_op_of_its_name():
    assert spelled(*graph_of("exp(x)", entry("x + 1", name="exp")).outputs) == "exp(input())"


def test_a_called_op_keeps_the_negation_that_yaml_took_for_a_tag():
    callee = entry("isnan(x)", name="known").replace("|\n    ", "! ")
    assert spelled(*graph_of("known(x)", callee).outputs) == "not(isnan(input()))"


def test_a_call_cannot_give_an_axis_that_would_be_ignored(project):
    _, (message,) = compile_with(project, entry("softmax_grad(x, x, axis=0)"))
    assert "softmax_grad takes only out, out_grad here" in message


# The error is at the `@`.
@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("x + @z", "unknown name 'z'"),
        ("b = x  # é\nout = @tahn(b)", "did you mean 'tanh'"),
        ("é = x\nout = é + @sofmax(x)", "did you mean 'softmax'"),
        ("(x +\n   @z)", "unknown name 'z'"),
        ("x @+", "invalid syntax"),
        ("(@x > 0) * x", "is a bool, not a number"),
        ("where(@x, 1, 0)", "is a number, not a bool"),
        ("x if @y else 0", "is a number, not a bool"),
        ("mask if x > 0 else @0", "is a number, not a bool"),
        ("x * @True", "is a bool, not a number"),
        ("@minimum(x)", "takes 2 arguments, not 1"),
        ("@pow(x, y=2)", "takes no argument by name"),
        ("@__import__('os').system('true')", "not part of the formula language"),
        ("@import os", "not of the form `name = expression`"),
        ("@x = 1\nout = x", "'x' is defined already"),
        ("-" * 101 + "@" + "-" * 50 + "x", "nested more than 100"),
        # Rows.
        ("x / @sum(x, 1)", "takes 1 argument, not 2; it reduces along the row"),
        ("x - @mean(x, axis=0)", "which the key `over` names"),
        ("@max(x, 0)", "`maximum(a, b)` compares two values"),
        ("sum(@x > 0)", "use where(c, 1, 0)"),
        ("s = sum(x)\nout = max(@s * a)", "'s * a' has one value for each row"),
        ("mean(@r)", "has one value for each row, so there is nothing to reduce"),
        ("x * sum(@count)", "has only one value"),
        ("sum(x) / @count(x)", "'count' is a value, not a function"),
        ("default(w, @x)", "a default must be a constant or an attribute"),
        ("default(@x, 1)", "'x' is never absent"),
        ("default(@exp(w), 2)", "'exp(w)' is never absent"),
        # Calls of other ops.
        ("1 + @f(x)", "the formula of f would call itself"),
        ("@cast(x)", "the op cast has no formula"),
        ("@gelu_grad(x, y)", "the op gelu_grad has no formula"),
        ("@layer_norm(x)", "has several outputs"),
        ("@clip(x, 0)", "clip needs its argument 'max'"),
        ("@scaled(x)", "a formula cannot leave out an optional input"),
        ("silu(x, @y)", "silu takes only x here"),
        ("softmax(x, @0)", "it works on this op's row"),
        ("softmax(x, @axis=0)", "it works on this op's row"),
        ("logsumexp(x, @keepdim=True)", "logsumexp takes only x here"),
        ("silu(x, @x=y)", "is given 'x' twice"),
        ("silu(@**x)", "silu takes only x here"),
        ("clip(x, @mn=0, max=1)", "did you mean 'min'"),
        ("flipped(x, @1)", "is a number, not a bool"),
        ("cross_entropy(x, @k)", "label of cross_entropy must be per row"),
        ("1 + @softmax(r)", "in softmax: 'x' has one value for each row"),
    ],
)
def test_a_bad_formula_gives_its_line_column_and_cause(formula, cause):
    marked = entry(formula, ARGS, more=KEYS)
    *above, start = marked.partition("@")[0].split("\n")
    (error,) = errors(marked.replace("@", "") + CALLEES)
    assert error.startswith(f"{len(above) + 1}:{len(start) + 1}: error: formula: ")
    assert cause in error


@pytest.mark.parametrize(
    "written",
    [
        "x + @z",
        '"x + @z"',
        "'x +   @z'",
        "   x + @z  # z",
        "x +\n     @z",
        ">-\n    x +\n    @z",
        "|  # x + z\n\n    b = x\n\n    out = b + @z",
        '"b = x\\nout = b + @z"',
        "&anchor x + @z",
        "!!str x + @z",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_column_is_that_of_the_file_however_yaml_writes_the_text(written, newline):
    marked = entry("x").replace("|\n    x", written)
    *above, start = marked.partition("@")[0].split("\n")
    (error,) = errors(marked.replace("@", "").replace("\n", newline))
    assert error.startswith(f"{len(above) + 1}:{len(start) + 1}: error: formula: unknown name 'z'")


def test_ops_that_call_each_other_are_each_refused_at_their_call():
    assert errors(entry("g(x)") + entry("2 * f(x)", name="g")) == [
        "5:5: error: formula: in g: the formula of f would call itself",
        "11:9: error: formula: in f: the formula of g would call itself",
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (entry("a = x"), 5, "nothing defines the output 'out'"),
        (entry("x + " * 3000 + "x"), 5, "longer than"),
        (entry("exp(x)", dtypes="int32"), 6, "cannot take int32"),
        (entry("x ** x", dtypes="int32"), 6, "cannot take int32"),
        (entry("mean(x)", dtypes="int32"), 6, "cannot take int32"),
        (entry("sum(x)", dtypes="bool"), 6, "cannot take bool"),
        (entry("x > 0", more="  derive : 1\n"), 7, "cannot be differentiated"),
        (entry("x", more="  derive : 6\n"), 7, "derive must be 1 to 5"),
        (entry("x * y", "Tensor x, Tensor y", more="  derive : 5\n"), 7, "past the limit of 32"),
        (
            entry(
                " * ".join(f"tanh(x * y + {n})" for n in range(90)),
                "Tensor x, Tensor y",
                more="  derive : 4\n",
            ),
            7,
            "size limit",
        ),
    ],
    ids=range(10),
)
def test_a_fault_of_the_whole_formula_gives_its_line_and_cause(text, line, cause):
    found = errors(text)
    assert any(error.startswith(f"{line}: error: ") and cause in error for error in found), found


def test_the_command_prints_the_file_too_and_writes_nothing(project, capsys):
    line = project.append("ops.yaml", entry("sum(sum(x))")) + 4
    assert project.generate() == 1
    assert capsys.readouterr().err.startswith(f"{project.folder}/ops.yaml:{line}:9: error: ")
    assert not project.out.exists()


def test_a_tower_of_powers_is_left_to_the_loop():
    assert graph_of("x * 9 ** 9 ** 9 ** 9").transcendental_count == 2


def test_a_python_keyword_is_named_when_a_formula_uses_it():
    (error,) = errors(entry("x * lambda", "Tensor x, float lambda"))
    assert "'lambda' is a keyword here" in error
