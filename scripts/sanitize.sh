#!/usr/bin/env bash
# Runs the C tests under ASan, LeakSanitizer and UBSan, and the threads' under ThreadSanitizer.
# Every op and dtype runs, on fewer cases than in `make test`; --all runs every case, and
# the AVX-512 kernels too.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/instrumented.sh

if [[ ${1:-} == --all ]]; then WITH_AVX512=ON; else export OPMINT_TEST_SMALL=1; fi
export ASAN_OPTIONS=allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1

echo "== ASan, LeakSanitizer and UBSan"
build_with_asan host_tests opmint_command toy_backend examples
ctest --test-dir build-asan -j "$JOBS" --output-on-failure --no-tests=error \
  -R '^((cpu|property|row|fault|thread)_tests_.*|toy_backend|attention_mask|derivatives)$'

echo "== ThreadSanitizer"
build_with build-tsan clang clang++ "-O1 -gline-tables-only -fsanitize=thread" \
  -DOPMINT_OPENMP=OFF -DOPMINT_XPU=OFF -DOPMINT_COMMAND=OFF -DOPMINT_AVX2=OFF -- thread_tests
TSAN_OPTIONS=halt_on_error=1 build-tsan/bin/thread_tests --gtest_brief=1
