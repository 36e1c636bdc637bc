# Sourced by the scripts that need a build with other compiler flags.
JOBS=${JOBS:-$(nproc)}

# build_with FOLDER CC CXX FLAGS [OPTION...] -- TARGET...
# The C++ tests only link with the flags: the work is in C, and they would compile slowly.
build_with() {
  local folder=$1 flags=$4
  local options=(-DCMAKE_C_COMPILER="$2" -DCMAKE_CXX_COMPILER="$3" -DCMAKE_BUILD_TYPE=None)
  shift 4
  while [[ $1 != -- ]]; do
    options+=("$1")
    shift
  done
  if command -v ccache >/dev/null; then
    options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  cmake -S . -B "$folder" -DCMAKE_C_FLAGS="$flags" -DCMAKE_EXE_LINKER_FLAGS="$flags" \
    "${options[@]}" --log-level=WARNING >/dev/null
  cmake --build "$folder" -j "$JOBS" --target "${@:2}" >/dev/null
}

# ASan, LeakSanitizer and UBSan, with the fuzzers' coverage. The sanitizers cannot see into OpenMP's
# runtime or an OpenCL driver, so threads come from the tests' parallel-for and devices are mocks.
build_with_asan() {
  local flags="-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link"
  flags+=" -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,stack-depth"
  build_with build-asan clang clang++ "$flags" -DOPMINT_OPENMP=OFF -DOPMINT_XPU=OFF -DOPMINT_FUZZ=ON \
    -DOPMINT_AVX512="${WITH_AVX512:-OFF}" -- "$@"
}
