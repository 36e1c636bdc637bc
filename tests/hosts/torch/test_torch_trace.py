"""Traces: that each translation computes what ATen does, and that a model's trace replays."""

import json
import subprocess

import opmint
import opmint.torch as ot
import pytest
import torch
import torch.nn.functional as F
from opmint.torch._trace.aten import TRANSLATIONS, translate
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only
from torch_samples import BUILD, floats

from bench.compare.pytorch.models import MODELS

COMMAND = BUILD / "bin/opmint"


class Compared(TorchDispatchMode):
    """Runs each translation on the real tensors, beside ATen's own kernel."""

    def __init__(self):
        super().__init__()
        self.names = set()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        before = tree_map_only(torch.Tensor, lambda x: x.detach().clone(), (args, kwargs or {}))
        result = func(*args, **kwargs or {})
        try:
            outputs = translate(func, *before, result)
        except opmint.NoKernelError:  # such as a power of integers
            return result
        expected = result if isinstance(result, tuple) else [result]
        for ours, theirs in zip(outputs or [], expected, strict=False):
            if ours is not None:
                torch.testing.assert_close(ours, theirs, msg=lambda text: f"{func}: {text}")
                self.names.add(func.overloadpacket.__name__.removesuffix("_"))
        return result


def arithmetic(x, y, index):
    unary = "abs cos erf erfc exp expm1 floor log log1p neg reciprocal rsqrt sin sqrt isinf isnan"
    yield [getattr(x, name)() for name in [*unary.split(), "isneginf"]]
    for other in (y, y.float()[0], 2, 1.25, index):
        for name in "add sub mul div pow eq ne lt le gt ge".split():  # noqa: SIM905
            yield getattr(x, name)(other), getattr(index, name)(other)
        yield torch.rsub(x, other, alpha=3), x.add(other, alpha=2), x.clone().sub_(other, alpha=2)
    yield x.addcmul(y, x, value=2), x.addcdiv(y, x, value=3), (index - 2).abs()
    yield (index - 2).div(2, rounding_mode="trunc"), (index - 2).div(2, rounding_mode="floor")
    yield x.clamp(0.8, 1.5), x.clamp_min(1), x.clamp_max(y), x.maximum(y), x.minimum(y)
    a, b = x > 1, y > 1
    yield a & b, a | b, ~a, a + b, a * b, a.logical_and(x), a.logical_or(b), index.logical_not()
    yield a.all(), a.any(1), a.all(dim=()), a.sum(), x.masked_fill(a, 3), torch.where(a, x, 0.5)
    for name in ("sum", "mean", "amax", "amin", "max", "min", "argmax", "argmin"):
        yield getattr(x, name)(), getattr(x.T, name)(), getattr(x, name)(0, keepdim=True)
    yield x.logsumexp(1), x.cumsum(0), a.cumsum(1), x.topk(2, 0, largest=False)


def movement(x, y, index):
    yield torch.zeros(2), torch.ones(2), torch.full([2], 3), x.new_zeros(2), x.new_ones(2)
    yield torch.zeros_like(x), torch.ones_like(x), torch.full_like(x, 2), x.new_full([2], 4)
    yield x.clone().zero_(), x.clone().fill_(2), x.clone().fill_(y[0, 0]), torch.scalar_tensor(1)
    yield x.float(), x.clone().copy_(index[0]), torch.arange(5), torch.arange(1, 2, 0.25)
    yield torch.cat([x, index, torch.ones(0)], 1), torch.stack([x, y], -1), x.repeat(2, 1, 2)
    yield (
        F.pad(x, (1, 2, 0, 1)),
        F.pad(x, (1, -1), value=7),
        x.tril(1),
        x.triu(-1),
        x[1:, ::2],
        x[:, -1],
    )
    yield x[index], x[:, index - 2], x[index, index.flip(0) - 3], x.index_select(1, index[0])
    yield x.gather(1, index[:2]), x.gather(0, index), x.index_add(0, index[0, :3], y)


def layers(x, y, index):
    shifted = x - 1.25
    for name in "relu sigmoid silu tanh mish hardswish elu leaky_relu softplus gelu".split():  # noqa: SIM905
        yield getattr(F, name)(shifted)
    yield F.gelu(x, approximate="tanh"), F.threshold(x, 1, 0), F.softplus(x, beta=2)
    yield x.softmax(0), x.log_softmax(1), torch.native_dropout(x, 0.25, True)[0]
    yield torch._safe_softmax(x.masked_fill(torch.arange(3)[:, None] == 0, -torch.inf), -1)
    yield x @ y.T, x @ y[0], x[0] @ y[0], F.linear(x, y, y[:, 0]), x[None] @ y.T[None]
    yield torch.baddbmm(x[:, :3], x[None], y.T[None], beta=2, alpha=3)
    yield F.layer_norm(x, [4], y[0], y[1]), F.layer_norm(x, [3, 4]), F.embedding(index, x, 1)
    for reduction in ("none", "mean", "sum"):
        yield F.cross_entropy(x, torch.tensor([3, -100, 0]), reduction=reduction)
        yield F.mse_loss(x, y, reduction=reduction)
    q, k = x[None, None], y[None, None]
    attend = F.scaled_dot_product_attention
    yield attend(q, k, k, is_causal=True), attend(q[:, :, :2], k, k, is_causal=True)
    yield attend(q, k, k, x.detach()[:, :3], scale=0.3)


def test_each_translation_computes_what_aten_does():
    torch.manual_seed(0)
    x, y, index = floats((3, 4)), floats((3, 4)), torch.randint(3, (3, 4))
    with Compared() as compared:
        for group in (arithmetic, movement, layers):
            for output in tree_leaves(list(group(x, y, index))):
                if output.requires_grad:
                    output.backward(torch.rand_like(output), retain_graph=True)
    assert compared.names == TRANSLATIONS.keys()


def replay(path, *options):
    done = subprocess.run(
        [COMMAND, "replay", path, "--json", *options], capture_output=True, text=True
    )
    return done.returncode, json.loads(done.stdout or "null") or done.stderr


def test_a_trace_has_the_calls_and_lists_what_is_missing(tmp_path, caplog):
    layer = torch.nn.Conv1d(2, 2, 1)
    model = torch.nn.Sequential(layer, torch.nn.Tanh(), layer, torch.nn.Tanh())
    found = ot.trace(model, (torch.ones(1, 2, 3),), path := tmp_path / "calls.jsonl")
    spec = {"dtype": "float32", "shape": [1, 2, 3]}
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    assert lines[0] == {"op": "tanh", "inputs": {"x": spec}, "outputs": {"out": spec}, "count": 2}
    assert lines == found.calls
    assert {line["op"] for line in lines} == {"tanh", "tanh_grad", "add"}
    assert found.missing == {"aten.convolution": 2, "aten.convolution_backward": 2}
    assert "2  aten.convolution\n" in caplog.text
    assert layer.weight.grad is None
    assert replay(path)[0] == 0
    ot.trace(model, {"input": torch.ones(1, 2, 3)}, path, backward=False, list_missing=True)
    status, report = replay(path, "--skip-unknown")
    assert (status, list(report["ops"])) == (0, ["tanh", "aten.convolution"])


def test_opmint_s_own_ops_and_a_dtype_that_it_lacks(tmp_path):
    def model(x):
        return ot.rms_norm(x.T, x[:, 0]).masked_fill(x.T > 0, -torch.inf), x.cfloat().exp().detach()

    found = ot.trace(model, torch.ones(2, 3, requires_grad=True), path := tmp_path / "calls.jsonl")
    assert found.covered["opmint.rms_norm_grad"] == found.missing["aten.exp"] == 1
    assert found.calls[0]["inputs"]["x"]["strides"] == [1, 3]
    assert replay(path)[0] == 0


def test_a_layer_is_not_one_call_as_it_is_on_the_cpu():
    encoder = torch.nn.TransformerEncoderLayer(4, 2, 8, batch_first=True).eval()
    for layer in (encoder, torch.nn.LSTM(4, 4)):
        found = ot.trace(layer, torch.ones(1, 3, 4), backward=False)
        assert (found.missing, "aten.addmm" in found.covered) == ({}, True)
    assert torch.backends.mha.get_fastpath_enabled()


def test_a_failure_leaves_the_file_as_it_was(tmp_path):
    (path := tmp_path / "calls.jsonl").write_text("earlier")
    with pytest.raises(RuntimeError, match="must match"):
        ot.trace(torch.add, (torch.ones(2), torch.ones(3)), path)
    assert path.read_text() == "earlier"
    with pytest.raises(opmint.FileError, match=r"cannot write .*absent.*: No such file"):
        ot.trace(torch.exp, (torch.ones(2),), tmp_path / "absent/calls.jsonl")
    with pytest.raises(opmint.ArgumentTypeError, match="inputs: must be a tuple"):
        ot.trace(torch.exp, 3)


@pytest.mark.parametrize("name", MODELS)
def test_the_trace_of_a_narrow_model_replays(name, tmp_path):
    model, inputs = MODELS[name].make(narrow=True)
    found = ot.trace(model, inputs, path := tmp_path / "calls.jsonl")
    assert found.missing.keys() <= {"aten.convolution", "aten.convolution_backward"}
    status, report = replay(path)
    assert status == 0, report
    assert report["total"]["native"] == len(found.calls)
    assert {"matmul", "attention_grad", "softmax_grad"} & report["ops"].keys() > {"matmul"}
