#!/usr/bin/env bash
# Runs the examples, adds two dtypes to the YAML of a scratch copy, and makes a selective build.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
bin=$(cd "${1:-build}/bin" && pwd)

say() { printf '\n== %s\n' "$*"; }
show() { printf '$ %s\n' "${*##*/}" && "$@"; }
expect_no() { if show "$@"; then echo "That was expected to fail." >&2 && exit 1; fi; }

say "An attention mask, from compare, expand, where and all"
show "$bin/attention_mask"
say "The same on a device, where kl2 has no bfloat16 compare"
show "$bin/opmint" devices
show "$bin/attention_mask" xpu:kl2
say "Three derivatives of tanh(x) * silu(x), beside their closed forms"
show "$bin/derivatives"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r CMakeLists.txt ./*.yaml cli cmake codegen examples include src "$scratch"
cd "$scratch"
say "Building a scratch copy"
# With the same options, ccache has most of the objects already.
mapfile -t options < <(grep -E '^(CMAKE_C_COMPILER_LAUNCHER|OPMINT_WERROR):' "$bin/../CMakeCache.txt")
cmake -S . -B build -DBUILD_TESTING=OFF -DOPMINT_PYTHON="$root/.venv/bin/python" \
  "${options[@]/#/-D}" >/dev/null
build() { CCACHE_BASEDIR=$scratch cmake --build build -j "$(nproc)" >/dev/null; }
build
opmint=build/bin/opmint
cat >where.jsonl <<'CALL'
{"op":"where","inputs":{"condition":{"dtype":"bool","shape":[2],"data":[1,0]},"x":{"dtype":"uint32","shape":[2],"data":[4000000000]},"y":{"dtype":"uint32","shape":[],"data":[7]}},"outputs":{"out":{"dtype":"uint32","shape":[2],"data":[4000000000,7]}}}
CALL
cat >less_than.jsonl <<'CALL'
{"op":"less_than","inputs":{"x":{"dtype":"bfloat16","shape":[64,1]},"y":{"dtype":"bfloat16","shape":[64]}}}
CALL

say "Before"
expect_no $opmint supports where uint32
expect_no $opmint supports less_than bfloat16 xpu:kl2
show $opmint replay less_than.jsonl --device xpu:kl2

say "One word in each of two files, and a rebuild"
sed -i '/^- op : where$/,/dtypes/ s/dtypes : \[\(.*\)\]/dtypes : [\1, uint32]/' ops.yaml
sed -i '/^kl2:/,/^kl3:/ s/^  less_than: \[\(.*\)\]/  less_than: [\1, bfloat16]/' xpu_op_list.yaml
for file in ops.yaml xpu_op_list.yaml; do diff "$root/$file" $file | grep '^[<>]' || true; done
SECONDS=0
build
echo "Rebuilt in $SECONDS s."

say "After"
show $opmint supports where uint32
show $opmint replay where.jsonl
show $opmint supports less_than bfloat16 xpu:kl2
OPMINT_FALLBACK=forbid show $opmint replay less_than.jsonl --device xpu:kl2

say "Trace the examples, and build only what they call"
OPMINT_TRACE=mask.jsonl "$bin/attention_mask" >/dev/null
OPMINT_TRACE=derivatives.jsonl "$bin/derivatives" >/dev/null
cmake -S "$root" -B selective -DOPMINT_SELECT="mask.jsonl;derivatives.jsonl" >/dev/null
cmake --build selective -j "$(nproc)" --target examples opmint_command >/dev/null
show selective/bin/attention_mask xpu:kl2
show selective/bin/derivatives
show selective/bin/opmint explain where int32
wc -c "$bin/attention_mask" selective/bin/attention_mask | grep attention_mask
