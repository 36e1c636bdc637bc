"""A build in which less_than is new, beside backends that do and do not know of it."""

import shutil
import sys

import pytest
from cmake_projects import Checkout
from conftest import ROOT

pytestmark = pytest.mark.slow

OP = """
- op : {name}
  args : (Tensor x)
  output : Tensor(out)
  formula : x + 1
  dtypes : [float64]
"""
PYTHON_NAMES = ("empty", "sorted", "list", "globals")
TARGETS = """
add_library(old MODULE tests/cmake/release_0_3_0/backend/toy_backend.c)
add_library(new MODULE examples/backend/toy_backend.c)
foreach(backend old new)
  target_include_directories(${backend} PRIVATE include ${OPMINT_GENERATED}/include)
endforeach()
opmint_add_ops(mine SHARED YAML mine.yaml IMPL cmake)
"""


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("later"))
    for name in ("python", "hosts"):
        shutil.copytree(ROOT / name, checkout.folder / name)
    checkout.edit("ops.yaml", "  args", "  since : 2\n  args", after="- op : less_than\n")
    for name in PYTHON_NAMES:
        checkout.append("ops.yaml", OP.format(name=name) + "  since : 2\n")
    checkout.append("CMakeLists.txt", TARGETS)
    (checkout.folder / "mine.yaml").write_text(OP.format(name="less_than").replace("64", "32"))
    selection = ("where: [float32]", "less_than: [float32]", *PYTHON_NAMES)
    (checkout.folder / "select.yaml").write_text("".join(f"- {each}\n" for each in selection))
    options = ["BUILD_TESTING=OFF", "OPMINT_AVX2=OFF", "OPMINT_XPU=OFF", "OPMINT_PYTHON_MODULE=ON"]
    options += ["OPMINT_SELECT=select.yaml", "CMAKE_BUILD_TYPE=None"]
    options += [f"{key}={sys.executable}" for key in ("OPMINT_PYTHON", "Python_EXECUTABLE")]
    for result in (checkout.configure(*(f"-D{each}" for each in options)), checkout.build()):
        assert result.returncode == 0, result.stdout + result.stderr
    return checkout


def plugins(*names):
    return [f"--plugin=build/lib/lib{name}.so" for name in names]


def test_a_row_counts_only_if_the_backend_knows_the_op(later):
    assert later.supports("where", "float32", "toy:v1", *plugins("old")) == 0
    assert later.supports("less_than", "float32", "toy:v1", *plugins("old")) == 1
    assert later.supports("less_than", "float32", "toy:v1", *plugins("new")) == 0
    assert later.supports("less_than", "float32", "xpu:kl2") == 0
    why = later.run(
        "build/bin/opmint", "explain", "less_than", "float32", "toy:v1", *plugins("old")
    )
    assert "is from op set 2, as its backend's op_set is 1" in " ".join(why.stdout.split())


def test_an_old_backend_s_row_still_means_the_plug_in_s_op(later):
    for order in (("old", "mine"), ("mine", "old")):
        assert later.supports("less_than", "float32", "toy:v1", *plugins(*order)) == 0
    assert later.supports("less_than", "float32", "toy:v1", *plugins("new", "mine")) == 1


def test_ops_named_like_the_package_s_functions_and_python_s(later):
    script = """
from opmint import *
import opmint
assert sorted(list("ba")) == ["a", "b"]
assert opmint.sorted(1.0).item() == opmint.empty_(1.0).item() == call("empty", 1.0).item() == 2
assert empty(3).shape == (3,)
"""
    result = later.run(sys.executable, "-c", script, PYTHONPATH="build/python")
    assert result.returncode == 0, result.stderr
    assert "def empty_(" in (later.folder / "build/python/opmint/_ops.pyi").read_text()
