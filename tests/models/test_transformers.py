"""opmint-llm beside `transformers`, on real models and on random ones that it saves itself."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import torch
import transformers
from huggingface_hub import snapshot_download

PROGRAM = Path(os.environ.get("OPMINT_BUILD", "build"), "bin/opmint-llm")
PROMPTS = ["The three laws of thermodynamics are", "def quicksort(items):\n"]
LLAMA3 = {
    "rope_type": "llama3",
    "rope_theta": 5000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 32,
}


def theirs(folder, prompt, count):
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    model.generation_config = transformers.GenerationConfig(max_new_tokens=count)  # no end token
    return model.generate(torch.tensor([prompt]))[0, len(prompt) :].tolist()


def ours(folder, prompt, count, device="cpu"):
    command = [PROGRAM, folder, "--json", f"--count={count}", f"--device={device}", "--tokens"]
    output = subprocess.check_output(
        [*command, ",".join(map(str, prompt))], env=os.environ | {"OPMINT_FALLBACK": "forbid"}
    )
    return json.loads(output)["tokens"]


@pytest.mark.parametrize("name", ["distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"])
@pytest.mark.parametrize("text", PROMPTS)
def test_real_models_give_the_same_greedy_tokens(name, text):
    folder = snapshot_download(name, allow_patterns=["config.json", "token*", "model.safetensors"])
    prompt = transformers.AutoTokenizer.from_pretrained(folder).encode(text)
    expected = theirs(folder, prompt, 64)
    assert len(expected) == 64
    assert ours(folder, prompt, 64) == expected
    assert ours(folder, prompt, 64, "xpu:kl3") == expected


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("llama", {"rope_parameters": LLAMA3, "num_key_value_heads": 1}),
        ("llama", {"rope_parameters": {"rope_type": "linear", "rope_theta": 100.0, "factor": 3.0}}),
        ("llama", {"attention_bias": True, "mlp_bias": True, "head_dim": 24}),
        ("gpt2", {"activation_function": "gelu", "n_inner": 50, "tie_word_embeddings": False}),
    ],
)
def test_rarer_settings_mean_what_they_do_in_transformers(tmp_path, family, settings):
    sizes = {"hidden_size": 64, "num_attention_heads": 4, "num_hidden_layers": 2, "vocab_size": 99}
    config = transformers.AutoConfig.for_model(family, intermediate_size=80, **sizes, **settings)
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for parameter in model.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    model.save_pretrained(tmp_path, max_shard_size="100KB")
    prompt = list(range(3, 60))
    assert ours(tmp_path, prompt, 32) == theirs(tmp_path, prompt, 32)
