"""Five models of `transformers`, with random weights and a batch to train on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
import transformers

TOKENS = 16

Batch = dict[str, Any]


def _tokens(config: Any) -> Any:
    return torch.randint(config.vocab_size, (1, TOKENS))


def _text(config: Any) -> Batch:
    padding = torch.arange(TOKENS)[None] < TOKENS - 2
    return {
        "input_ids": _tokens(config),
        "attention_mask": padding.long(),
        "labels": _tokens(config),
    }


def _image(config: Any) -> Batch:
    pixels = torch.randn(1, 3, config.image_size, config.image_size)
    return {"pixel_values": pixels, "labels": torch.tensor([1])}


def _speech(config: Any) -> Batch:
    features = torch.randn(1, config.num_mel_bins, 2 * config.max_source_positions)
    return {"input_features": features, "labels": _tokens(config)}


@dataclass(frozen=True)
class Model:
    class_name: str
    batch: Callable[[Any], Batch]
    tiny: dict[str, int]  # what makes the configuration small enough for a test

    def make(self, *, tiny: bool = False) -> tuple[Any, Batch]:
        """In the library's default size, and without dropout, for which opmint has no op."""
        torch.manual_seed(0)
        model_class = getattr(transformers, self.class_name)
        config = model_class.config_class(**self.tiny if tiny else {})
        if config.is_encoder_decoder:
            config.decoder_start_token_id = 0
        return model_class(config).eval(), self.batch(config)


_ENCODER = {
    "hidden_size": 16,
    "intermediate_size": 24,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
}
_WORDS = {"vocab_size": 50, "bos_token_id": 1, "eos_token_id": 1, "pad_token_id": 0}
_WHISPER = {
    f"{half}_{key}": size
    for half in ("encoder", "decoder")
    for key, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 24))
}

MODELS = {
    "BERT": Model("BertForMaskedLM", _text, _ENCODER | _WORDS),
    "GPT-2": Model("GPT2LMHeadModel", _text, {"n_embd": 16, "n_head": 2, "n_layer": 1} | _WORDS),
    "T5": Model(
        "T5ForConditionalGeneration",
        _text,
        {"d_model": 16, "d_kv": 8, "d_ff": 24, "num_heads": 2, "num_layers": 1} | _WORDS,
    ),
    "ViT": Model("ViTForImageClassification", _image, _ENCODER | {"image_size": 32}),
    "Whisper": Model(
        "WhisperForConditionalGeneration",
        _speech,
        _WHISPER
        | _WORDS
        | {"d_model": 16, "max_source_positions": 10, "decoder_start_token_id": 0},
    ),
}
