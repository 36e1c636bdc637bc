"""The index and scan ops against PyTorch, with their gradients to second order."""

import numpy as np
import opmint
import pytest
import torch

RNG = np.random.default_rng(0)
IDS = RNG.integers(0, 6, (3, 7))
SHAPE = (6, 5, 9)

# Each has our arguments and PyTorch's call for an input, the input's shape, and the attributes
# that our gradients take. PyTorch counts no index from the end.
CASES = [
    ("embedding", lambda w: (IDS, w), lambda w: torch.embedding(w, torch.tensor(IDS)), (6, 19), ()),
    *(
        case
        for axis in (0, 1, -1)
        for size in [SHAPE[axis]]
        for index in [RNG.integers(-size, size, 11)]
        for indices in [RNG.integers(-size, size, (6, 5, 1))]
        for case in [
            (
                "index_select",
                lambda x, i=index, a=axis: (x, i, a),
                lambda x, i=index % size, a=axis: x.index_select(a, torch.tensor(i)),
                SHAPE,
                (axis,),
            ),
            (
                "take_along_axis",
                lambda x, i=indices, a=axis: (x, i, a),
                lambda x, i=indices % size, a=axis: x.take_along_dim(torch.tensor(i), a),
                SHAPE,
                (axis,),
            ),
            ("cumsum", lambda x, a=axis: (x, a), lambda x, a=axis: x.cumsum(a), SHAPE, (axis,)),
            (
                "topk",
                lambda x, a=axis: (x, 3, a, a > 0),
                lambda x, a=axis: x.topk(3, a, a > 0).values,
                SHAPE,
                (axis,),
            ),
        ]
    ),
]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("op", "ours", "theirs", "shape", "attributes"), CASES)
def test_agrees_with_autograd(op, ours, theirs, shape, attributes, dtype, compared):
    x, direction = (RNG.standard_normal(shape).astype(dtype) for _ in range(2))
    leaf = torch.tensor(x, requires_grad=True)
    out = theirs(leaf)
    incoming = torch.tensor(RNG.standard_normal(out.shape).astype(dtype), requires_grad=True)
    (first,) = torch.autograd.grad(out, leaf, incoming, create_graph=True)
    (second,) = torch.autograd.grad(first, incoming, torch.tensor(direction))

    args = ours(x)
    result, tensors = opmint.call(op, *args), [a for a in args if isinstance(a, np.ndarray)]
    if op == "topk":
        result, tensors = result[0], [x, result[1]]
    indices = [each for each in tensors if each is not x]
    results = (
        result,
        opmint.call(f"{op}_grad", *tensors, incoming.detach().numpy(), *attributes),
        opmint.call(f"{op}_double_grad", *indices, direction, *attributes),
    )
    for mine, expected in zip(results, (out, first, second), strict=True):
        bound = 32 * np.finfo(dtype).eps
        np.testing.assert_allclose(
            mine.numpy(), expected.detach().numpy(), rtol=bound, atol=bound, strict=True
        )
    compared["PyTorch", op] += 1


@pytest.mark.parametrize("dtype", opmint.dtypes("argmax"))
def test_ranks_and_scans_agree_in_each_dtype(dtype):
    x = torch.tensor(RNG.integers(0, 20, (7, 300))).to(getattr(torch, dtype))
    if x.is_floating_point():
        x[2, 100:200:7] = torch.nan
    for axis in (0, 1):
        for op in ("argmax", "argmin", "cumsum"):
            ours = torch.from_dlpack(opmint.call(op, x, axis))
            torch.testing.assert_close(ours, getattr(x, op)(axis), rtol=0, atol=0, equal_nan=True)
        for largest in (True, False):  # PyTorch leaves the order of equal values open
            ours = torch.from_dlpack(opmint.topk(x, 5, axis, largest)[0])
            expected = x.topk(5, axis, largest).values
            torch.testing.assert_close(ours, expected, rtol=0, atol=0, equal_nan=True)
