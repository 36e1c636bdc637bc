"""The keys that say what an op's tensors are, and what its gradient ops inherit of them."""

import pytest
from conftest import ROOT, run
from formula_ops import compile_own, entry

from codegen.__main__ import main
from codegen.lower.composite import lower_all
from codegen.model.ops import Kind, Rows

AXIS = "Tensor x, int axis=-1"
TWO = "Tensor x, Tensor y"


def ops_of(text):
    checked, messages = compile_own(text)
    assert messages == []
    assert lower_all(checked).keys() == checked.formulas.keys()
    return checked.registry.ops


def per_row(op):
    return [param.name for param in (*op.args, *op.outputs) if param.per_row]


def backward(args, output="x_grad", more="", forward=AXIS):
    return (
        f"  backward : f_grad\n- backward_op : f_grad\n  forward : f ({forward}) -> Tensor(out)\n"
        f"  args : ({args})\n  output : Tensor({output})\n  dtypes : [floats]\n{more}"
    )


@pytest.mark.parametrize(
    ("formula", "args", "keys", "rows"),
    [
        ("x * x", "Tensor x", "", None),
        ("unused = sum(x)\nout = x", "Tensor x", "", None),
        ("sum(x)", "Tensor x", "", Rows()),
        ("x * index", "Tensor x", "", Rows()),
        ("x / count", "Tensor x", "", Rows()),
        ("softmax(x)", "Tensor x", "", Rows()),
        ("x * y", TWO, "per_row : y", Rows()),
        ("sum(x)", "Tensor x, bool keepdims=true", "", Rows(keepdim=1)),
        ("sum(x)", AXIS, "over : axis", Rows(1)),
        ("sum(x)", AXIS, "over : axis..", Rows(1, True)),
        ("sum(x)", AXIS, "over : 'axis ..'", Rows(1, True)),
        ("sum(x)", "Tensor x, bool keepdim, int[] dims", "over : dims", Rows(2, False, 1)),
    ],
)
def test_what_the_row_is(formula, args, keys, rows):
    assert ops_of(entry(formula, args, more=f"  {keys}\n"))["f"].rows == rows


def test_gradients_inherit_the_row_the_kinds_and_what_is_per_row():
    text = entry(
        "total = sum(x if keep and index != skip else 0) * weight\nout = x / total",
        "Tensor x, Tensor keep, Tensor skip, Tensor weight, int axis=0, bool keepdim=false",
        output="Tensor(out), Tensor(total)",
        more="  over : axis\n  per_row : skip, weight\n  output_kinds : {total : computed}\n"
        "  input_kinds : {keep : bool, skip : Integer, weight : computed}\n  derive : 2\n",
    )
    forward, first, second = (ops_of(text)[name] for name in ("f", "f_grad", "f_double_grad"))
    assert per_row(forward) == ["skip", "weight", "total"]
    assert per_row(first) == ["skip", "weight", "total_grad", "weight_grad"]
    assert [output.name for output in first.outputs] == ["x_grad", "weight_grad"]
    assert first.rows == Rows(6, False, 7)
    assert second.rows == Rows(8, False, 9)
    computed = [p.name for p in (*second.args, *second.outputs) if p.kind is Kind.COMPUTED]
    assert computed == [
        "weight",
        "grad_total",
        "grad_weight_grad",
        "weight_grad",
        "grad_total_grad",
    ]
    assert per_row(second) == ["skip", *computed]
    assert [arg.kind for arg in second.args[:3]] == [Kind.VALUE, Kind.BOOL, Kind.INTEGER]


def test_the_kernel_is_chosen_by_an_input_of_the_ops_own_dtype():
    keys = "  input_kinds : {k : integer, c : computed, mask : value}\n"
    assert (
        ops_of(entry("k * c * mask", "Tensor k, Tensor c, Tensor mask", more=keys))["f"].dtype_arg
        == 2
    )


def test_an_op_that_only_adds_and_compares_may_have_integer_dtypes():
    assert len(ops_of(entry("x - max(x) + sum(x * x)", dtypes="ints"))["f"].dtypes) == 5


def test_a_row_formula_is_derived_to_the_fifth_order():
    ops = ops_of(entry("sum(x * x * exp(x))", more="  derive : 5\n"))
    assert ops["f_quadruple_grad"].backward == "f_quintuple_grad"
    assert len(ops["f_quintuple_grad"].outputs) == 8


def test_a_gradient_that_is_written_out_gets_its_forwards_row():
    gradient = backward(
        "Tensor x, Tensor out_grad, int axis", more="  formula : out_grad / count\n"
    )
    op = ops_of(entry("mean(x)", AXIS, more="  over : axis\n" + gradient))["f_grad"]
    assert (op.rows, per_row(op), op.args[0].shape_only) == (Rows(2), ["out_grad"], True)


def test_an_axis_that_nothing_names_is_warned_of_with_the_cure():
    _, (warning,) = compile_own(entry("sum(x)", AXIS))
    assert warning.endswith("the row is the last axis, unless you add `over : axis`")


HANDWRITTEN = (
    "- op : f\n  args : (Tensor x, int axis)\n  output : Tensor(out)\n  dtypes : [floats]\n"
    "  infer_meta : {func : UnchangedInferMeta, param : [x]}\n  kernel : {func : assign}\n"
)
OF_THE_SECOND = backward(f"{TWO}, Tensor out_grad", "y_grad", "  formula : out_grad * x  #!\n", TWO)


# The error is on the line that has `#!`.
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (entry("sum(x)", AXIS, more="  over : axes #!"), "unknown integer attribute 'axes'"),
        (entry("sum(x)", AXIS, more="  over : x #!"), "the choices are axis"),
        (entry("sum(x)", more="  over : -1 #!"), "add `int axis=-1`, and name that"),
        (entry("sum(x)", AXIS, more="  over : [axis] #!"), "over must be text"),
        (entry("sum(x)", "Tensor x, int[] a", more="  over : a.. #!"), "but a is a list"),
        (entry("x", AXIS, more="  over : axis #!"), "`over` has no effect"),
        (HANDWRITTEN + "  over : axis #!", "`over` is for an op that has a formula"),
        (HANDWRITTEN + "  per_row : x #!", "`per_row` is for an op that has a formula"),
        (entry("x * y", TWO, more="  per_row : out #!"), "unknown input 'out'"),
        (entry("x * y", TWO, more="  per_row : x, y #!"), "a required input that is not per row"),
        (entry("x * y", TWO, more="  optional : x\n  per_row : y #!"), "a required input that is"),
        (entry("x * y", TWO, more="  input_kinds : y #!"), "must be a mapping"),
        (entry("x * y", TWO, more="  input_kinds : {z : bool} #!"), "unknown input 'z'"),
        (entry("x * y", TWO, more="  input_kinds : {y : int64} #!"), "did you mean 'integer'"),
        (entry("x * y", TWO, more="  input_kinds : {y : value_or_bool} #!"), "either a value or a"),
        (entry("x", more="  output_kinds : {x : computed} #!"), "unknown output 'x'"),
        (entry("x", more="  output_kinds : {out : integer} #!"), "the choices are computed, value"),
        (entry("x > 0", more="  output_kinds : {out : computed} #!"), "out is a bool"),
        (
            entry("x", more="  input_kinds : {x : integer}").replace("x)", "x) #!", 1),
            "no required tensor to choose a kernel by",
        ),
        (
            entry("softmax(x)", AXIS, more="  over : axis\n")
            + backward("Tensor x, Tensor out_grad) #! ("),
            "f_grad needs `int64_t axis=-1` of f, to know what a row is",
        ),
        (entry("x * y", TWO, more="  per_row : y\n") + OF_THE_SECOND, "take their sum()"),
        (
            entry("x * y", TWO, more="  input_kinds : {y : integer}\n")
            + backward(f"{TWO}, Tensor out_grad", "y_grad", forward=TWO).replace(
                "_op : f_grad", "_op : f_grad #!"
            ),
            "cannot be differentiated by its integer input",
        ),
    ],
    ids=range(22),
)
def test_a_bad_key_gives_its_line_and_cause(text, cause):
    line = text.partition("#!")[0].count("\n") + 1
    (error,) = compile_own(text)[1]
    assert error.startswith(f"{line}: error: ")
    assert cause in error


LOOP = """
static inline void KERNEL(shift)(int64_t count, const T *x, const int64_t *by,
                                 const opmint_bool *keep, T *out) {
  for (int64_t i = 0; i < count; i++) out[i] = keep[i] ? x[i] : x[i] + (T)by[i];
}
"""
SHIFT = """
- op : shift
  args : (Tensor x, Tensor by, Tensor keep)
  output : Tensor(out)
  input_kinds : {by : integer, keep : bool}
  infer_meta : {func : ElementwiseInferMeta}
  kernel : {func : shift}
  dtypes : [float32]
"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("", "", None),
        ("by : integer, ", "", "expected `static inline void KERNEL(shift)(int64_t count, const T"),
        ("integer", "computed", "a handwritten loop cannot have by in the computed dtype"),
        ("integer", "value_or_bool", "a loop needs by to be either a value or a bool"),
        ("{func : shift}", "{func : shift, data_type : by}", "by is not of the op's own dtype"),
    ],
)
def test_a_handwritten_loop_takes_each_input_as_its_kind_says(tmp_path, capsys, old, new, cause):
    (tmp_path / "cpu").mkdir()
    (tmp_path / "cpu/shift.h").write_text(LOOP)
    (tmp_path / "ops.yaml").write_text(SHIFT.replace(old, new))
    out = tmp_path / "out"
    status = main(
        ["extend", "--name=m", f"--impl={tmp_path}", f"--out={out}", f"{tmp_path}/ops.yaml"]
    )
    assert status == bool(cause)
    if cause:
        assert cause in capsys.readouterr().err
        return
    built_in = (
        ROOT / each for each in ("include", "src", "src/generated", "src/generated/include")
    )
    flags = [f"-I{folder}" for folder in (out, out / "include", tmp_path, *built_in)]
    done = run("cc", "-std=c11", "-Werror", "-fsyntax-only", *flags, *out.glob("cpu/*shift.c"))
    assert done.returncode == 0, done.stderr
