"""A scratch build that turns on every dtype each impl can take, on the CPU and on a device."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from cmake_projects import Checkout
from conftest import ROOT, YAML

from codegen.check.checker import check
from codegen.model.diagnostics import Diagnostics
from codegen.model.dtypes import CATEGORIES, DTYPES
from codegen.read.impls import ImplIndex
from codegen.read.load import load

SHARDS = 2


def dtypes_line(categories):
    names = [name for name, dtype in DTYPES.items() if dtype.category in categories]
    return f"  dtypes : [{', '.join(names)}]"


def turn_on_every_dtype(project):
    """Asks for all, and takes back what the generator says that an impl or formula cannot take."""
    paths = [project.folder / name for name in YAML]
    for path in paths:
        path.write_text(re.sub(r"(?m)^  dtypes : .*", dtypes_line(CATEGORIES), path.read_text()))
    for _ in range(8):  # a gradient is checked only once its forward op has passed
        diagnostics = Diagnostics()
        registry = check(
            load(paths, diagnostics), ImplIndex(ROOT), diagnostics, complete=True
        ).registry
        for diagnostic in diagnostics:
            if accepted := re.search(r"accepts only (.*)", diagnostic.message):
                path = project.folder / diagnostic.location.file
                lines = path.read_text().split("\n")
                lines[diagnostic.location.line - 1] = dtypes_line(accepted[1].split(", "))
                path.write_text("\n".join(lines))
    assert not diagnostics.has_errors, list(diagnostics)
    project.append("xpu_op_list.yaml", "\nevery:\n")
    for op in (op for op in registry.ops.values() if not op.invoke):
        names = ", ".join(dtype.name for dtype in op.dtypes)
        project.append("xpu_op_list.yaml", f"  {op.name}: [{names}]\n")
    return sum(len(registry.resolve(op).dtypes) for op in registry.ops.values())


def count_passed(checkout, program, pattern):
    def run_shard(index):
        shard = {"GTEST_TOTAL_SHARDS": str(SHARDS), "GTEST_SHARD_INDEX": str(index)}
        options = ("--gtest_brief=1", f"--gtest_filter={pattern}")
        shard |= {"OMP_WAIT_POLICY": "passive", "OPMINT_TEST_FULL": "1"}
        result = checkout.run(f"build/bin/{program}", *options, **shard)
        assert result.returncode == 0, result.stdout[-20000:]
        return int(re.search(r"PASSED  \] (\d+)", result.stdout)[1])

    with ThreadPoolExecutor(SHARDS) as pool:
        return sum(pool.map(run_shard, range(SHARDS)))


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_generated_tests_pass_with_every_dtype(tmp_path):
    checkout = Checkout(tmp_path)
    kernels = turn_on_every_dtype(checkout)
    configured = checkout.configure(f"-DOPMINT_PYTHON={sys.executable}", "-DOPMINT_WERROR=ON")
    assert configured.returncode == 0, configured.stderr
    built = checkout.build("--target", "cpu_tests", "xpu_tests", "opmint_command")
    assert built.returncode == 0, built.stderr
    assert checkout.supports("tanh_triple_grad", "float8_e5m2", "xpu:every") == 0
    assert count_passed(checkout, "cpu_tests", "Kernel_*") == kernels
    assert count_passed(checkout, "cpu_tests", "Formula_*") > 0
    # The device declines the two 8-bit floats of arange, which then fall back.
    assert count_passed(checkout, "xpu_tests", "every_*:-every_arange.float8*") == kernels - 2
