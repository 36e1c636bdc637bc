"""concat, stack and split, and the lists of tensors that they take and give, against NumPy."""

import json

import numpy as np
import opmint
import pytest
from conftest import opmint as command, tensor, write_calls
from placed_tensors import DEVICES, PLACES, assert_same_bits, check, place, random_bits

X = np.zeros((2, 3), np.float32)


@pytest.mark.parametrize(("device", "dtype"), PLACES)
def test_joining_and_cutting(device, dtype):
    for shape, axis, sizes in [((8, 17), 0, [3, 0, 4, 1]), ((50, 2, 13), -1, [1, 9, 3])]:
        whole = random_bits(shape, dtype)
        pieces = np.split(whole, np.cumsum(sizes)[:-1], axis)
        slices = list(np.moveaxis(whole, axis, 0))
        check("concat", [pieces, axis], whole, device)
        check("split", [whole, [*sizes[:-1], -1], axis], pieces, device)
        check("split_grad", [pieces, axis], whole, device)
        check("stack", [slices, axis], whole, device)
        if dtype in opmint.dtypes("concat_grad"):
            check("concat_grad", [pieces, whole, axis], pieces, device)
            check("split_double_grad", [pieces, whole, axis], pieces, device)
            check("stack_grad", [slices, whole, axis], slices, device)


@pytest.mark.parametrize(
    ("device", "dtype"), [("cpu", "float32"), ("xpu:full", "float32"), ("xpu:kl1", "uint16")]
)
def test_the_longest_lists_natively_and_by_fallback(device, dtype):
    whole = random_bits((4096, 3), dtype)
    pieces = opmint.split(place(whole, device), [1] * 4096)
    assert_same_bits(opmint.concat(pieces[::-1]), whole[::-1])


@pytest.mark.parametrize("device", DEVICES)
def test_outputs_may_overlap_inputs_or_be_left_out(device):
    array = random_bits((6,), "float32")
    x = place(array, device)
    head, tail = opmint.view_slice(x, 0, 0, 2), opmint.view_slice(x, 0, 2, 6)
    assert_same_bits(opmint.concat([tail, head], out=x), np.roll(array, -2))
    skipped, made, _ = opmint.split(x, [1, 3, 2], out=[None, ..., head])
    assert skipped is None
    assert_same_bits(made, array[3:])
    assert_same_bits(head, array[:2])
    with pytest.raises(opmint.ArgumentError, match=r"out\[.\] overlaps out\[.\]"):
        opmint.split(tail, [2, 2], out=[head, head])


@pytest.mark.parametrize(
    ("op", "args", "cause"),
    [
        ("concat", [[]], "x is an empty list"),
        ("concat", [X], "must be a list or tuple"),
        ("concat", [[X] * 4097], "4097 tensors, more than 4096"),
        ("concat", [[X, X.T]], r"x\[1\] has shape \[3, 2\]"),
        ("concat", [[X, X.astype(int)]], r"x\[1\] is int64"),
        ("stack", [[X], 3], "axis is 3, which is out of range"),
        ("split", [X, [1]], "add up to less"),
        ("split", [X, [-1, -1]], "only one can be -1"),
        ("split", [X, [0] * 4097], "more than 4096 entries"),
    ],
)
def test_a_refusal_names_its_cause(op, args, cause):
    with pytest.raises(opmint.Error, match=f"{op}: .*{cause}"):
        opmint.call(op, *args)


def test_long_lists_replay_and_so_does_their_trace(tmp_path):
    pieces, whole = [tensor("int32", [1], [7])] * 1500, tensor("int32", [1500], [7])
    split = {"op": "split", "inputs": {"x": whole}, "attrs": {"sections": [1] * 1500}}
    calls = write_calls(
        tmp_path / "calls.jsonl",
        {"op": "concat", "inputs": {"x": pieces}, "outputs": {"out": whole}},
        split | {"outputs": {"out": [None, *pieces[1:]]}},
    )
    trace = tmp_path / "trace.jsonl"
    assert command("replay", calls, OPMINT_TRACE=str(trace)).returncode == 0
    joined, cut = map(json.loads, trace.read_text().splitlines())
    assert (len(joined["inputs"]["x"]), cut["outputs"]["out"][0]) == (1500, None)
    assert command("replay", trace).returncode == 0
    wrong = split | {"outputs": {"out": [*pieces[1:], tensor("int32", [1], [8])]}}
    assert command("replay", write_calls(calls, wrong)).returncode == 1
