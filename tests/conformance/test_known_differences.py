"""Each deliberate difference in docs/numerics.md is real, and has a test here."""

import math
from pathlib import Path

import numpy as np
import opmint
import paddle
import pytest
import torch
from autograd_reference import run_autograd
from peers import PADDLE, PEERS, TORCH

NUMERICS = Path(__file__).parents[2] / "docs/numerics.md"
DEMONSTRATED = set()
NAN, INF = math.nan, math.inf


def demonstrates(row, *peers):
    DEMONSTRATED.update((row, peer.name) for peer in peers)
    return pytest.mark.parametrize("peer", peers, ids=str)


def array(*values, dtype="float32"):
    return np.array(values, dtype)


def run_both(peer, op, *args):
    return getattr(opmint, op)(*args).numpy(), peer.run(op, *args)


def run_both_gradients(peer, op, *forward_args, absent=None):
    """The op's arguments, its outputs, and the peer's."""
    args, theirs = run_autograd(peer, op, forward_args, absent)
    ours = getattr(opmint, op)(*args)
    return args, [o.numpy() for o in (ours if isinstance(ours, tuple) else [ours])], theirs


def test_the_table_lists_just_what_is_demonstrated():
    section = NUMERICS.read_text().partition("## Differences")[2]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")]
    listed = {
        (row, peer.name)
        for row, _, *cells in rows[1:]
        for peer, cell in zip(PEERS, cells, strict=True)
        if cell not in ("the same", "not compared")
    }
    assert listed == DEMONSTRATED


@demonstrates("mixed dtypes", TORCH, PADDLE)
def test_mixed_dtypes(peer):
    x, y = array(1), array(1, dtype="float64")
    assert peer.run("add", x, y).dtype == np.float64
    with pytest.raises(opmint.Error, match="cast"):
        opmint.add(x, y)


@demonstrates("`equal` and `not_equal` of floats", PADDLE)
def test_equal_of_near_floats(peer):
    assert run_both(peer, "equal", array(0), array(1e-16)) == (False, True)


@demonstrates("`where` of unequal shapes", PADDLE)
def test_where_of_unequal_shapes(peer):
    args = array(True, dtype=bool), array(1, 2), array(3, 4)
    assert opmint.where(*args).tolist() == [1, 2]
    with pytest.raises(ValueError, match="should be same"):
        paddle._C_ops.where(*map(peer.tensor, args))


@demonstrates("`all` and `any` of uint8", TORCH)
def test_all_of_uint8(peer):
    x = array(1, dtype="uint8")
    assert (opmint.all(x).dtype, torch.all(peer.tensor(x)).dtype) == ("bool", torch.uint8)


@demonstrates("`sum` of int8, uint8 and int16", PADDLE)
def test_sum_of_narrow_integers(peer):
    assert run_both(peer, "sum", array(100, 100, dtype="int8"), [], None, False) == (200, -56)


@demonstrates("`sum` of negative zeros", TORCH, PADDLE)
def test_sum_of_negative_zeros(peer):
    sums = run_both(peer, "sum", array(-0.0, -0.0), [], None, False)
    assert np.signbit(sums).tolist() == [True, False]


@demonstrates("`divide` of integers", TORCH, PADDLE)
def test_divide_of_integers(peer):
    x, y = array(-7, dtype="int32"), array(2, dtype="int32")
    theirs = peer.module.divide(peer.tensor(x), peer.tensor(y))
    assert (opmint.divide(x, y).item(), theirs.item()) == (-3, -3.5)


@demonstrates("integer division by zero", TORCH, PADDLE)
def test_integer_division_by_zero(peer):
    x, y = array(7, dtype="int32"), array(0, dtype="int32")
    assert opmint.divide(x, y).item() == 0
    with pytest.raises(Exception, match=r"ZeroDivision|division by zero"):
        peer.run("divide", x, y)


@demonstrates("a float cast beyond an integer's range", TORCH, PADDLE)
def test_cast_beyond_range(peer):
    ours, theirs = run_both(peer, "cast", array(1e4, -1e4, NAN), "int8")
    assert ours.tolist() == [127, -128, 0] != theirs.tolist()


@demonstrates("overflow in a cast to float8_e4m3fn", TORCH, PADDLE)
def test_overflow_to_float8(peer):
    ours, theirs = run_both(peer, "cast", array(1000, NAN), "float8_e4m3fn")
    assert np.isnan(ours).all()
    np.testing.assert_array_equal(theirs.astype(float), [448, 448 if peer is PADDLE else NAN])


@demonstrates("overflow in a cast to float8_e5m2", PADDLE)
def test_overflow_to_float8_with_infinities(peer):
    ours, theirs = run_both(peer, "cast", array(1e6), "float8_e5m2")
    assert (ours.item(), theirs.item()) == (INF, 57344)


@demonstrates("`minimum` and `maximum` of unlike zeros", TORCH, PADDLE)
def test_unlike_zeros(peer):
    ours, theirs = run_both(peer, "minimum", array(0.0, -0.0), array(-0.0, 0.0))
    assert np.signbit(ours).all()
    assert not np.signbit(theirs).all()


@demonstrates("`relu` of NaN", PADDLE)
def test_relu_of_nan(peer):
    np.testing.assert_array_equal(run_both(peer, "relu", array(NAN)), [[NAN], [0]])


@demonstrates("float32 `sqrt` of infinity, -0 and subnormals", PADDLE)
def test_sqrt_at_the_edges(peer):
    x = np.tile(array(INF, -0.0, 2.0**-140, 4), 8)  # enough for its vector path
    ours, theirs = run_both(peer, "sqrt", x)
    assert ours.tobytes() == np.sqrt(x).tobytes()
    np.testing.assert_array_equal(theirs[:3], [NAN, 0, 0])
    assert not np.signbit(theirs[1])


@demonstrates("lower tails of `exp`, `sigmoid`, `silu`, `softplus` and `gelu`", TORCH, PADDLE)
def test_lower_tails(peer):
    ours, theirs = run_both(peer, "gelu", array(-10, dtype="float64"))
    assert ours.item() == pytest.approx(-5 * math.erfc(10 / math.sqrt(2)), rel=1e-12, abs=0)
    assert theirs.item() == 0


@demonstrates("`gelu` and `hardswish` of the largest floats", TORCH, PADDLE)
def test_gelu_of_the_largest_floats(peer):
    x = np.full(32, np.finfo("float32").max)
    ours, theirs = run_both(peer, "gelu" if peer is PADDLE else "hardswish", x)
    assert (ours == x).all()
    assert np.isinf(theirs).any()


@demonstrates("gradient of `minimum` and `maximum` at a tie or NaN", TORCH, PADDLE)
def test_gradient_at_a_tie_or_nan(peer):
    (*_, incoming), ours, theirs = run_both_gradients(
        peer, "minimum_grad", array(1, NAN), array(1, 1)
    )
    assert (ours / incoming).tolist() == [[0, 0], [1, 1]]
    assert (theirs / incoming).tolist() == [[0.5, 1 if peer is TORCH else 0]] * 2


@demonstrates("gradient of `abs` and `relu` at NaN", TORCH)
def test_gradient_at_nan(peer):
    _, ours, theirs = run_both_gradients(peer, "abs_grad", array(NAN))
    np.testing.assert_array_equal([ours, theirs], [[[NAN]], [[0]]])
    (_, incoming), ours, theirs = run_both_gradients(peer, "relu_grad", array(NAN))
    assert (ours, theirs) == ([0], [incoming])


@demonstrates("an absent incoming gradient", PADDLE)
def test_absent_gradient(peer):
    _, ours, theirs = run_both_gradients(peer, "sin_triple_grad", array(NAN), absent=0)
    np.testing.assert_array_equal([ours[1], theirs[1]], [[0], [NAN]])


@demonstrates("second gradient of `divide` where `y` is 0", PADDLE)
def test_second_gradient_at_a_pole(peer):
    _, ours, theirs = run_both_gradients(peer, "divide_double_grad", np.ones(16), np.zeros(16))
    assert not np.isfinite([ours, theirs]).any()
    assert (np.isnan(ours) != np.isnan(theirs)).any()


@demonstrates("higher gradients of `add` and `multiply` on empty tensors", PADDLE)
def test_higher_gradients_of_empty_tensors(peer):
    call = "multiply_triple_grad", np.ones((2, 0, 3)), np.ones((1, 3))
    _, ours, _ = run_both_gradients(TORCH, *call)
    assert not any(gradient.any() for gradient in ours)
    with pytest.raises(ValueError, match="Reshape"):
        run_autograd(peer, call[0], call[1:])


@demonstrates("`sum_double_grad` after a `sum` with `dtype`", TORCH)
def test_dtype_of_sum_double_grad(peer):
    _, ours, theirs = run_both_gradients(peer, "sum_double_grad", array(1, 2), [], "float64", False)
    assert (ours[0].dtype, theirs[0].dtype) == (np.float32, np.float64)


@demonstrates("`softplus` and `gelu`", TORCH, PADDLE)
def test_attributes_of_activations(peer):
    x, functional = array(1), peer.module.nn.functional
    approximate = {"approximate": "tanh" if peer is TORCH else True}
    for op, attributes in (("softplus", {"beta": 2, "threshold": 20}), ("gelu", approximate)):
        theirs = getattr(functional, op)(peer.tensor(x), **attributes).item()
        assert theirs != pytest.approx(getattr(opmint, op)(x).item(), rel=1e-5)
        with pytest.raises(TypeError):
            getattr(opmint, op)(x, **attributes)


@demonstrates("`silu`, `gelu` and the like at minus infinity", TORCH, PADDLE)
def test_activations_at_minus_infinity(peer):
    later = ["gelu_tanh", "hardswish", "mish"] * (peer is TORCH)
    for op in ("silu", "gelu", *later):
        np.testing.assert_array_equal(run_both(peer, op, array(-INF)), [[0], [NAN]])


@demonstrates("`max` and `min` of unlike zeros", TORCH)
def test_extremes_of_unlike_zeros(peer):
    ours, theirs = run_both(peer, "min", array([0.0, -0.0], [-0.0, 0.0]), [1], False)
    assert np.signbit(ours).all()
    assert not np.signbit(theirs).all()


@demonstrates("`max` and `min` of an empty row", TORCH)
def test_extremes_of_an_empty_row(peer):
    assert (opmint.max(array()).item(), opmint.min(array()).item()) == (-INF, INF)
    with pytest.raises(IndexError, match="non-zero size"):
        peer.run("max", array(), [0], False)


@demonstrates("`cross_entropy` of a label outside the row", TORCH)
def test_label_outside_the_row(peer):
    args = array([1, 2]), array(2, dtype="int64"), -100
    assert math.isnan(opmint.cross_entropy(*args).item())
    with pytest.raises(IndexError, match="out of bounds"):
        peer.run("cross_entropy", *args)


@demonstrates("`pow` of -0 and minus infinity, to the power 0.5 or -0.5", TORCH)
def test_square_roots_by_pow(peer):
    ours, theirs = run_both(peer, "pow", array(-0.0, -INF), -0.5)
    np.testing.assert_array_equal([ours, theirs], [[INF, 0], [-INF, NAN]])


@demonstrates("`erf` and `gelu` of a small 16-bit float", TORCH)
def test_erf_of_small_values(peer):
    ours, theirs = run_both(peer, "erf", np.full(32, 2.0**-30, "bfloat16"))
    assert float(ours[0]) == pytest.approx(math.erf(2.0**-30), rel=2**-8, abs=0)
    assert theirs[0] == 0


@demonstrates("gradient of `clip` at its bounds", TORCH)
def test_gradient_at_the_bounds(peer):
    (_, incoming, *_), ours, theirs = run_both_gradients(peer, "clip_grad", array(1, 3), 1, 3)
    np.testing.assert_array_equal([ours[0], theirs[0]], [incoming, [0, 0]])


@demonstrates("gradient of `max` and `min` of a row with NaN", TORCH)
def test_gradient_of_a_row_with_nan(peer):
    args, ours, theirs = run_both_gradients(peer, "max_grad", array(NAN, 1, NAN), [], False)
    np.testing.assert_array_equal([ours[0] / args[1], theirs[0]], [[0.5, 0, 0.5], [NAN] * 3])


@demonstrates("second gradient of `mean` and `logsumexp` of an empty row", TORCH)
def test_second_gradient_of_an_empty_row(peer):
    for op in ("mean_double_grad", "logsumexp_double_grad"):
        _, ours, theirs = run_both_gradients(peer, op, array(), [0], False)
        np.testing.assert_array_equal([ours[1], theirs[1]], [NAN, 0])


@demonstrates("second gradient of `elu` at 0", TORCH)
def test_second_gradient_of_elu(peer):
    (_, first, second, _), ours, theirs = run_both_gradients(peer, "elu_double_grad", array(0), 1.0)
    assert (ours[0], theirs[0]) == (first * second, 0)


@demonstrates("second gradient of `elementwise_pow` where `x` is 0", TORCH)
def test_second_gradient_of_a_power_of_zero(peer):
    _, ours, theirs = run_both_gradients(peer, "elementwise_pow_double_grad", array(0), array(12))
    np.testing.assert_array_equal([ours[0], theirs[0]], [[0], [NAN]])


@demonstrates("second gradient of float16 `mish` above 11", TORCH)
def test_second_gradient_of_mish(peer):
    _, ours, theirs = run_both_gradients(peer, "mish_double_grad", array(12, dtype="float16"))
    np.testing.assert_array_equal([ours[0], theirs[0]], [[0], [NAN]])


def test_paddles_gradient_ops_take_other_arguments():
    four, one = array(4), array(1)
    from_out = paddle._C_ops.sqrt_grad(PADDLE.tensor(four), PADDLE.tensor(one))
    assert (opmint.sqrt_grad(four, one).item(), from_out.item()) == (1 / 4, 1 / 8)
    axis = -1
    assert len(paddle._C_ops.add_grad(*map(PADDLE.tensor, (four, four, one)), axis)) == 2
    with pytest.raises(TypeError):
        opmint.add_grad(four, four, one, axis)
