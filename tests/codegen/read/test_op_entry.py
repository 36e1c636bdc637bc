"""An entry that says something other than its author meant is not taken in silence."""

import pytest
from formula_ops import compile_with, entry


def plain(formula, args="Tensor x, Tensor mask"):
    return entry("@", args).replace("|\n    @", formula)


def steps(checked, name):
    nodes = checked.formulas[name].plain.nodes
    return [(n.op.name, n.value, [nodes.index(each) for each in n.operands]) for n in nodes]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("! isnan(x)", "not isnan(x)"),
        ("!isnan(x)", "not isnan(x)"),
        ("! mask or x > 0", "not mask or x > 0"),
        ("!mask and x > 0", "not mask and x > 0"),
        ("!expression x > 0", "x > 0"),
        ("! x + 1", "x + 1"),
        ("! 'x > 0'", "x > 0"),
    ],
)
def test_a_formula_that_begins_like_a_tag(project, written, meant):
    twin = plain(meant).replace("op : f", "op : g")
    checked, (message,) = compile_with(project, plain(written) + twin)
    assert "warning" in message and "for a tag" in message
    assert steps(checked, "f") == steps(checked, "g")


@pytest.mark.parametrize(
    ("kind", "written", "value", "warns"),
    [
        ("float", "1/3", 1 / 3, True),
        ("double", "-7/2 + 1.0", -2.5, True),
        ("Scalar", "1/4", 0.25, True),
        ("float", "1.0f/3", 1 / 3, False),
        ("Scalar", "(1 << 62)/2 + 1", 2**61 + 1, False),
        ("float", "(7/2) << 1", 6, False),
        ("int", "7/2", 3, False),
    ],
)
def test_a_quotient_of_integers_as_a_default(project, kind, written, value, warns):
    checked, messages = compile_with(project, entry("x * a", f"Tensor x, {kind} a={written}"))
    assert checked.registry.ops["f"].args[1].default.value == value
    assert ["warning: a division of integers" in each for each in messages] == [True] * warns


def test_a_quotient_of_integers_in_an_invoke(project):
    text = "- op : f\n  args : (Tensor x)\n  output : Tensor\n  invoke : scale(x, 1/4, 0)\n"
    checked, (message,) = compile_with(project, text)
    assert checked.bindings["f"][1].constant.value == 0.25
    assert "warning: a division of integers is read as 0.25" in message


def with_gradient(forward, default, formula):
    return entry(forward, "Tensor x, float a=1/3", more="  backward : f_grad\n") + (
        f"- backward_op : f_grad\n  forward : f (Tensor x, float a={default}) -> Tensor(out)\n"
        "  args : (Tensor x, Tensor out_grad, float a)\n  output : Tensor(x_grad)\n"
        f"  formula : {formula}\n  dtypes : [floats]\n"
    )


@pytest.mark.parametrize("default", ["1/3", "1.0/3", "0"])
def test_a_forward_line_may_give_either_value_of_the_quotient(project, default):
    _, (message,) = compile_with(project, with_gradient("x * a", default, "out_grad * a"))
    assert "warning: a division" in message


@pytest.mark.parametrize("doc", [r"Ends in \0, or not.", r"\alpha \beta \frac \varphi \eta \x01"])
def test_a_control_character_in_a_doc_stays_as_it_was_typed(project, doc):
    checked, messages = compile_with(project, entry("x", more=f'  doc : "{doc}"\n'))
    assert checked.registry.ops["f"].doc == doc
    assert messages and all("warning: doc:" in message for message in messages)


def test_an_entry_without_an_implementation_is_told_of_all_three(project):
    _, (message,) = compile_with(project, "- op : f\n  args : (Tensor x)\n  output : Tensor\n")
    assert all(f"`{key}`" in message for key in ("formula", "kernel", "invoke"))


@pytest.mark.parametrize("formula", ["x * b", "t = a * x\nout = x * b"])
def test_an_unused_attribute_gets_one_warning(project, formula):
    text = entry(formula, "Tensor x, float a, float b", more="  derive : 2\n")
    _, (message,) = compile_with(project, text)
    assert "warning: the formula of f never uses the attribute 'a'" in message


@pytest.mark.parametrize(("forward", "gradient"), [("x + a", "out_grad"), ("x", "out_grad * a")])
def test_an_attribute_may_serve_only_one_direction(project, forward, gradient):
    text = with_gradient(forward, "2", gradient).replace("1/3", "2")
    assert not compile_with(project, text)[1]
