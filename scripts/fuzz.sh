#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [call|reader|signature|formula|yaml]...
# Runs each fuzzer for that long. The C fuzzers keep their corpus, and any input that fails,
# in build-asan/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/instrumented.sh

[[ ${1:-} =~ ^[1-9][0-9]*$ ]] || { echo "usage: $0 SECONDS [call|reader|signature|formula|yaml]..." >&2 && exit 2; }
seconds=$1
shift
(($#)) || set -- call reader

for target; do
  echo "== Fuzzing $target for $seconds s"
  if [[ $target != call && $target != reader ]]; then
    .venv/bin/python -m pip install --quiet atheris==3.0.0
    .venv/bin/python tests/fuzz/fuzz_generator.py "$target" -max_total_time="$seconds"
    continue
  fi
  build_with_asan "fuzz_$target"
  corpus=build-asan/fuzz/$target
  mkdir -p "$corpus"
  [[ $target != reader ]] || split -l 1 tests/fuzz/reader_seeds.jsonl "$corpus/seed-"
  "build-asan/bin/fuzz_$target" -max_total_time="$seconds" -max_len=1024 -len_control=0 -timeout=30 \
    -artifact_prefix="$corpus-" "$corpus" 2>"$corpus.log" || { tail -n 60 "$corpus.log" && exit 1; }
  tail -n 1 "$corpus.log"
done
