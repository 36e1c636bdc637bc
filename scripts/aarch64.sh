#!/usr/bin/env bash
# Cross-compiles the library for aarch64 with NEON, and runs its CPU tests under qemu-user.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh aarch64
build=$PWD/build-aarch64
cross=(--toolchain "$PWD/cmake/aarch64-linux-gnu.cmake" -DCMAKE_C_COMPILER_LAUNCHER=ccache
  -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
export CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)

# Debian has GoogleTest's source beside the host's build of it.
cmake -S /usr/src/googletest -B "$build/googletest" "${cross[@]}" --install-prefix "$build/prefix"
cmake --build "$build/googletest" --target install

cmake -S . -B "$build" "${cross[@]}" -DCMAKE_PREFIX_PATH="$build/prefix" -DOPMINT_WERROR=ON \
  -DOPMINT_XPU=OFF -DOPMINT_COMMAND=OFF -DOPMINT_INSTALL=OFF
cmake --build "$build" --target cpu_tests property_tests attention_mask derivatives ulp
# The reference computes in long double, which Arm has only in software, so the large shapes are left out.
OPMINT_TEST_SMALL=1 ctest --test-dir "$build" -j "$(nproc)" --output-on-failure \
  -R 'cpu_tests|property_tests|attention_mask|derivatives|ulp_sample'
