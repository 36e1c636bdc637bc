"""sgd and adamw, in place, against PyTorch's optimizers."""

import numpy as np
import opmint
import pytest
import torch
from compare import eps

STEPS, RATE, DECAY, BETAS = 20, 0.03, 0.2, (0.8, 0.95)


@pytest.mark.parametrize("dtype", opmint.dtypes("adamw"))
@pytest.mark.parametrize("op", ["sgd", "adamw"])
def test_twenty_steps_agree_with_pytorch(op, dtype, compared):
    random = np.random.default_rng(0)
    wide = "float64" if dtype == "float64" else "float32"
    param = random.normal(size=(7, 19)).astype(dtype)
    master = None if dtype == wide else param.astype(wide)
    first, second, rate = np.zeros((7, 19), wide), np.zeros((7, 19), wide), np.array(RATE, wide)
    theirs = torch.tensor(param.astype("float64"))
    optimizer = torch.optim.SGD([theirs], RATE)
    if op == "adamw":
        optimizer = torch.optim.AdamW([theirs], RATE, BETAS, 1e-3, DECAY)
    for step in range(1, STEPS + 1):
        grad = random.normal(size=(7, 19)).astype(dtype)
        theirs.grad = torch.tensor(grad.astype("float64"))
        optimizer.step()
        if op == "sgd":
            opmint.sgd(param, rate, grad, master, out=(param, master))
        else:
            attributes = *(beta**step for beta in BETAS), *BETAS, 1e-3, DECAY
            state = first, second, master
            opmint.adamw(param, grad, rate, *state, *attributes, out=(param, *state))
    weights = param if master is None else master
    np.testing.assert_allclose(weights, theirs, 0, 2 * STEPS * eps(np.dtype(wide)))
    assert (param == weights.astype(dtype)).all()
    compared["PyTorch", op] += STEPS
