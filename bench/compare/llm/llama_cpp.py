"""llama.cpp's own benchmark program, on the same weights in its file format."""

from __future__ import annotations

import json
import shutil
import subprocess
from pathlib import Path

import gguf
import torch
from safetensors.torch import load_file

from .workload import DECODED, PROMPT, Setting, Times

PROGRAM = shutil.which("llama-bench")


def write_gguf(folder: Path, dtype: str, path: Path) -> None:
    """Only for timing: it has no vocabulary, and keeps Hugging Face's order of rotated pairs."""
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in load_file(folder / "model.safetensors").items():
        renamed = names.get_name(name, try_suffixes=[".weight"])
        if dtype == "bfloat16" and weight.ndim == 2:
            bits = weight.bfloat16().view(torch.uint8).numpy()
            writer.add_tensor(renamed, bits, raw_dtype=gguf.GGMLQuantizationType.BF16)
        else:
            writer.add_tensor(renamed, weight.float().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def measure(setting: Setting, model: Path) -> Times:
    def seconds(options: str) -> float:
        command = [str(PROGRAM), "-m", str(model), "-t", str(setting.threads), "-r", "1"]
        output = subprocess.check_output(
            [*command, "-o", "json", *options.split()], stderr=subprocess.DEVNULL
        )
        return float(json.loads(output)[0]["avg_ns"]) / 1e9

    decode = seconds(f"-p 0 -n {DECODED} -d {len(PROMPT)}") / DECODED
    return Times(seconds(f"-p {len(PROMPT)} -n 0"), decode)
