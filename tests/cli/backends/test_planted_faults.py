"""`opmint verify` catches each fault that is planted in the example backend."""

import time

import pytest
from example_backend import build_toy, report_on_toy
from planted_faults import FAULTS, SOUND_QUEUE

MEMORY = ("write", "read", "copy", "allocate", "release", "close")
IN_EVERY_RUN = (
    "copy does nothing",
    "read ignores its offset",
    "the output is cleared first",
    "y is read as 0 if it is in the buffer of x",
    "y is lost if both inputs are the output",
    "an input is used as scratch",
    "subnormals are flushed",
    "float16 to float32 is summed in float16",
    "a 0-d call crashes",
)
EXHAUSTIVE = [pytest.mark.slow, pytest.mark.exhaustive]


def marks(name):
    if FAULTS[name].elements > 1 << 21 or name in (
        "every launch hangs",
        "allocate cuts its size to 32 bits",
    ):
        return EXHAUSTIVE
    return [] if name in IN_EVERY_RUN else [pytest.mark.slow]


def assert_caught(fault, report):
    assert report["status"] == 1
    assert (fault.subject, fault.kind) in {
        (each["op"], each["kind"]) for each in report["failures"]
    }


def test_there_are_enough_faults_and_they_differ():
    assert len({str(fault.edits) for fault in FAULTS.values()}) == len(FAULTS) >= 25


@pytest.mark.parametrize("name", [pytest.param(name, marks=marks(name)) for name in FAULTS])
def test_its_cases_catch_it_and_the_saved_ones_replay(tmp_path, name):
    fault = FAULTS[name]
    plugin = build_toy(tmp_path, *fault.edits)
    limit = ("--timeout", "0.3") if fault.kind == "hang" else ()
    cases = "memory" if fault.subject in MEMORY else fault.subject
    options = ["--max-elements", fault.elements, *limit]
    if fault.elements or fault.kind == "hang" or name == "release leaks":
        options.append("--no-shrink")  # which takes seconds for these
    verified = report_on_toy(plugin, "verify", cases, *options)
    assert_caught(fault, verified)
    if fault.subject != "close":
        replayed = report_on_toy(plugin, "replay", "opmint-failures.jsonl", *limit)
        assert_caught(fault, replayed)


@pytest.mark.parametrize("name", [pytest.param(name, marks=EXHAUSTIVE) for name in FAULTS])
def test_a_plain_verify_catches_it_within_a_minute(tmp_path, name):
    plugin = build_toy(tmp_path, *FAULTS[name].edits, flags=["-O1"])
    start = time.monotonic()
    assert_caught(FAULTS[name], report_on_toy(plugin, "verify"))
    assert time.monotonic() - start < 60


@pytest.mark.parametrize("edits", [[], SOUND_QUEUE], ids=["as it is", "with a queue"])
@pytest.mark.parametrize("limit", [("--max-elements", 0), pytest.param((), marks=EXHAUSTIVE)])
def test_the_sound_backend_passes(tmp_path, edits, limit):
    report = report_on_toy(build_toy(tmp_path, *edits, flags=["-O1"]), "verify", *limit)
    assert (report["status"], report["failures"], report["skipped"]) == (0, [], [])
    assert report["passed"] > 250
    assert not (tmp_path / "opmint-failures.jsonl").exists()
