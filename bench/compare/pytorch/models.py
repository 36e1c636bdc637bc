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
    narrow: dict[str, int]  # smaller sizes, with which it makes the same calls

    def make(self, *, narrow: bool = False) -> tuple[Any, Batch]:
        """In the library's default size, and without dropout, for which opmint has no op."""
        torch.manual_seed(0)
        model_class = getattr(transformers, self.class_name)
        config = model_class.config_class(**self.narrow if narrow else {})
        if config.is_encoder_decoder:
            config.decoder_start_token_id = 0
        return model_class(config).eval(), self.batch(config)


_ENCODER = {"hidden_size": 24, "intermediate_size": 40}
_WORDS = {"vocab_size": 50, "bos_token_id": 1, "eos_token_id": 1, "pad_token_id": 0}
_T5 = {"d_model": 24, "d_kv": 4, "d_ff": 40}
_WHISPER = {
    "d_model": 24,
    "encoder_ffn_dim": 40,
    "decoder_ffn_dim": 40,
    "decoder_start_token_id": 0,
}

MODELS = {
    "BERT": Model("BertForMaskedLM", _text, _ENCODER | _WORDS),
    "GPT-2": Model("GPT2LMHeadModel", _text, _WORDS | {"n_embd": 24}),
    "T5": Model("T5ForConditionalGeneration", _text, _T5 | _WORDS),
    "ViT": Model("ViTForImageClassification", _image, _ENCODER | {"image_size": 32}),
    "Whisper": Model(
        "WhisperForConditionalGeneration", _speech, _WHISPER | _WORDS | {"max_source_positions": 10}
    ),
}
