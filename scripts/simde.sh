#!/usr/bin/env bash
# Runs the CPU tests with AVX-512 emulated by SIMDe, for a processor that has only AVX2.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh simde
source scripts/instrumented.sh

build_with build-simde clang clang++ -O1 -DOPMINT_SIMDE=ON -DOPMINT_XPU=OFF -- cpu_tests property_tests ulp
OPMINT_TEST_SMALL=1 ctest --test-dir build-simde -j "$JOBS" --output-on-failure --no-tests=error \
  -R '^((cpu|property)_tests_.*|ulp_sample)$'
