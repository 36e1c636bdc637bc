"""The ops that rearrange elements against PyTorch, with their gradients to second order."""

import opmint
import pytest
import torch

SHAPE = (4, 5, 6)

# Our attributes, PyTorch's call, and the input's shape, or a list of them.
CASES = [
    ("transpose", {"perm": [2, 0, -2]}, lambda x: x.permute(2, 0, 1), SHAPE),
    ("reshape", {"shape": [3, -1, 2]}, lambda x: x.reshape(3, -1, 2), SHAPE),
    (
        "slice",
        {"axes": [2, 0], "starts": [-5, 1], "ends": [99, -1], "steps": [2, 1]},
        lambda x: x[1:-1, :, -5:99:2],
        SHAPE,
    ),
    (
        "slice",
        {"axes": [1], "starts": [4], "ends": [-99], "steps": [-2]},
        lambda x: x.flip(1)[:, ::2],
        SHAPE,
    ),
    ("tile", {"repeat_times": [2, 1, 3, 2]}, lambda x: x.tile(2, 1, 3, 2), SHAPE),
    ("tile", {"repeat_times": [3]}, lambda x: x.tile(3), SHAPE),
    *(("tril", {"diagonal": k}, lambda x, k=k: x.tril(k), SHAPE) for k in (-2, 0, 9)),
    *(("triu", {"diagonal": k}, lambda x, k=k: x.triu(k), SHAPE) for k in (-9, 0, 1)),
    ("concat", {"axis": 1}, lambda xs: torch.cat(xs, 1), [SHAPE, (4, 0, 6), (4, 2, 6)]),
    ("concat", {"axis": 0}, lambda xs: torch.cat(xs), [(2, 3)] * 1100),
    *(("stack", {"axis": a}, lambda xs, a=a: torch.stack(xs, a), [SHAPE] * 3) for a in (0, 2, -1)),
    ("split", {"sections": [1, -1, 2], "axis": -1}, lambda x: x.split([1, 3, 2], -1), SHAPE),
]


def listed(tensors):
    return list(tensors) if isinstance(tensors, list | tuple) else [tensors]


def drawn(shapes, dtype):
    """Small integers, so that sums are exact in every dtype."""
    if isinstance(shapes, list):
        return [drawn(shape, dtype) for shape in shapes]
    return torch.randint(-9, 10, shapes).to(dtype).requires_grad_()


def call(op, values):
    """With those of the values that the op takes."""
    args = [values[param.name] for param in opmint.describe(op).args]
    args = [
        [each.detach() for each in arg]
        if isinstance(arg, list) and torch.is_tensor(arg[0])
        else arg
        for arg in args
    ]
    args = [arg.detach() if torch.is_tensor(arg) else arg for arg in args]
    return [torch.from_dlpack(each) for each in listed(opmint.call(op, *args))]


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32, torch.float64])
@pytest.mark.parametrize(("op", "attributes", "theirs", "shapes"), CASES)
def test_agrees_with_autograd(op, attributes, theirs, shapes, dtype, compared):
    torch.manual_seed(0)
    x, direction = drawn(shapes, dtype), drawn(shapes, dtype)
    out = theirs(x)
    incoming = drawn([each.shape for each in out] if op == "split" else out.shape, dtype)
    first = torch.autograd.grad(listed(out), listed(x), listed(incoming), create_graph=True)
    second = torch.autograd.grad(first, listed(incoming), listed(direction))

    values = {"x": x, "out_grad": incoming, "grad_out": incoming, "grad_x_grad": direction}
    for suffix, expected in (("", out), ("_grad", first), ("_double_grad", second)):
        ours = call(op + suffix, values | attributes)
        torch.testing.assert_close(ours, listed(expected), rtol=0, atol=0)
        compared["PyTorch", op + suffix] += 1


@pytest.mark.parametrize("dtype", ["int32", "int64", "float32", "float64"])
@pytest.mark.parametrize("bounds", [(0, 10, 1), (7, -8, -3), (3, 3, 1), (-2, 1000, 7)])
def test_arange(bounds, dtype, compared):
    expected = torch.arange(*bounds, dtype=getattr(torch, dtype))
    ours = torch.from_dlpack(opmint.arange(*bounds, dtype))
    torch.testing.assert_close(ours, expected, rtol=0, atol=0)
    compared["PyTorch", "arange"] += 1
