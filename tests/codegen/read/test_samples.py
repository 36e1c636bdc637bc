"""The keys that tell the tools how to make up valid calls."""

import pytest
from conftest import ROOT

from codegen.check import gradients
from codegen.model.diagnostics import Diagnostics
from codegen.model.ops import IndexBound
from codegen.read.load import load

ENTRY = """\
- op : pick
  args : (Tensor x, Tensor index, Tensor mask, int count, int axis=0, int[] order={1})
  output : Tensor(out)
  optional : mask
  input_kinds : {index : integer}
  infer_meta : {func : UnchangedInferMeta}
  kernel : {func : pick}
  dtypes : [float32]
"""
GRADIENT = """\
  backward : pick_grad
- backward_op : pick_grad
  forward : pick (Tensor x, Tensor index, Tensor mask, int count, int axis, int[] order)
    -> Tensor(out)
  args : (Tensor out_grad, Tensor index, Tensor x@)
  output : Tensor(x_grad)
  input_kinds : {index : integer}
  infer_meta : {func : UnchangedInferMeta}
  kernel : {func : pick_grad}
  dtypes : [float32]
"""


def read(tmp_path, text):
    path = tmp_path / "ops.yaml"
    path.write_text(text)
    diagnostics = Diagnostics()
    registry = gradients.link(load([path], diagnostics), diagnostics, complete=True)
    return registry, [each.message for each in diagnostics]


def test_a_sample_has_every_argument(tmp_path):
    samples = """\
  samples :
    - {x : [3, 5], index : [], count : 2}
    - {x : [0], index : {Int32 : [4]}, mask : [1], count : -1, axis : 1, order : [2, 0]}
"""
    registry, messages = read(tmp_path, ENTRY + samples + GRADIENT.replace("@", ""))
    first, second = registry.ops["pick"].samples
    assert messages == []
    assert [first[0].shape, first[1].shape, first[2]] == [(3, 5), (), None]
    assert [each.value for each in (*first[3:], *second[3:])] == [2, 0, (1,), -1, 1, (2, 0)]
    assert (first[1].dtype, second[1].dtype.name) == (None, "int32")
    assert registry.has_samples(registry.ops["pick_grad"])


@pytest.mark.parametrize(
    ("more_args", "inherited"), [(", int axis", IndexBound(2, 3, 0, from_end=True)), ("", None)]
)
def test_a_gradient_keeps_a_bound_if_it_has_what_that_names(tmp_path, more_args, inherited):
    keys = "  index_bounds : {index : x.size(axis)}\n  from_end : index\n"
    registry, messages = read(tmp_path, ENTRY + keys + GRADIENT.replace("@", more_args))
    assert messages == []
    assert registry.ops["pick"].args[1].bound == IndexBound(0, 4, 0, from_end=True)
    assert registry.ops["pick_grad"].args[1].bound == inherited


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("samples : []", "a list of 1 to 64 calls"),
        ("samples : [[3]]", "a sample must be a mapping"),
        ("samples : [{x : [3], index : [3]}]", "lacks count"),
        ("samples : [{x : [3], index : [3], count : 1, axes : 0}]", "unknown argument 'axes'"),
        ("samples : [{x : 3, index : [3], count : 1}]", "x must be a shape"),
        ("samples : [{x : [-3], index : [3], count : 1}]", "'-3' is no size for x"),
        ("samples : [{x : [9999, 9999], index : [3], count : 1}]", "16777216 elements"),
        ("samples : [{x : {half : [3]}, index : [3], count : 1}]", "unknown dtype 'half'"),
        ("samples : [{x : [3], index : [3], count : 1.5}]", "not a 64-bit integer"),
        ("exact : yes", "not true or false"),
        ("index_bounds : {x : x.size(0)}", "'x' is no input that `input_kinds` calls an integer"),
        ("index_bounds : {index : x}", "not of the form"),
        ("index_bounds : {index : y.size(0)}", "unknown input 'y'"),
        ("index_bounds : {index : x.size(order)}", "unknown integer attribute 'order'"),
        ("from_end : index", "'index' is not in index_bounds"),
    ],
)
def test_a_mistake_is_named(tmp_path, line, cause):
    _, (message,) = read(tmp_path, f"{ENTRY}  {line}\n")
    assert cause in message


def test_the_labels_of_a_derived_gradient_keep_their_bound():
    generated = (ROOT / "src/generated/registry.c").read_text()
    params = generated.split("params_cross_entropy_double_grad[]")[1].split("\n};")[0]
    assert ".bound = {true, false, 0, 0, -1}" in params
