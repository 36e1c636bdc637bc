"""`transformers`, called in a bare greedy loop, without the overhead of its `generate()`."""

from __future__ import annotations

import time
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
import transformers

from .workload import DECODED, PROMPT, Setting, Times


@lru_cache(maxsize=1)
def _load(folder: Path, dtype: str) -> Any:
    transformers.logging.disable_progress_bar()
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=getattr(torch, dtype))


def measure(setting: Setting) -> Times:
    model = _load(setting.folder, setting.dtype)
    torch.set_num_threads(setting.threads)
    tokens, cache, moments = torch.tensor([PROMPT]), None, [time.perf_counter()]
    with torch.inference_mode():
        for _ in range(DECODED + 1):
            output = model(tokens, past_key_values=cache, use_cache=True, logits_to_keep=1)
            tokens, cache = output.logits.argmax(-1), output.past_key_values
            moments.append(time.perf_counter())
    return Times(moments[1] - moments[0], (moments[-1] - moments[1]) / DECODED)
