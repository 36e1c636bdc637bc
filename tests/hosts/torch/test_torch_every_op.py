"""PyTorch's own checks of custom ops, on every op of the registry."""

import opmint
import opmint.torch as ot
import pytest
import torch
from torch._subclasses import FakeTensorMode
from torch.autograd import gradcheck, gradgradcheck
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch_samples import BUILT_IN, DIFFERENTIABLE, calls, chain, size_of, tensors_in, typical_call

# One of each kind for CI: a list in and out, several outputs, an index, a mask and a row.
SAMPLE = ("concat", "split", "layer_norm", "topk", "where", "silu_grad")


def with_tensors(value, replace):
    if isinstance(value, list):
        return [with_tensors(each, replace) for each in value]
    return replace(value) if isinstance(value, torch.Tensor) else value


def as_function(name, args):
    """Of the float tensors alone, and with only float results."""

    def function(*leaves):
        given = iter(leaves)
        result = ot.wrap(name)(*with_tensors(args, lambda x: next(given) if x.requires_grad else x))
        return tuple(each for each in tensors_in(result) if each.is_floating_point())

    return function, [each for each in tensors_in(args) if each.requires_grad]


def differentiated(function, leaves):
    """The product of the function's Jacobian with vectors, which are further inputs."""
    vectors = [torch.rand_like(each).requires_grad_() for each in function(*leaves)]

    def gradient(*both):
        inputs, given = both[: len(leaves)], both[len(leaves) :]
        pairs = [
            pair for pair in zip(function(*inputs), given, strict=True) if pair[0].requires_grad
        ]
        outputs, incoming = zip(*pairs, strict=True)
        found = torch.autograd.grad(outputs, inputs, incoming, create_graph=True, allow_unused=True)
        return tuple(each for each in found if each is not None)

    return gradient, [*leaves, *vectors]


@pytest.mark.parametrize("name", DIFFERENTIABLE)
def test_the_gradients_to_the_op_s_order(name):
    order = len(chain(name)) - 1
    for args in calls(name):
        function, leaves = as_function(name, args)
        is_large = size_of(args) + size_of(function(*leaves)) > 40
        options = {"fast_mode": is_large and all(each.numel() for each in leaves)}
        assert gradcheck(function, leaves, **options)
        for lower in range(order - 1):
            if lower:
                function, leaves = differentiated(function, leaves)
            assert gradgradcheck(function, leaves, **options)


@pytest.mark.parametrize("name", BUILT_IN)
def test_it_gives_what_the_package_s_function_does(name):
    args = typical_call(name)
    expected = opmint.call(name, *with_tensors(args, torch.Tensor.detach))
    expected = tensors_in(as_torch(expected))
    on_meta = with_tensors(args, lambda x: x.to("meta"))
    for function in (ot.wrap(name), getattr(torch.ops.opmint, name)):
        torch.testing.assert_close(
            tensors_in(function(*args)), expected, rtol=0, atol=0, equal_nan=True
        )
        layouts = [(each.shape, each.dtype) for each in tensors_in(function(*on_meta))]
        assert layouts == [(each.shape, each.dtype) for each in expected]


def as_torch(value):
    if isinstance(value, list | tuple):
        return [as_torch(each) for each in value]
    return torch.from_dlpack(value)


def marked(name):
    return name if name in SAMPLE else pytest.param(name, marks=pytest.mark.slow)


@pytest.mark.parametrize("name", [marked(name) for name in BUILT_IN])
def test_opcheck(name):
    args = typical_call(name)
    if not opmint.describe(name).backward:
        args = with_tensors(args, torch.Tensor.detach)
    results = torch.library.opcheck(getattr(torch.ops.opmint, name).default, tuple(args))
    assert set(results.values()) == {"SUCCESS"}


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in BUILT_IN if opmint.describe(name).backward])
def test_sizes_stay_symbolic(name):
    """Nothing but an attribute fixes the size of an output."""
    args, mode = typical_call(name), FakeTensorMode(shape_env=ShapeEnv())
    fakes = with_tensors(args, lambda x: mode.from_tensor(x.detach(), static_shapes=False))
    with mode:
        outputs = tensors_in(ot.wrap(name)(*fakes))
    expected = [each.shape for each in tensors_in(ot.wrap(name)(*args))]
    assert [tuple(getattr(n, "hint", n) for n in each.shape) for each in outputs] == expected
    sizes = [size for each in tensors_in(fakes) for size in each.shape]
    assert any(isinstance(n, torch.SymInt) and n.node.expr.free_symbols for n in sizes)
