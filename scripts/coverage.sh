#!/usr/bin/env bash
# Line coverage of codegen/, and of the handwritten C in src/ and cli/. Each fails below 90%.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/instrumented.sh

build=build-coverage
mkdir -p $build
export COVERAGE_FILE=$build/codegen.coverage
.venv/bin/coverage run --source=codegen -m pytest -q -m "not slow" \
  tests/codegen tests/cmake/test_{selection,own_ops}.py
.venv/bin/coverage report --fail-under=90

build_with $build gcc g++ "-O1 --coverage" -- all
find $build -name '*.gcda' -delete

# A few kernels stand for the device's, since each is a program to compile.
export OPMINT_TEST_SMALL=1 OPMINT_BUILD=$build
ctest --test-dir $build -j "$JOBS" --output-on-failure -E xpu_tests >/dev/null ||
  { cat $build/Testing/Temporary/LastTestsFailed.log && exit 1; }
$build/bin/xpu_tests --gtest_brief=1 \
  --gtest_filter='Xpu.*:OpenCl.*:kl3_all.bool:kl3_full.*32:kl3_sum*.float32:kl3_where*.float32:kl3_scale.float16'
.venv/bin/python -m pytest -q tests/cli

# Threads share the counters without a lock, so some counts come out negative.
.venv/bin/gcovr $build --root . -j "$JOBS" --filter src/ --filter cli/ --exclude src/generated/ \
  --merge-lines --merge-mode-functions=merge-use-line-min --gcov-ignore-parse-errors=negative_hits.warn_once_per_file --gcov-suspicious-hits-threshold=0 \
  --txt --print-summary --fail-under-line 90
