"""An edit of the YAML and `cmake --build`, in a copy of the project."""

import sys

import pytest
from cmake_projects import Checkout

pytestmark = pytest.mark.slow

SOFTSIGN = """
- op : softsign
  args : (Tensor x)
  output : Tensor(out)
  formula : x / (1 + abs(x))
  dtypes : [floats]
  derive : 3
"""
EVERY_FEATURE = """
- op : blend
  args : (Tensor mask, Tensor x, Tensor y, float gain=1.5, bool flip=false)
  output : Tensor(out), Tensor(large)
  formula : |
    near = mask and not (-0.3 < x <= 0.4 or flip)
    out = where(near, gain * tanh(x) ** 2 / 4, 3 - y ** -2)
    large = abs(out) > 2
  dtypes : [floats]
  derive : 4
"""


def test_edits_of_the_yaml_give_tested_kernels(tmp_path):
    checkout = Checkout(tmp_path)
    assert checkout.configure(f"-DOPMINT_PYTHON={sys.executable}").returncode == 0
    assert checkout.build().returncode == 0
    assert checkout.supports("where", "uint32") == 1
    assert checkout.supports("less_than", "bfloat16", "xpu:kl2") == 1
    assert checkout.supports("where", "uint32", "xpu:kl4") == 2

    before = checkout.snapshot()
    line = checkout.edit("ops.yaml", "dtypes : [", "dtypes : [unit32, ", after="- op : where")
    refused = checkout.build()
    assert refused.returncode != 0
    assert f"ops.yaml:{line}: error: unknown dtype" in refused.stderr
    assert checkout.snapshot() == before

    checkout.edit("ops.yaml", "unit32", "uint32")
    checkout.edit("ops.yaml", "dtypes : [", "dtypes : [float8_e5m2, ", after="- op : less_than")
    checkout.edit("xpu_op_list.yaml", "less_than: [", "less_than: [bfloat16, ", after="kl2:")
    checkout.append(
        "xpu_op_list.yaml", "kl4:\n  where: [uint32, complex128]\n  less_than: [float8_e5m2]\n"
    )
    fused = ("tanh_triple_grad", "silu_double_grad", "minimum_double_grad", "multiply_triple_grad")
    for name in (*fused, "add_double_grad", "gelu_triple_grad", "softsign_triple_grad"):
        checkout.append("xpu_op_list.yaml", f"  {name}: [float32]\n")
    checkout.append("ops.yaml", SOFTSIGN + EVERY_FEATURE)
    built = checkout.build()
    assert built.returncode == 0, built.stderr
    assert checkout.supports("where", "uint32") == 0
    assert checkout.passes("cpu_tests", "Kernel_where.uint32:Kernel_less_than.float8_e5m2", 2)
    assert checkout.passes("xpu_tests", "kl2_less_than.bfloat16:kl4_*", 11)

    assert checkout.passes("cpu_tests", "Kernel_softsign*", 16)
    assert checkout.passes("cpu_tests", "*_blend*.float32:*_blend*.bfloat16", 20)
    assert "### softsign_triple_grad" in (tmp_path / "docs/ops.md").read_text()
    chosen = ("tests/impl/test_gradients.py", "-k", "softsign or blend")
    checked = checkout.run(sys.executable, "-m", "pytest", "-q", *chosen, OPMINT_BUILD="build")
    assert checked.returncode == 0, checked.stdout


def test_the_core_builds_without_python_or_opencl_until_the_yaml_changes(tmp_path):
    checkout = Checkout(tmp_path)
    ops = tmp_path / "ops.yaml"
    ops.write_bytes(ops.read_bytes().replace(b"\n", b"\r\n"))
    options = (
        "-DOPMINT_PYTHON=/absent",
        "-DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON",
        "-DBUILD_TESTING=OFF",
    )
    assert checkout.configure(*options).returncode == 0
    assert checkout.build().returncode == 0
    assert checkout.supports("where", "bfloat16", "xpu:kl2") == 0
    checkout.append("xpu_op_list.yaml", "kl4:\n")
    stale = checkout.build()
    assert stale.returncode != 0
    assert "src/generated/ is stale" in stale.stderr
