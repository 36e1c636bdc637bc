#!/usr/bin/env bash
# Checks all handwritten code, or with --fix formats it. The first argument is a configured build.
set -euo pipefail
cd "$(dirname "$0")/.."

# The projects of a past release are frozen.
handwritten() {
  git ls-files --cached --others --exclude-standard -- "$@" ':!src/generated' ':!tests/cmake/release_*'
}
mapfile -t c_files < <(handwritten '*.c' '*.h' '*.cc' '*.cl')

if [[ ${2:-} == --fix ]]; then
  clang-format -i "${c_files[@]}"
  .venv/bin/ruff format --quiet
  .venv/bin/ruff check --quiet --fix
  exit
fi

clang-format --dry-run --Werror "${c_files[@]}"
.venv/bin/ruff format --quiet --diff
.venv/bin/ruff check --quiet
.venv/bin/mypy

# The type-generic headers are checked through the generated files that include them. clang does
# not know gcc's vectoriser options, so they are dropped from its copy of the compile commands.
database=$(mktemp -d)
trap 'rm -rf "$database"' EXIT
sed 's/ -fvect-cost-model=[a-z]*//' "$1/compile_commands.json" >"$database/compile_commands.json"
tidy() { xargs -P "$(nproc)" -n 1 clang-tidy --quiet -p "$database" "$@" 2> >(grep -v 'generated\.$' >&2); }
{
  handwritten '*.c' ':!examples/own_ops'  # a project of its own, so not in this build
  ls src/generated/cpu/{converters,sums,kernels_*,formula_add,formula_gelu}.c src/generated/xpu/kernels.c
} | tidy
# The analyzer spends minutes in GoogleTest's macros.
{
  handwritten '*.cc'
  ls "$1"/hosts/paddle/generated/kernels.cc
} | tidy '--checks=-clang-analyzer-*'
