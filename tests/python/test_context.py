"""What holds for the whole process: plug-ins and threads."""

import sys
import threading

import numpy as np
import opmint
import pytest
from conftest import BUILD
from python_helpers import run_python

IMPORTS = "import numpy as np, opmint\n"


def test_a_plug_in_brings_its_device():
    plugin = next(BUILD.rglob("*toy_backend*.so"))
    script = f"import opmint; opmint.load_plugin({str(plugin)!r}); print(opmint.devices()[-1])"
    assert run_python(script).stdout == "toy:v1\n"


def test_a_long_call_lets_other_threads_run():
    # With this interval, the other thread gets the GIL only if a call gives it up.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    try:
        other.start()
        go.set()
        for _ in range(1000):
            if not ran.is_set():
                opmint.full([1 << 20], 0)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_the_thread_count_can_change_under_running_calls():
    x = np.random.default_rng(0).random(1 << 20, np.float32)
    before, totals = opmint.get_num_threads(), set()
    caller = threading.Thread(target=lambda: totals.update(opmint.sum(x).item() for _ in range(50)))
    caller.start()
    for threads in (1, 3, 2, 8, before):
        opmint.set_num_threads(threads)
        assert opmint.get_num_threads() == threads
    caller.join()
    assert totals == {opmint.sum(x).item()}


@pytest.mark.parametrize(
    ("x", "attribute", "result"),
    [
        ("np.full(3, 8, 'int32')", "scale=0.25", 0),
        ("np.full(9, 8, 'int32')[::3]", "bias=0.5", 8),
        ("np.full(10**6, 1, 'int8')", "scale=300.0", 127),
        ("np.full(3, 8, 'uint8')", "scale=-1.0", 0),
        ("np.full(3, 8, 'int64')", "scale=float('nan')", 0),
        ("np.full(3, 8, 'int16')", "scale=2+1j", 16),
        ("opmint.from_dlpack(np.full(3, 8, 'int32')).to('xpu:kl3')", "scale=0.25", 0),
    ],
)
def test_an_attribute_that_an_integer_dtype_cannot_hold(x, attribute, result):
    ran = run_python(f"{IMPORTS}for _ in 'ab': print(opmint.scale({x}, {attribute}).tolist()[0])")
    assert ran.stdout.split() == [str(result)] * 2, ran.stderr
    assert ran.stderr.count(f"scale: the attribute {attribute.partition('=')[0]} is no ") == 1


def test_attributes_that_keep_their_meaning():
    ran = run_python(
        IMPORTS
        + """
opmint.scale(np.ones(3, "float16"), 0.25)
opmint.scale(np.ones(3, "int8"), -128.0, 127.0)
opmint.scale(np.ones(3, "uint8"), -1, 255.0)
opmint.full([3], 0.25, "int32")
"""
    )
    assert (ran.returncode, ran.stderr) == (0, "")
