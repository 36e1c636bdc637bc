"""What holds for the whole process: plug-ins and threads."""

import sys
import threading

import numpy as np
import opmint
from conftest import BUILD
from python_helpers import run_python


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
