"""The reader of calls files: encodings, limits and numbers."""

import json

import pytest
from conftest import BUILD, opmint, run, tensor, write_calls
from sample_calls import cast, compare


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


def replay_with(tmp_path, call, number):
    """`number` is the text that takes the place of "@"."""
    (tmp_path / "calls").write_text(json.dumps(call).replace('"@"', number))
    return opmint("replay", tmp_path / "calls")


def copy_of(dtype, expected):
    return cast(tensor(dtype, [], ["@"]), tensor(dtype, [], [expected]))


@pytest.mark.parametrize(
    ("dtype", "number", "expected"),
    [
        ("int64", "9007199254740993.0", 2**53 + 1),
        ("int64", "-9.007199254740993E+15", -(2**53) - 1),
        ("int64", '"90071992547409930e-1"', 2**53 + 1),
        ("int64", "1.000000000000001e18", 10**18 + 1000),
        ("int64", "-9223372036854775808.000", -(2**63)),
        ("uint64", "1.8446744073709551615e19", 2**64 - 1),
        ("int8", "0.0e999999999999999999999", 0),
        ("float64", "9007199254740993.0", 2.0**53),
    ],
)
def test_data_is_exact_however_it_is_spelled(tmp_path, dtype, number, expected):
    result = replay_with(tmp_path, copy_of(dtype, expected), number)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("dtype", "number"),
    [
        ("int64", "9223372036854775808.0"),
        ("int64", "-9223372036854775809.0"),
        ("int64", "9007199254740993.5"),
        ("uint64", "1.8446744073709551616e19"),
        ("uint64", "-9007199254740993.0"),
        ("uint64", '"1e999999999999999999999"'),
    ],
)
def test_data_that_the_dtype_lacks_is_refused(tmp_path, dtype, number):
    result = replay_with(tmp_path, copy_of(dtype, 0), number)
    assert (result.returncode, f"is no {dtype}" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("number", "expected"), [("9007199254740992.5", 2**53), ("2.00000000000000000001", 2)]
)
def test_a_fraction_that_a_double_loses_gets_a_warning(tmp_path, number, expected):
    result = replay_with(tmp_path, copy_of("int64", expected), number)
    assert (result.returncode, result.stderr.count("x's data has a fraction")) == (0, 1)


@pytest.mark.parametrize(
    ("dtype", "number", "expected"),
    [
        ("int64", "9007199254740993.0", 2**53 + 1),
        ("int64", "-9.007199254740993e15", -(2**53) - 1),
        ("int64", "18446744073709551615.0", -1),  # an integer wraps
        ("int64", "1.1529215046068470e+18", 2**60),  # as a trace prints that double
        ("int32", "9007199254740992.0", 2**31 - 1),  # a float saturates
    ],
)
def test_a_scalar_keeps_the_digits_that_it_spells_out(tmp_path, dtype, number, expected):
    attrs = {"shape": [], "value": "@", "dtype": dtype}
    call = {"op": "full", "attrs": attrs, "outputs": {"out": tensor(dtype, [], [expected])}}
    assert replay_with(tmp_path, call | {"rtol": 1e18}, number).returncode == 0


@pytest.mark.parametrize(
    ("number", "status", "said"),
    [
        ("1.0", 0, ""),
        ("9007199254740993.0", 1, "9007199254740993"),
        ("1.00000000000000000001", 2, "a list of up to 4096 integers"),
    ],
)
def test_an_integer_attribute_is_exact(tmp_path, number, status, said):
    call = {"op": "all", "inputs": {"x": tensor("bool", [2, 2])}, "attrs": {"axis": ["@"]}}
    result = replay_with(tmp_path, call, number)
    assert (result.returncode, said in result.stderr) == (status, True), result.stderr


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_a_list_output_must_have_the_length_of_the_result(tmp_path, count):
    line = {
        "op": "split",
        "inputs": {"x": tensor("float32", [4])},
        "attrs": {"sections": [2, 2]},
        "outputs": {"out": [tensor("float32", [2])] * count},
    }
    result = opmint("replay", write_calls(tmp_path / "calls.jsonl", line))
    assert result.returncode == (count != 2)
    assert count == 2 or f"2 outputs, but the line expects {count}" in result.stderr
