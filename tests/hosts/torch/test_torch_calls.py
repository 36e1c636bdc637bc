"""Calls through opmint.torch: arguments, autograd, autocast, threads and PyTorch's transforms."""

import gc
import inspect
import pickle
import subprocess
import sys
import weakref
from functools import partial

import opmint
import opmint.torch as ot
import pytest
import torch
import torch.nn.functional as F
from torch._subclasses import FakeTensorMode
from torch.autograd import forward_ad
from torch.testing import assert_close
from torch.utils.checkpoint import checkpoint
from torch_samples import BUILD, floats

SWISH = "x * sigmoid(beta * x)"


def derivative(function, x, order):
    y = function(x)
    for _ in range(order):
        (y,) = torch.autograd.grad(y.sum(), x, create_graph=True)
    return y


def saved_by(function, *args):
    saved = []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: saved.append(x) or x, lambda x: x):
        result = function(*args)
    return [each.data_ptr() for each in saved], result


def test_arguments_are_those_of_the_package_s_functions():
    x = floats((2, 3))
    assert_close(ot.sum(x, axis=1, dtype="float32", keepdim=True), x.sum(1, True).float())
    assert_close(ot.where(x > 1, x, 0), torch.where(x > 1, x, 0))
    assert_close(ot.where(x > 1, 1, 2.5), torch.where(x > 1, 1, 2.5))
    assert_close(ot.cross_entropy(x[0], 2), F.cross_entropy(x[0], torch.tensor(2)))
    assert_close(ot.concat((x, x), 1), torch.cat((x, x), 1))
    assert_close(ot.arange(0, 5, dtype=torch.int32), torch.arange(5, dtype=torch.int32))
    assert_close(ot.tanh_grad(out_=x, out_grad=x), x * (1 - x * x))
    assert ot.multiply_grad(x, x, x, output_mask=[False, True])[0] is None
    assert torch.ops.opmint.scale(torch.zeros(1), -1, -0.0).signbit()
    assert str(inspect.signature(ot.topk)) == "(x, k, axis=-1, largest=True, output_mask=None)"
    assert pickle.loads(pickle.dumps(ot.silu)) is ot.silu is ot.wrap(opmint.silu) is ot.wrap("silu")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: ot.add(x), "add: y: is required"),
        (lambda x: ot.add(x, x, x), "takes 2 arguments"),
        (lambda x: ot.add(x, z=x), "no argument 'z'"),
        (lambda x: ot.add(x, x=x), "got 'x' twice"),
        (lambda x: ot.add(x, x.numpy()), "y: must be a torch.Tensor, not ndarray"),
        (lambda x: ot.add(x, x.double()), "use cast"),
        (lambda x: ot.add(x.int(), 2.5), "2.5 does not fit torch.int32"),
        (lambda x: ot.add(x, x[:2]), "does not broadcast"),
        (lambda x: ot.concat(x), "x: must be a list or tuple"),
        (lambda x: ot.cast(x, "float33"), "dtype: the dtype 'float33'"),
        (lambda x: ot.softmax(x, "last"), "axis: must be an integer"),
        (lambda x: ot.elu(x, x.requires_grad_().sum()), "alpha: requires a gradient"),
        (lambda x: ot.exp(x.int()), "int32"),
        (lambda x: ot.topk(x, 1, output_mask=[True]), "output_mask: must be a list of 2"),
        (lambda x: ot.exp(x.to_sparse()), r"x has the layout torch.sparse_coo; call .to_dense"),
        (lambda x: ot.add(x, x.to("meta")), r"y is on meta, .* move it there with .cpu"),
        (lambda x: opmint.exp(x.requires_grad_()), "x: requires a gradient; .* opmint.torch"),
        (lambda x: ot.wrap("expp"), "there is none called 'expp'"),
        (lambda x: ot.wrap(torch.exp), "must be an opmint op or its name"),
    ],
)
def test_a_bad_call(call, message):
    with pytest.raises(opmint.Error, match=message):
        call(torch.ones(3))


def test_a_device_that_opmint_lacks():
    with FakeTensorMode(), pytest.raises(opmint.DeviceError, match=r"x is on cuda:0, .* .cpu\(\)"):
        ot.silu(torch.empty(3, device="cuda"))


def test_any_strides_and_lazy_views():
    x, z = torch.randn(5, 6), torch.randn(4, dtype=torch.complex64)
    for view in (x.T, x[::2, 1:], x[:1].expand(3, 6), x[:0], z.conj().imag):
        assert_close(ot.tanh(view), view.tanh())
    assert_close(ot.assign(z.conj()), z.conj())
    assert ot.tanh(x).resize_(100).shape == (100,)


def test_it_copies_no_input():
    x = torch.ones(1).expand(2**20, 2**20)  # four terabytes, if it were dense
    assert ot.slice(x, [0, 1], [0, 0], [2, 1]).tolist() == [[1], [1]]


def test_it_saves_only_what_the_gradient_reads():
    x, y = floats((3,)), floats((3,))
    assert saved_by(ot.add, x, y)[0] == saved_by(ot.concat, [x, y])[0] == []
    assert saved_by(ot.silu, x)[0] == [x.data_ptr()]
    saved, out = saved_by(ot.tanh, x)
    assert saved == [out.data_ptr()]
    with torch.no_grad():
        assert saved_by(ot.multiply, x, y)[0] == []
        assert not ot.multiply(x, y).requires_grad
    with torch.inference_mode():
        assert_close(ot.multiply(x, y), x * y)


def test_autograd_notices_a_saved_tensor_that_changes():
    x = floats((3,)).clone()
    out = ot.silu(x)
    x += 1
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        out.sum().backward()


def test_outputs_that_get_no_gradient():
    x = floats((4, 3))
    for ours, theirs in [
        (ot.split(x, [1, 2, 1])[1], x[1:3]),
        (ot.layer_norm(x)[2], x.var(-1, correction=0)),
        (ot.concat([x.detach(), x]), torch.cat([x.detach(), x])),
    ]:
        assert_close(*(torch.autograd.grad(each.square().sum(), x) for each in (ours, theirs)))


def test_a_linear_op_has_gradients_of_any_order():
    x = floats((3,))
    ours = derivative(lambda x: ot.concat([ot.scale(ot.cast(x, x.dtype), 2)]).sin(), x, 4)
    assert_close(ours, 16 * (2 * x).sin())


@pytest.mark.parametrize(
    ("function", "order", "message"),
    [
        (ot.silu, 3, r"silu has gradients up to order 2, .* opmint.define\(..., derive=3\)"),
        (lambda x: ot.attention(x, x, x), 2, "attention has gradients up to order 1, .* compose"),
    ],
)
def test_a_derivative_past_the_order(function, order, message):
    x = floats((1, 1, 2, 2))
    derivative(function, x, order - 1)
    with pytest.raises(opmint.NoKernelError, match=message):
        derivative(function, x, order)


@pytest.mark.filterwarnings("ignore:`torch.jit.script` is deprecated")
def test_forward_mode_is_refused_and_not_dropped():
    with forward_ad.dual_level(), pytest.raises(opmint.NoKernelError, match="use reverse mode"):
        ot.silu(forward_ad.make_dual(torch.ones(2), torch.ones(2)))


@pytest.mark.filterwarnings("ignore:There is a performance drop")
def test_torch_func():
    x = torch.randn(4, dtype=torch.float64)
    for transform in (
        lambda f: torch.func.vmap(torch.func.grad(torch.func.grad(f))),
        torch.func.jacrev,
        lambda f: torch.func.jacrev(lambda x: f(x).sum()),
    ):
        assert_close(transform(ot.silu)(x), transform(F.silu)(x))


def test_autocast():
    x, weight = torch.randn(4, 8), torch.randn(8, 8, requires_grad=True)
    with torch.autocast("cpu", torch.bfloat16):
        hidden = ot.matmul(x, weight)
        normed = ot.rms_norm(hidden, weight[0])
        loss = ot.cross_entropy(ot.silu(hidden), torch.tensor([0, 1, 2, 3]))
        assert ot.matmul(x.double(), weight.double()).dtype == torch.float64
        assert (ot.silu(hidden).dtype, ot.concat([x, hidden]).dtype) == (hidden.dtype, x.dtype)
        assert_close(hidden, x @ weight)
        assert_close(normed, F.rms_norm(hidden.float(), [8], weight[0], 1e-6))
    (normed.sum() + loss.sum()).backward()
    assert (loss.dtype, weight.grad.dtype) == (torch.float32, torch.float32)


def test_checkpointing():
    x = floats((3,))
    out = checkpoint(lambda x: ot.tanh(ot.silu(x)), x, use_reentrant=False)
    assert_close(*(torch.autograd.grad(each.sum(), x) for each in (out, F.silu(x).tanh())))


def test_calls_leak_no_reference():
    x = floats((3,))
    before = sys.getrefcount(x)
    results = [ot.layer_norm(x, output_mask=[True, False, True])[0], *ot.split(x, [1, 2])]
    with pytest.raises(opmint.Error):
        ot.concat([x, x.float()])
    references = [weakref.ref(each) for each in results]
    del results
    gc.collect()
    assert (sys.getrefcount(x), [each() for each in references]) == (before, [None] * 3)


def test_the_profiler_sees_a_call():
    with torch.autograd.profiler.profile() as profile:
        ot.silu(floats((3,))).sum().backward()
    assert {"opmint::silu", "opmint::silu_grad"} <= {each.name for each in profile.function_events}


def test_it_runs_on_torch_s_threads():
    script = """
import os, opmint, opmint.torch as ot, torch
x = torch.ones(1 << 20)
for count in (3, 1):
    torch.set_num_threads(count)
    x.exp()
    before = set(os.listdir("/proc/self/task"))
    ot.exp(x)
    print(opmint.get_num_threads(), set(os.listdir("/proc/self/task")) - before)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "3 set()\n1 set()\n", result.stderr


def test_a_defined_op_to_the_fifth_order():
    swish = opmint.define(SWISH, attrs={"beta": 1.0}, name="swish", dtypes="float64", derive=5)
    function, x = ot.wrap(swish), floats((7,))
    assert_close(getattr(torch.ops.opmint, swish.name)(x), F.silu(x))
    for order in range(6):
        ours = derivative(lambda x: function(x, beta=2.0), x, order)
        assert_close(ours, derivative(lambda x: x * (2 * x).sigmoid(), x, order))
    with pytest.raises(opmint.NoKernelError, match="no op can have more than 5"):
        derivative(function, x, 6)


@pytest.mark.slow
def test_a_defined_op_with_every_kind_of_argument():
    op = opmint.define(
        "total = sum(self * big if index < label else 0) * default(list, 1)\n"
        "rest = self + total * shift if flip else self",
        "self, label, list",
        {"big": 1e20, "shift": float, "flip": True, "axis": [-1]},
        outputs="total, rest",
        input_kinds={"label": "integer"},
        per_row="label, list",
        optional="list",
        over="axis",
        dtypes="float64",
        derive=2,
    )
    x, label = floats((2, 3)), torch.tensor([1, 3])
    for weight in (None, floats((2,))):
        function = partial(ot.wrap(op), big=2.0, shift=0.5)
        assert torch.autograd.gradgradcheck(function, (x, label, weight))
    assert_close(function(x, label)[0], 2 * torch.stack([x[0, 0], x[1].sum()]))
    overload = getattr(torch.ops.opmint, op.name).default
    assert set(torch.library.opcheck(overload, (x, label, weight, 2.0, 0.5)).values()) == {
        "SUCCESS"
    }


def test_a_defined_op_without_gradients():
    function = ot.wrap(opmint.define(SWISH, "x, beta", dtypes="float64"))
    with pytest.raises(
        opmint.NoKernelError, match=r"no gradient; give it derive=1 in opmint.define"
    ):
        derivative(lambda x: function(x, 2), floats((3,)), 1)


@pytest.mark.parametrize("first", ["import opmint.torch", pytest.param("", marks=pytest.mark.slow)])
def test_a_plug_in_whose_ops_have_the_names_of_built_in_ones(first):
    script = f"""
import opmint, torch
{first}
opmint.load_plugin({str(BUILD / "lib/libnamesakes_plugin.so")!r})
import opmint.torch as ot
x = torch.zeros(1, requires_grad=True)
for function in (ot.tanh, ot.wrap("tanh"), torch.ops.opmint.tanh.plugin, ot.reduce_sum):
    print(torch.autograd.grad(function(x), x)[0].item(), end=" ")
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "1.0 3.0 3.0 5.0 ", result.stderr
