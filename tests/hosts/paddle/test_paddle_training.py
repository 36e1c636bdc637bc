"""Ordinary Paddle programs train on an opmint device as they do on Paddle's CPU."""

from functools import cache

import numpy as np
import pytest
from paddle_process import ROOT, python, script

PROGRAMS = ["classifier", "transformer", "physics"]
NO_FALLBACK = {"FLAGS_enable_api_kernel_fallback": "0", "OPMINT_FALLBACK": "forbid"}


def slow(value):
    return pytest.param(value, marks=pytest.mark.slow)


@cache
def train(program, *options):
    return python(ROOT / "examples/paddle/train.py", program, "--json", *options)


@pytest.mark.parametrize("device", ["cpu", slow("xpu:full"), slow("xpu:kl3")])
@pytest.mark.parametrize("program", PROGRAMS)
def test_fifty_steps_give_paddles_losses(program, device):
    expected, found = train(program)["losses"], train(program, "--device", device)
    assert len(expected) == 50
    assert expected[-1] < expected[0] / 3
    np.testing.assert_allclose(found["losses"], expected, rtol=1e-4)
    counts = found["report"].values()
    total = sum(sum(each.values()) for each in counts)
    on_device = sum(each["native"] + each["composite"] for each in counts)
    if device == "xpu:kl3":
        optimizer = {"classifier": "sgd", "transformer": "adamw", "physics": "adam"}[program]
        route = "composite" if optimizer == "sgd" else "paddle"  # kl3 has no square root
        assert found["report"][optimizer][route] >= 50
        assert on_device >= total / 2
    else:
        assert on_device >= 0.95 * total


@pytest.mark.parametrize("device", ["cpu", slow("xpu:full")])
def test_third_gradients_need_no_fallback(device):
    source = """
        def third(place):
            paddle.set_device(place)
            x = paddle.to_tensor(np.linspace(-2, 2, 9, dtype="float32"), stop_gradient=False)
            y = paddle.tanh(paddle.minimum(paddle.tanh(x), paddle.nn.functional.silu(x) + x) + x)
            for order in range(3):
                (y,) = paddle.grad(y, x, create_graph=True)
            return y.tolist()
        result = third("cpu"), third("opmint"), report()
    """
    expected, found, report = script(source, device, **NO_FALLBACK)
    np.testing.assert_allclose(found, expected, atol=1e-5)
    assert {"tanh_double_grad", "add_double_grad", "silu_grad", "minimum_grad"} <= report.keys()


MODEL = """
        from paddle import nn
        def train(place, prepare=lambda model, optimizer: model, steps=8):
            paddle.set_device(place)
            paddle.seed(0)
            x, y = paddle.randn([32, 8]), paddle.randint(0, 4, [32])
            model = nn.Sequential(nn.Linear(8, 16), nn.LayerNorm(16), nn.GELU(), nn.Linear(16, 4))
            optimizer = paddle.optimizer.AdamW(0.02, parameters=model.parameters())
            forward, losses = prepare(model, optimizer), []
            for step in range(steps):
                loss = nn.functional.cross_entropy(forward(x), y)
                loss.backward()
                optimizer.step()
                optimizer.clear_grad()
                losses.append(float(loss))
                if step == 3:  # as a checkpoint is loaded
                    optimizer.set_state_dict({
                        key: value.numpy() for key, value in optimizer.state_dict().items()
                        if isinstance(value, paddle.Tensor)})
            return losses, optimizer
"""


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_half_parameters_train_with_float32_state(dtype):
    source = f"""{MODEL}
        def halve(model, optimizer):
            paddle.amp.decorate(model, optimizer, "O2", "{dtype}")
            return paddle.amp.auto_cast(level="O2", dtype="{dtype}")(model.forward)
        losses, optimizer = train("opmint", halve)
        moments = optimizer._accumulators["moment1"].values()
        result = train("cpu")[0], losses, report()["adamw"], [
            str(each.dtype) for each in (optimizer._parameter_list[0], *moments)]
    """
    expected, found, counts, dtypes = script(source, "cpu")
    np.testing.assert_allclose(found, expected, rtol=2e-2)
    assert counts == {"native": 48, "composite": 0, "fallback": 0, "paddle": 0}
    assert dtypes == [f"paddle.{dtype}"] + ["paddle.float32"] * 6


@pytest.mark.parametrize("device", ["cpu", slow("xpu:kl3")])
def test_a_loss_scaler_skips_a_step_that_overflows_float16(device):
    source = """
        paddle.seed(0)
        model, x = paddle.nn.Linear(8, 1), paddle.randn([16, 8])
        optimizer = paddle.optimizer.AdamW(0.05, parameters=model.parameters())
        paddle.amp.decorate(model, optimizer, "O2")
        scaler = paddle.amp.GradScaler(init_loss_scaling=128.0, decr_every_n_nan_or_inf=2)
        result = []
        for step in range(20):
            with paddle.amp.auto_cast(level="O2"):
                loss = (model(x) ** 2).mean()
            scaler.scale(loss * (1e4 if step == 0 else 1)).backward()
            scaler.step(optimizer)
            scaler.update()
            optimizer.clear_grad()
            result.append(float(loss))
    """
    losses = script(source, device)
    assert losses[1] == losses[0]
    assert losses[-1] < losses[0] / 2


def test_a_model_that_is_compiled_to_a_graph_trains():
    source = f"""{MODEL}
        def compiled(model, optimizer):
            return paddle.jit.to_static(model, full_graph=True, backend=None)
        result = train("cpu")[0], train("opmint", compiled)[0], report()
    """
    expected, found, report = script(source, "cpu")
    np.testing.assert_allclose(found, expected, rtol=1e-4)
    assert report["layer_norm_grad"]["native"] == 8
