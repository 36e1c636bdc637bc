"""OPMINT_TRACE, when a program has several processes."""

import json
from collections import Counter

import pytest
from conftest import opmint
from python_helpers import run_python

PRELUDE = """
import os, subprocess, sys, threading, numpy as np, opmint
def call(*sizes):
    for size in sizes:
        opmint.assign(np.zeros(size, np.int8))
def spawn(code):
    return subprocess.Popen([sys.executable, "-c", os.environ["PRELUDE"] + code])
def fork(work):
    if (child := os.fork()) == 0:
        work()
        os._exit(0)
    return child
def join(*children):
    assert all(os.waitpid(child, 0)[1] == 0 for child in children)
"""


def trace(path, script):
    result = run_python(PRELUDE + script, OPMINT_TRACE=str(path), PRELUDE=PRELUDE)
    assert result.returncode == 0, result.stderr
    return result.stdout


def counts(path):
    found = Counter()
    for call in map(json.loads, path.read_text().splitlines()):
        found[call["inputs"]["x"]["shape"][0]] += call["count"]
    return found


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("call(1, 2); join(spawn('').pid); call(2, 3)", {1: 1, 2: 2, 3: 1}),
        ("call(1); join(spawn('call(1, 2)').pid); join(spawn('call(3)').pid)", {1: 2, 2: 1, 3: 1}),
        ("call(1, 1); join(fork(lambda: call(1, 2))); call(1)", {1: 4, 2: 1}),
        ("call(1); join(fork(lambda: (os.closerange(3, 99), call(2))))", {1: 1, 2: 1}),
    ],
    ids=["an import", "one after another", "a fork", "a fork that closes its files"],
)
def test_no_process_loses_the_calls_of_another(tmp_path, script, expected):
    trace(tmp_path / "calls", script)
    assert counts(tmp_path / "calls") == expected


def test_processes_write_at_once(tmp_path):
    work = "call(*range(1500), *range(1500))"
    children = f"[spawn('{work}').pid, fork(lambda: {work}), fork(lambda: {work})]"
    trace(tmp_path / "calls", f"children = {children}; {work}; join(*children)")
    assert counts(tmp_path / "calls") == dict.fromkeys(range(1500), 8)


def test_a_child_is_forked_while_a_thread_records(tmp_path):
    script = """
import signal
done = threading.Event()
def record():
    while not done.is_set():
        call(1)
threading.Thread(target=record).start()
try:
    join(*[fork(lambda: (signal.alarm(20), call(2))) for _ in range(40)])
finally:
    done.set()
"""
    trace(tmp_path / "calls", script)
    assert counts(tmp_path / "calls")[2] == 40


def test_the_next_program_starts_afresh(tmp_path):
    trace(tmp_path / "calls", "call(1, 2)")
    trace(tmp_path / "calls", "call(3)")
    assert counts(tmp_path / "calls") == {3: 1}


def test_each_process_has_its_own_file_with_its_id_in_the_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "elsewhere").mkdir()
    script = """
call(1)
children = [fork(lambda: (os.chdir("elsewhere"), call(2))), spawn("call(3)").pid]
join(*children)
print(os.getpid(), *children)
"""
    ids = trace("100%s.%p.%p", script).split()
    assert [counts(tmp_path / f"100%s.{id}.{id}") for id in ids] == [{1: 1}, {2: 1}, {3: 1}]


@pytest.mark.parametrize(
    ("path", "status"), [("/dev/null", 0), ("%p" * 4096, 2)], ids=["null", "long"]
)
def test_odd_paths(tmp_path, path, status):
    (tmp_path / "calls").write_text('{"op":"assign","inputs":{"x":{"dtype":"int8","shape":[]}}}')
    result = opmint("replay", tmp_path / "calls", OPMINT_TRACE=path)
    assert (result.returncode, "cannot write the trace" in result.stderr) == (status, status == 2)
