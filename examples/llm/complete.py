"""Continues a text with a language model, through opmint-llm. It needs tokenizers 1.0 or later."""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from pathlib import Path

from huggingface_hub import snapshot_download
from tokenizers import Tokenizer

MODEL_FILES = ["config.json", "tokenizer.json", "model*.safetensors", "*.safetensors.index.json"]


def parse_options() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other options, such as --device, --dtype and --top-k, go to opmint-llm.",
    )
    add = parser.add_argument
    add("--prompt", default="The three laws of thermodynamics are", help="the text to continue")
    add("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a folder or a hub name")
    add("--count", default="48", help="the most tokens to generate")
    add("--program", default="build/bin/opmint-llm", help="where opmint-llm is")
    return parser.parse_known_args()


def find_model(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    return Path(snapshot_download(name, allow_patterns=MODEL_FILES))


def until_end_of_text(tokens: list[int], folder: Path) -> list[int]:
    ends = json.loads((folder / "config.json").read_bytes()).get("eos_token_id")
    ends = ends if isinstance(ends, list) else [ends]
    return tokens[: next((i for i, token in enumerate(tokens) if token in ends), len(tokens))]


def main() -> int:
    options, passed_on = parse_options()
    try:
        folder = find_model(options.model).absolute()
        tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8-sig")).compile()
    except Exception as error:  # tokenizers raises nothing narrower
        sys.exit(f"cannot load the model {options.model}: {error}")
    try:
        prompt = tokenizer.encode(options.prompt.encode().decode()).ids
    except UnicodeError:
        sys.exit("the prompt is not valid UTF-8")
    if not prompt:
        sys.exit("the prompt has no tokens")

    command = [options.program, str(folder), "--json", f"--count={options.count}", *passed_on]
    try:
        ran = subprocess.run(
            [*command, "--tokens", ",".join(map(str, prompt))], stdout=subprocess.PIPE, check=False
        )
    except OSError as error:
        sys.exit(f"cannot run {options.program}: {error.strerror}")
    if ran.returncode:
        return ran.returncode

    result = json.loads(ran.stdout)
    print(tokenizer.decode(prompt + until_end_of_text(result["tokens"], folder)))
    if len(result["tokens"]) > 1:
        speed = (len(result["tokens"]) - 1) / result["decode_seconds"]
        print(f"({speed:.0f} tokens a second)", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
