#!/usr/bin/env bash
# Usage: fuzz.sh SECONDS [call|reader]...
# Runs each fuzzer for that long. Its corpus, and any input that fails, stay in build-asan/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/instrumented.sh

[[ ${1:-} =~ ^[1-9][0-9]*$ ]] || { echo "usage: $0 SECONDS [call|reader]..." >&2 && exit 2; }
seconds=$1
shift
(($#)) || set -- call reader
build_with_asan "${@/#/fuzz_}"

for target; do
  corpus=build-asan/fuzz/$target
  mkdir -p "$corpus"
  [[ $target != reader ]] || split -l 1 tests/fuzz/reader_seeds.jsonl "$corpus/seed-"
  echo "== Fuzzing $target for $seconds s"
  "build-asan/bin/fuzz_$target" -max_total_time="$seconds" -max_len=1024 -len_control=0 -timeout=30 \
    -artifact_prefix="$corpus-" "$corpus" 2>"$corpus.log" || { tail -n 60 "$corpus.log" && exit 1; }
  tail -n 1 "$corpus.log"
done
