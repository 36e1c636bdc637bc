#!/usr/bin/env bash
# Installs what is missing on Debian or Ubuntu, and says so; elsewhere it names what to install.
# `full` adds the linters and the tools of the slow tests, `aarch64` the cross-compiler, `simde` the
# emulation of AVX-512, `peers` the libraries that opmint is compared with, and `intel` Intel's
# OpenCL runtime. The last two each get an environment of their own.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
need_command() { command -v "$1" >/dev/null || missing+=("$2"); }
need_header() { echo "#include <$1>" | c++ -x c++ -E - >/dev/null 2>&1 || missing+=("$2"); }

need_command cc gcc
need_command c++ g++
need_command clang clang  # the tests parse the OpenCL sources with it
need_command cmake cmake
need_command ccache ccache
need_command pkg-config pkg-config
python3 -c 'import ensurepip, venv' 2>/dev/null || missing+=(python3-venv)
python3 -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null ||
  missing+=(python3-dev)
need_header jansson.h libjansson-dev
need_header gtest/gtest.h libgtest-dev
need_header gmock/gmock.h libgmock-dev
need_header CL/cl.h ocl-icd-opencl-dev
if command -v dpkg-query >/dev/null; then
  # The headers can be there without the library, as with a CUDA toolkit.
  dpkg-query -s ocl-icd-opencl-dev >/dev/null 2>&1 || missing+=(ocl-icd-opencl-dev)
  dpkg-query -s pocl-opencl-icd >/dev/null 2>&1 || missing+=(pocl-opencl-icd)
elif ! compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null; then
  missing+=(pocl-opencl-icd)
fi
if [[ ${1:-} == full ]]; then
  for tool in clang-format clang-tidy git oclgrind valgrind; do need_command $tool $tool; done
  echo '#include <omp.h>' | clang -fopenmp -x c -E - >/dev/null 2>&1 || missing+=(libomp-dev)
  [[ -e $(clang -print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer-$(uname -m).a ]] ||
    missing+=(libclang-rt-dev)
  need_command abidiff abigail-tools
fi

if [[ ${1:-} == aarch64 ]]; then
  need_command aarch64-linux-gnu-g++ g++-aarch64-linux-gnu
  need_command qemu-aarch64 qemu-user
fi

[[ ${1:-} != simde ]] || need_header simde/x86/avx512.h libsimde-dev

if ((${#missing[@]})); then
  mapfile -t missing < <(printf '%s\n' "${missing[@]}" | sort -u)
  sudo=()
  ((EUID == 0)) || sudo=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${sudo[0]:-env}" >/dev/null; then
    echo "Please install these, which go by their Debian names here: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing with apt-get: ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
fi

install_environment() {
  cmp -s "$2" "$1/requirements.txt" && return
  echo "Installing $2 in $1/"
  python3 -m venv "$1"
  "$1/bin/python" -m pip install --quiet -r "$2"
  cp "$2" "$1/requirements.txt"
}
install_environment .venv requirements.txt
[[ ${1:-} != peers ]] || install_environment .venv-peers requirements-peers.txt
[[ ${1:-} != intel ]] || install_environment .venv-intel requirements-intel.txt
