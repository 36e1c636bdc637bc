"""`check --paddle`, and entries pasted from files in Paddle's dialect."""

import json
import sys

import pytest

from codegen.__main__ import main

FORWARD = """\
- op : blend
  args : (Tensor x, Tensor[] others, Tensor bias, str mode="a, (b", float[] weights={},
    Scalar(int) axis=0, int slots=(3 << 4) - 1, double share=1.0f/4, Place place=CPUPlace())
  output : Tensor (out), Tensor[](parts) {axis < 0 ? others.size():1}, Tensor(cache)
  infer_meta :
    func : BlendInferMeta
    param : [x, others]
    spmd_rule : BlendSpmd
  kernel :
    func : blend {dense, dense -> dense}
           blend_rows {selected_rows, dense -> selected_rows}
    data_type : bias > x
    backend : place
  data_transform :
    skip_transform : bias
  optional : bias, cache
  intermediate : cache
  inplace : (x -> out)
  view : (bias->cache)
  interfaces : some::Interface
  traits : some::Trait, other::Trait
  backward : blend_grad

- op : halve
  args : (Tensor X, int64_t limit=INT64_MAX)
  output : Tensor
  invoke : halve_impl(X, limit, 0.5f, true)
"""
BACKWARD = """\
- backward_op : blend_grad
  forward : blend (Tensor x, Tensor[] others, Tensor bias, str mode="a, (b", float[] weights,
    Scalar axis=0, int slots=47, double share=0.25, Place place) -> Tensor(out), Tensor[](parts),
    Tensor(cache)
  args : (Tensor x, Tensor[] others, Tensor out_grad, double share=.25, bool legacy=false)
  output : Tensor(x_grad), Tensor[](others_grad){others.size()}
  kernel :
    func : blend_grad
    param : [out_grad, share]
    data_type : complex(out_grad)
  no_need_buffer : x
  composite : blend_grad(out_grad, share, x_grad, others_grad)
"""


def check_paddle(folder, capsys, **texts):
    for name, text in texts.items():
        (folder / name).write_text(text)
    status = main(["check", "--paddle", "--json", *(str(folder / name) for name in texts)])
    printed = capsys.readouterr()
    return status, json.loads(printed.out or "null"), printed.err.splitlines()


def test_the_whole_dialect_is_read_without_a_warning(tmp_path, capsys):
    status, entries, warnings = check_paddle(tmp_path, capsys, ops=FORWARD, grads=BACKWARD)
    assert (status, warnings) == (0, [])
    assert [(e["name"], e["line"]) for e in entries] == [
        ("blend", 1),
        ("halve", 24),
        ("blend_grad", 1),
    ]
    blend = entries[0]
    assert blend["kernels"] == ["blend", "blend_rows"]
    assert blend["args"][3] == {
        "name": "mode",
        "type": "str",
        "default": '"a, (b"',
        "optional": False,
    }
    assert [arg["name"] for arg in blend["args"] if arg["optional"]] == ["bias"]
    assert blend["outputs"][1]["size"] == "axis < 0 ? others.size():1"


@pytest.mark.parametrize("text", [FORWARD, BACKWARD, "[]"], ids=["forward", "backward", "empty"])
def test_one_file_alone_is_not_blamed_for_the_others(tmp_path, capsys, text):
    assert check_paddle(tmp_path, capsys, ops=text)[::2] == (0, [])


@pytest.mark.parametrize(
    ("name", "old", "new", "line", "cause"),
    [
        ("ops", "[x, others]", "[x, rest]", 7, "infer_meta.param names 'rest'"),
        ("ops", "bias > x", "bias > y", 12, "kernel.data_type names 'y'"),
        ("ops", ": bias, cache", ": mode", 16, "optional names 'mode'"),
        ("ops", "intermediate : cache", "intermediate : x", 17, "not one of its outputs"),
        ("ops", "(x -> out)", "(x -> result)", 18, "inplace names 'result'"),
        ("ops", "others.size()", "rest.size()", 4, "output names 'rest'"),
        ("ops", "traits", "trates", 21, "did you mean 'traits'"),
        ("ops", "INT64_MAX", "0.5", 25, "not a 64-bit integer"),
        ("ops", "INT64_MAX", "1, int limit", 25, "the name 'limit' twice"),
        ("ops", "INT64_MAX", "1, Tensor late", 25, "comes after an attribute"),
        ("ops", "halve_impl", "shrink", 27, "invoke names 'shrink', which no file defines"),
        ("ops", "op : halve", "op : blend", 24, "has that name too"),
        ("ops", ": Tensor\n", ": Tensor\n  backward : gone\n", 27, "no file defines"),
        ("ops", ": Tensor\n", ": Tensor\n  backward : blend_grad\n", 27, "has another forward"),
        ("grads", "(out_grad, share, x", "(out_grad, axis, x", 12, "composite names 'axis'"),
        ("grads", "slots=47", "slots=48", 2, "forward has `int slots=48`, but blend at"),
        ("grads", "int slots", "float slots", 2, "forward has `float slots=47`"),
        ("grads", "int slots=47, ", "", 2, "forward has 8 arguments"),
        ("grads", "share=.25", "share=.5", 5, "args has `double share=.5`"),
        ("grads", "legacy=false", "legacy", 5, "args names 'legacy'"),
        ("grads", "Tensor(x_grad)", "Tensor(x_grad), Tensor(y_grad)", 6, "not the gradient of"),
        ("grads", "Tensor(x_grad)", "Tensor[](x_grad)", 6, "its forward has `Tensor x`"),
    ],
)
def test_an_inconsistency_is_one_warning_with_its_line(
    tmp_path, capsys, name, old, new, line, cause
):
    texts = {"ops": FORWARD, "grads": BACKWARD}
    texts[name] = texts[name].replace(old, new, 1)
    status, entries, (warning,) = check_paddle(tmp_path, capsys, **texts)
    assert (status, len(entries)) == (0, 3)
    assert warning.startswith(f"{tmp_path / name}:{line}: warning: ")
    assert cause in warning


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Place place=", "Plaice place=", ":2: error: unknown argument type 'Plaice'"),
        ("(x -> out)", "x to out", ":18: error: 'x to out' is not of the form"),
        ("  output : Tensor\n", "", ":24: error: halve lacks the key 'output'"),
        (FORWARD, "kl1: {}", ":1: error: the file must hold a list of ops"),
    ],
    ids=range(4),
)
def test_what_cannot_be_parsed_is_an_error(tmp_path, capsys, old, new, cause):
    status, entries, (error,) = check_paddle(tmp_path, capsys, ops=FORWARD.replace(old, new))
    assert (status, entries) == (1, None)
    assert cause in error


def test_an_empty_file_gets_a_warning(tmp_path, capsys):
    status, entries, (warning,) = check_paddle(tmp_path, capsys, ops="")
    assert (status, entries) == (0, [])
    assert "ops:1: warning: the file is empty" in warning


def test_the_work_grows_linearly(tmp_path, capsys):
    def calls_for(copies):
        text = (FORWARD + BACKWARD).replace("halve_impl", "gone")  # a warning in each copy
        text = "".join(
            text.replace("blend", f"b{n}").replace("halve", f"h{n}") for n in range(copies)
        )
        calls = []
        sys.setprofile(lambda *event: calls.append(None))
        try:
            assert len(check_paddle(tmp_path, capsys, ops=text)[1]) == 3 * copies
        finally:
            sys.setprofile(None)
        return len(calls)

    assert calls_for(100) < 11 * calls_for(10)


PASTED = """\
- op : twin
  args : (Tensor x, float share=1.0f/4, int slots=(3 << 4) - 1, int64_t dim_t=10L, Scalar on=false)
  output : Tensor (out)
  infer_meta :
    func : UnchangedInferMeta
    param : [x]
    spmd_rule : TwinSpmd
  kernel :
    func : twin_rows {selected_rows -> selected_rows},
           assign {dense -> dense}
    param : [x]
    data_type : x
    backend : x
  data_transform :
    support_trans_dtype : x
  optional : out
  inplace : (x -> out)
  interfaces : some::Interface
  traits : some::Trait
  backward : twin_grad
  dtypes : [floats]
"""


def test_a_pasted_entry_needs_only_dtypes_and_an_impl(project, capsys):
    line = project.append("ops.yaml", PASTED) + 19
    assert project.generate() == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert f"ops.yaml:{line}: warning: no entry defines the backward op 'twin_grad'" in warning
    registry = (project.out / "registry.c").read_text()
    assert "double share=0.25, int64_t slots=47, int64_t dim_t=10, Scalar on=0)" in registry
    assert "twin_grad" not in registry


def test_a_formula_can_be_the_impl_of_a_pasted_entry(project, capsys):
    project.append("ops.yaml", PASTED + "  formula : x * share\n")
    assert project.generate() == 0
    assert "the formula of twin is used in place of its kernel" in capsys.readouterr().err
    assert (project.out / "cpu/formula_twin.h").exists()


@pytest.mark.parametrize(
    ("old", "new", "feature"),
    [
        ("Tensor x,", "Tensor x, str[] names,", "the type str[] of the argument 'names'"),
        ("Scalar on=false", 'str mode="a,b"', "the type str of the argument 'mode'"),
        ("Scalar on=false", "Place at={}", "the type Place of the argument 'at'"),
        ("Tensor (out)", "Tensor[](out){1 + 1}", "the length '1+1' of the list 'out'"),
        ("inplace", "view", "a `view`"),
        ("{dense -> dense}", "{sparse_coo -> dense}", "a kernel for selected_rows or sparse_coo"),
        ("{selected_rows -> selected_rows}", "", "a choice between the kernels twin_rows and"),
        ("data_type : x", "data_type : on > x", "the data_type 'on > x'"),
        ("dtypes : [floats]", "invoke : twin_impl(x)", "an invoke of the C++ function twin_impl"),
    ],
)
def test_a_feature_that_cannot_be_generated_is_refused_by_name(project, capsys, old, new, feature):
    project.append("ops.yaml", PASTED.replace(old, new))
    assert project.generate() == 1
    assert f"error: opmint cannot generate {feature}" in capsys.readouterr().err


SECOND_ORDER = """\
- backward_op : twin_grad
  forward : twin (Tensor x) -> Tensor(out)
  args : (Tensor x, Tensor out_grad)
  output : Tensor(x_grad)
  formula : out_grad * x
  dtypes : [floats]
  backward : twin_double_grad
- backward_op : twin_double_grad
  forward : twin_grad (Tensor x, Tensor grad_out) -> Tensor(grad_x)
  args : (Tensor x, Tensor grad_out, Tensor grad_x_grad)
  output : Tensor(x_grad), Tensor(grad_out_grad)
  infer_meta :
    func : GeneralBinaryGradInferMeta
    param : [x, x]
  composite : twin_double_grad(x, grad_out, grad_x_grad, x_grad, grad_out_grad)
  dtypes : [floats]
- op : twin
  args : (Tensor x)
  output : Tensor
  formula : x * x / 2
  dtypes : [floats]
  backward : twin_grad
"""


def test_a_gradient_has_its_operands_shape_where_a_pasted_rule_names_a_like_one(project):
    project.append("backward.yaml", SECOND_ORDER)
    assert project.generate() == 0
    rules = "rules_twin_double_grad[] = {{0, -1, false, 0x0},\n    {1, -1, false, 0x0}}"
    assert "".join(rules.split()) in "".join((project.out / "registry.c").read_text().split())
