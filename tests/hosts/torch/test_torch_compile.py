"""opmint's ops under torch.compile and torch.export."""

import opmint
import opmint.torch as ot
import pytest
import torch
from torch.testing import assert_close
from torch_samples import floats


def block(x, weight):
    """Most kinds of shape rule, on a batch and a length that vary."""
    batch, length, size = x.shape
    normed, mean, _ = ot.layer_norm(x, weight[0])
    gate, up = ot.split(ot.matmul(normed, weight, transpose_y=True), [size // 2, -1], -1)
    hidden = ot.concat([ot.swiglu(gate, up), ot.where(up > 0, up, 0.5)], axis=-1)
    heads = ot.transpose(ot.reshape(hidden, [batch, length, 2, -1]), [0, 2, 1, 3])
    attended = ot.attention(heads, heads, heads, causal=True)
    reversed_ = ot.slice(attended, [2], [-2], [-(10**6)], [-1])
    top, _ = ot.topk(ot.tile(reversed_, [1, 2, 1]), 2)
    return ot.logsumexp(top, [1, 3]), ot.sum(ot.stack([mean, mean]), 0, dtype="float64")


def results_and_gradients(function, batch, length):
    torch.manual_seed(0)
    inputs = [
        (floats(s) - 1.25).float().detach().requires_grad_() for s in ((batch, length, 8), (8, 8))
    ]
    results = function(*inputs)
    return results, torch.autograd.grad(sum(each.square().sum() for each in results), inputs)


@pytest.mark.parametrize("backend", ["aot_eager", pytest.param("inductor", marks=pytest.mark.slow)])
def test_one_graph_serves_many_sizes(backend):
    torch.compiler.reset()
    compiled = torch.compile(block, backend=backend, fullgraph=True, dynamic=True)
    for count, sizes in enumerate([(3, 5), (4, 11), (7, 7)]):
        with torch.compiler.set_stance("fail_on_recompile" if count else "default"):
            found = results_and_gradients(compiled, *sizes)
        assert_close(found, results_and_gradients(block, *sizes))


def test_an_op_without_a_symbolic_rule_is_compiled_for_each_size():
    def count(x):
        return ot.arange(0, x.shape[0], 2, torch.int64) + 1

    compiled = torch.compile(count, backend="aot_eager", fullgraph=True, dynamic=True)
    assert [compiled(torch.ones(n)).tolist() for n in (4, 7)] == [[1, 3], [1, 3, 5, 7]]


def test_a_size_that_depends_on_the_data():
    def kept(x):
        return ot.rms_norm(ot.silu(x[x[:, 0] > 0]), x[0])

    x = torch.arange(-4.0, 8).reshape(4, 3)
    assert_close(torch.compile(kept, backend="aot_eager", fullgraph=True)(x), kept(x))


def test_autocast_and_a_backward_pass_inside():
    def step(x, weight):
        with torch.autocast("cpu"):
            out = ot.rms_norm(ot.matmul(x, weight), weight[0])
        out.sum().backward()
        return out

    x, weights = torch.randn(3, 4), [torch.eye(4, requires_grad=True) for _ in range(2)]
    assert_close(torch.compile(step, backend="aot_eager")(x, weights[0]), step(x, weights[1]))
    assert_close(weights[0].grad, weights[1].grad)


@pytest.mark.slow
def test_a_defined_op_under_inductor():
    formula = "x * rsqrt(mean(x * x) + epsilon) * (1 + weight)"
    op = opmint.define(formula, attrs={"epsilon": 1e-6}, dtypes="float32", derive=1)

    def norm(x, weight):
        return (ot.wrap(op)(x.sin().transpose(0, 1), weight[0], epsilon=0.5),)

    compiled = torch.compile(norm, fullgraph=True)
    assert_close(results_and_gradients(compiled, 3, 5), results_and_gradients(norm, 3, 5))


def test_export():
    class Model(torch.nn.Module):
        def forward(self, x):
            return ot.softmax(ot.multiply(x, 2), axis=0)

    sizes = {"x": {0: torch.export.Dim("batch")}}
    program = torch.export.export(Model(), (torch.ones(3, 2),), dynamic_shapes=sizes)
    assert torch.ops.opmint.softmax.default in [node.target for node in program.graph.nodes]
    x = torch.randn(5, 2)
    assert_close(program.module()(x), (2 * x).softmax(0))
