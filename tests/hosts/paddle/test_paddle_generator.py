"""The generator of the plug-in's kernels refuses an entry that could give a wrong meaning."""

import os
import subprocess
import sys

from paddle_process import ROOT

BINARY = "args : (Tensor x, Tensor y, int axis)\n  output : Tensor(out)"


def generate(folder, text):
    (folder / "kernels.yaml").write_text(text)
    options = ["--kernels", folder / "kernels.yaml", "--out", folder / "out"]
    return subprocess.run(
        [sys.executable, "-B", "-m", "generator", *options],
        cwd=ROOT / "hosts/paddle",
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )


def test_an_op_that_is_not_listed_is_offered_as_it_is(tmp_path):
    text = (
        f"- kernel : add\n  {BINARY}\n  requires : {{axis : -1}}\n- kernel : exp\n  leave : No.\n"
    )
    assert generate(tmp_path, text).stderr == ""
    source = (tmp_path / "out/kernels.cc").read_text()
    assert 'require(axis == -1, "axis == -1");\n  run("add", {x, y}, {out});' in source
    assert 'run("matmul", {x, y, transpose_x, transpose_y}, {out});' in source
    assert 'run("exp"' not in source
    assert 'run("sqrt_grad"' not in source


ERRORS = {
    f"add\n  {BINARY}": "add takes no `axis`",
    f"sum\n  {BINARY}\n  unused : y": "cannot give `int axis` for `IntArray axis={}`",
    f"where\n  {BINARY}\n  unused : axis": "nothing to give for `Tensor condition`",
    f"topk\n  {BINARY}\n  call : topk(x, axis)\n  unused : y": "lacks the outputs of topk(",
    f"plus\n  {BINARY}": "unknown op 'plus'",
    "subtract\n  unused : z": "unknown parameter 'z'",
    "minus": "needs both `args` and `output`",
    "tanh, tanh": "repeated kernel 'tanh'",
    "exp\n  adaptor : true": "unknown key 'adaptor'",
    'exp"); abort(); ("': "the kernel name",
}


def test_each_fault_is_reported_with_its_line(tmp_path):
    done = generate(tmp_path, "".join(f"- kernel : {entry}\n" for entry in ERRORS))
    assert done.returncode == 1
    assert not (tmp_path / "out").exists()
    for line, cause in zip(done.stderr.splitlines(), ERRORS.values(), strict=True):
        assert line.startswith(f"{tmp_path}/kernels.yaml:")
        assert cause in line
