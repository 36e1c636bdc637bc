"""The reader of calls files: encodings, limits and numbers."""

import json

import pytest
from conftest import BUILD, opmint, run, tensor, write_calls
from sample_calls import compare


def test_replay_reads_a_file_as_windows_saves_it(tmp_path):
    line = json.dumps(compare(" Float32 "))
    (tmp_path / "calls").write_bytes(f'{line}\r\n\r\n  \r\n{{"op":"conv2d"}}'.encode("utf-8-sig"))
    result = opmint("replay", tmp_path / "calls", "--skip-unknown")
    assert result.returncode == 0
    assert "1 passed, 0 failed, 1 unknown" in result.stdout


def replay_in_little_memory(path):
    capped = 'ulimit -v 262144 && ulimit -t 10 && exec "$@"'
    result = run("sh", "-c", capped, "sh", BUILD / "bin/opmint", "replay", path)
    return result.returncode, result.stdout + result.stderr


def test_replay_takes_a_line_of_16_mib_and_no_longer(tmp_path):
    line = json.dumps(compare("float32"))
    (tmp_path / "calls").write_text(line.ljust(16 << 20) + "\n")
    assert replay_in_little_memory(tmp_path / "calls")[0] == 0
    (tmp_path / "calls").write_text(line + "\n" + line.ljust((16 << 20) + 1))
    status, said = replay_in_little_memory(tmp_path / "calls")
    assert (status, "calls:2: the line is longer than 16 MiB" in said) == (2, True), said


def assign(shape, **more):
    return json.dumps({"op": "assign", "inputs": {"x": tensor("int8", shape, **more)}})


BAD_FILES = {
    "rank": (lambda: assign([1] * 17), 1, "x has rank 17, outside 0 to 16"),
    "long shape": (lambda: assign([1] * 100_000), 2, "a list of up to 16 integers"),
    "elements": (lambda: assign([2**26, 2**26 + 1]), 1, "more than 2^52 elements"),
    "span": (lambda: assign([2], strides=[2**62]), 1, "spans more than 2^47 elements"),
    "tensor memory": (lambda: assign([2**40]), 1, "cannot allocate"),
    "JSON memory": (lambda: "[" + "[]," * 5_000_000 + "0]", 2, "out of memory"),
    "nesting": (lambda: "[" * 1_000_000, 2, "maximum parsing depth"),
    "UTF-16": (lambda: assign([1]).encode("utf-16").decode("latin-1"), 2, "save it as UTF-8"),
    "CR": (lambda: assign([1]) + "\r" + assign([1]), 2, "the lines end in CR alone"),
    "twice": (lambda: '{"op": "all", "op": "any"}', 2, "duplicate object key"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_replay_refuses_a_bad_file_in_little_memory(tmp_path, name):
    text, status, words = BAD_FILES[name]
    (tmp_path / "calls").write_bytes(text().encode("latin-1"))
    code, said = replay_in_little_memory(tmp_path / "calls")
    assert (code, words in said) == (status, True), said


def test_an_integer_in_quotes_is_exact(tmp_path):
    def assign(expected):
        x, out = tensor("int64", [], ["-9007199254740993"]), tensor("int64", [], [expected])
        call = {"op": "assign", "inputs": {"x": x}, "outputs": {"out": out}}
        return opmint("replay", write_calls(tmp_path / "calls.jsonl", call)).returncode

    assert (assign(-9007199254740993), assign(-9007199254740992)) == (0, 1)
