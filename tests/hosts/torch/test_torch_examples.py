"""The two examples, the second on a tiny random model, and the manual's programs."""

import re
import runpy
import sys

import pytest
import torch
import transformers
from torch.testing import assert_close
from torch_samples import ROOT

from examples.hugging_face import swap_layers
from examples.pinn import beam


def tiny_model(family):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 24, "vocab_size": 50, "head_dim": 8}
    counts = {"num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 1}
    config = getattr(transformers, f"{family}Config")(**sizes, **counts)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for name, weight in model.named_parameters():
        torch.nn.init.normal_(weight, float("norm" in name), 0.3)
    return model


def run_main(module, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [module.__file__, *map(str, arguments)])
        runpy.run_path(module.__file__, run_name="__main__")


def test_the_beam_trains_as_it_does_in_pytorch():
    activations = beam.fused_activation(), beam.eager_activation
    trainings = [beam.Training(each, torch.float64) for each in activations]
    ours, theirs = ([each.step() for _ in range(5)] for each in trainings)
    assert ours == pytest.approx(theirs, rel=1e-10)
    assert ours[-1] < ours[0]


@pytest.mark.slow
def test_the_beam_finds_the_exact_solution(tmp_path, capsys):
    run_main(beam, "--steps", 150, "--plot", tmp_path / "beam.svg")
    errors = re.findall(r"largest error (\S+)", capsys.readouterr().out)
    assert [float(error) < 5e-3 for error in errors] == [True, True]
    assert "deflection" in (tmp_path / "beam.svg").read_text()


@pytest.mark.parametrize("family", swap_layers.FAMILIES)
def test_a_swapped_model_has_the_same_logits_and_gradients(family):
    model, tokens = tiny_model(family), torch.arange(7)[None]
    results = []
    for each in (swap_layers.swapped(model), model):
        with torch.autograd.profiler.profile() as profile:
            output = each(tokens, labels=tokens)
        ops = {event.name for event in profile.function_events if "opmint::" in event.name}
        assert ops == (set() if each is model else {"opmint::rms_norm", "opmint::swiglu"})
        results.append((output.logits, torch.autograd.grad(output.loss, list(model.parameters()))))
    assert_close(*results)


def test_the_swap_example_as_a_program(tmp_path, capsys):
    tiny_model("Llama").save_pretrained(tmp_path)
    run_main(swap_layers, "--model", tmp_path, "--tokens", 5, "--plot", tmp_path / "swap.svg")
    assert float(re.search(r"at most (\S+)\.", capsys.readouterr().out)[1]) < 1e-5
    assert "the whole model" in (tmp_path / "swap.svg").read_text()
    with pytest.raises(ValueError, match="GemmaForCausalLM is none of Llama"):
        swap_layers.swapped(tiny_model("Gemma"))


@pytest.mark.slow
@pytest.mark.parametrize("page", ["pytorch.md", "model-traces.md"])
def test_the_manual_s_programs(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    program = "".join(re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs" / page).read_text()))
    exec(program, {})
    promised = re.findall(r"print.*# (.*)", program)
    assert capsys.readouterr().out.splitlines() == promised != []
