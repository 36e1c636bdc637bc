"""Small GPT-2 and Llama models with random weights, and their forward passes in float64 NumPy."""

import json
import math

import ml_dtypes
import numpy as np

STORED = {"F32": np.float32, "F16": np.float16, "BF16": ml_dtypes.bfloat16, "I64": np.int64}
GPT2 = {"model_type": "gpt2", "n_layer": 2, "n_embd": 48, "n_head": 3, "n_positions": 600}
LLAMA = {
    "model_type": "llama",
    "num_hidden_layers": 2,
    "hidden_size": 40,
    "intermediate_size": 70,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 600,
    "rope_theta": 500,
}
VOCABULARY = 101


def safetensors_bytes(tensors, edit_header=lambda header: None):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, array in tensors.items():
        dtype = next(key for key, value in STORED.items() if value == array.dtype)
        offsets = [len(data), len(data) + array.nbytes]
        header[name] = {"dtype": dtype, "shape": array.shape, "data_offsets": offsets}
        data += array.tobytes()
    edit_header(header)
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def attend(q, k, v, heads, key_heads):
    out = []
    for head, queries in enumerate(np.split(q, heads, 1)):
        keys, values = (np.split(x, key_heads, 1)[head * key_heads // heads] for x in (k, v))
        scores = queries @ keys.T / math.sqrt(keys.shape[1])
        weights = np.tril(np.exp(scores - scores.max()))
        out.append(weights / weights.sum(1, keepdims=True) @ values)
    return np.hstack(out)


class TinyModel:
    """A forward pass draws each weight when it first asks for it."""

    def __init__(self, config, stored="F32"):
        self.config = config | {"vocab_size": VOCABULARY}
        self.tensors, self.stored, self.random = {}, STORED[stored], np.random.default_rng(0)
        self.logits([0])

    def weight(self, name, *shape, spread=0.3, mean=0):
        if name not in self.tensors:
            self.tensors[name] = self.random.normal(mean, spread, shape).astype(self.stored)
        return self.tensors[name].astype(np.float64)

    def save(self, folder, edit_header=lambda header: None):
        folder.mkdir(exist_ok=True)
        (folder / "config.json").write_text(json.dumps(self.config, indent=2))
        (folder / "model.safetensors").write_bytes(safetensors_bytes(self.tensors, edit_header))
        return folder

    def logits(self, tokens):
        """One row for each position."""
        return (self.gpt2 if self.config["model_type"] == "gpt2" else self.llama)(tokens)

    def gpt2(self, tokens):
        width, heads = self.config["n_embd"], self.config["n_head"]

        def norm(name, x):
            x = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5)
            x = x * self.weight(f"{name}.weight", width, mean=1)
            return x + self.weight(f"{name}.bias", width)

        def linear(name, x, size):
            x = x @ self.weight(f"{name}.weight", x.shape[1], size)
            return x + self.weight(f"{name}.bias", size)

        table = self.weight("transformer.wte.weight", VOCABULARY, width)
        places = self.weight("transformer.wpe.weight", self.config["n_positions"], width, spread=2)
        x = table[tokens] + places[: len(tokens)]
        for layer in range(self.config["n_layer"]):
            at = f"transformer.h.{layer}"
            fused = linear(f"{at}.attn.c_attn", norm(f"{at}.ln_1", x), 3 * width)
            x = x + linear(f"{at}.attn.c_proj", attend(*np.split(fused, 3, 1), heads, heads), width)
            up = linear(f"{at}.mlp.c_fc", norm(f"{at}.ln_2", x), 4 * width)
            up = up / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (up + 0.044715 * up**3)))
            x = x + linear(f"{at}.mlp.c_proj", up, width)
        return norm("transformer.ln_f", x) @ table.T

    def llama(self, tokens):
        width, wide = self.config["hidden_size"], self.config["intermediate_size"]
        heads, key_heads = self.config["num_attention_heads"], self.config["num_key_value_heads"]
        size = width // heads
        frequencies = self.config["rope_theta"] ** (-np.arange(0, size, 2) / size)
        turns = np.exp(1j * np.outer(range(len(tokens)), frequencies))[:, None]

        def norm(name, x):
            x = x / np.sqrt((x * x).mean(1, keepdims=True) + 1e-6)
            return x * self.weight(f"{name}.weight", width, mean=1)

        def linear(name, x, outputs):
            return x @ self.weight(f"{name}.weight", outputs, x.shape[1]).T

        def rotate(x):
            real, imaginary = np.split(x.reshape(len(tokens), -1, size), 2, 2)
            turned = (real + 1j * imaginary) * turns
            return np.concatenate([turned.real, turned.imag], 2).reshape(x.shape)

        x = self.weight("model.embed_tokens.weight", VOCABULARY, width, spread=2)[tokens]
        for layer in range(self.config["num_hidden_layers"]):
            at = f"model.layers.{layer}"
            hidden = norm(f"{at}.input_layernorm", x)
            q = rotate(linear(f"{at}.self_attn.q_proj", hidden, width))
            k = rotate(linear(f"{at}.self_attn.k_proj", hidden, key_heads * size))
            v = linear(f"{at}.self_attn.v_proj", hidden, key_heads * size)
            x = x + linear(f"{at}.self_attn.o_proj", attend(q, k, v, heads, key_heads), width)
            hidden = norm(f"{at}.post_attention_layernorm", x)
            gate = linear(f"{at}.mlp.gate_proj", hidden, wide)
            gated = gate / (1 + np.exp(-gate)) * linear(f"{at}.mlp.up_proj", hidden, wide)
            x = x + linear(f"{at}.mlp.down_proj", gated, width)
        return linear("lm_head", norm("model.norm", x), VOCABULARY)
