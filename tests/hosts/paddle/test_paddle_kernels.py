"""Every kernel gives what Paddle's CPU kernel gives."""

import re
from pathlib import Path

import pytest
from paddle_process import ROOT, python

COMPARE = Path(__file__).with_name("compare_kernels.py")


@pytest.fixture(scope="module")
def on_cpu():
    return python(COMPARE, "cpu")


def test_every_kernel_runs_and_agrees_with_paddle(on_cpu):
    assert on_cpu["differences"] == []
    assert on_cpu["kernels"].keys() - on_cpu["ran"].keys() == set()


def test_the_manual_lists_the_kernels(on_cpu):
    page = (
        (ROOT / "docs/paddle.md").read_text().partition("## The kernels")[2].partition("\n## ")[0]
    )
    suffixes = ["", "_grad", "_double_grad", "_triple_grad"]
    rows = re.findall(r"(?m)^\| (None|First|Second|Third) \| (.*) \|$", page)
    listed = {
        name + suffix
        for order, names in rows
        for name in re.findall(r"`(\w+)`", names)
        for suffix in suffixes[: ["None", "First", "Second", "Third"].index(order) + 1]
    }
    assert listed == on_cpu["kernels"].keys()


@pytest.mark.slow
@pytest.mark.parametrize("device", ["xpu:full", "xpu:kl3"])
def test_the_kernels_agree_with_paddle_on_a_device(device):
    found = python(COMPARE, device, "--dtype=float32", "--dtype=int64", "--dtype=bool")
    assert found["differences"] == []
    assert {"matmul_grad", "layer_norm_grad", "contiguous"} <= found["ran"].keys()
