#!/usr/bin/env bash
# Usage: huge.sh [CALLS_FILE]
# Runs the tests of tensors past 2^31 elements, which take 9 GiB, and then replays the file.
set -euo pipefail
calls=${1:+$(realpath -e "$1")}
cd "$(dirname "$0")/.."
build=${OPMINT_BUILD:-build}

cmake -S . -B "$build" -DBUILD_TESTING=ON >/dev/null
cmake --build "$build" -j "$(nproc)" --target huge_tests opmint_command >/dev/null
"$build/bin/huge_tests"
[[ -z $calls ]] || "$build/bin/opmint" replay "$calls"
