"""Fuzzes the generator with Atheris: bad input may only ever give a diagnostic.

python tests/fuzz/fuzz_generator.py signature|formula|yaml [libFuzzer's flags and corpus folder]
"""

import sys
import tempfile
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT), str(ROOT / "tests/codegen")]

with atheris.instrument_imports(include=["codegen"]):
    import fuzz_targets

target = fuzz_targets.TARGETS[sys.argv[1]]
with tempfile.TemporaryDirectory() as folder:
    corpus, words = Path(folder, "corpus"), Path(folder, "words")
    corpus.mkdir()
    for index, seed in enumerate(target.seeds):
        (corpus / str(index)).write_text(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
    words.write_text("".join(f'"{word}"\n' for word in escaped))
    flags = [f"-dict={words}", "-max_len=1000", *sys.argv[2:], str(corpus)]
    atheris.Setup([sys.argv[0], *flags], lambda data: target.run(data.decode(errors="replace")))
    atheris.Fuzz()
