#!/usr/bin/env bash
# Builds the library, and verifies and times its kernels on the first GPU; --help lists the options.
# It installs nothing, and needs only a C compiler, CMake and an OpenCL driver.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${GPU_BUILD:-build-gpu}
jobs=$(getconf _NPROCESSORS_ONLN)
mkdir -p "$build"

quietly() { "$@" >"$build/build.log" 2>&1 || { cat "$build/build.log" >&2 && exit 1; }; }

# A container is often given NVIDIA's driver without the file that names it to the loader.
if [[ -z ${OCL_ICD_VENDORS:-} ]] && ! grep -qs nvidia /etc/OpenCL/vendors/*.icd &&
  [[ $(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) == *libnvidia-opencl.so.1* ]]; then
  mkdir -p "$build/vendors"
  cp /etc/OpenCL/vendors/*.icd "$build/vendors" 2>/dev/null || true
  echo libnvidia-opencl.so.1 >"$build/vendors/nvidia.icd"
  OCL_ICD_VENDORS=$(cd "$build/vendors" && pwd)/
  export OCL_ICD_VENDORS
fi

# The loader is looked for anew, since LD_LIBRARY_PATH may have changed since the last run.
quietly cmake -S tests/gpu -B "$build" -UOpenCL_LIBRARY
quietly cmake --build "$build" -j "$jobs" --target gpu_probe
"$build/bin/gpu_probe" "$@" | tee "$build/report.txt"
[[ " $* " != *" --help "* ]] || exit 0

echo "Building in $build/"
quietly cmake --build "$build" -j "$jobs" --target gpu_check
left=$((570 - SECONDS))
"$build/bin/gpu_check" --seconds $((left > 60 ? left : 60)) "$@" | tee -a "$build/report.txt"
