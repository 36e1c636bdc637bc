#!/usr/bin/env bash
# Runs a command with Intel's CPU runtime as the only OpenCL driver, which it installs first.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
if (($# == 0)); then
  echo "usage: scripts/intel-opencl.sh COMMAND [ARGUMENT...]" >&2
  exit 2
fi
if [[ $(uname -m) != x86_64 ]]; then
  echo "Skipped, because Intel's OpenCL runtime is only for x86-64: $*"
  exit
fi
"$root/scripts/setup.sh" intel >&2
runtime=$root/.venv-intel

# The runtime brings a loader that reads OCL_ICD_FILENAMES. An empty folder of vendors hides PoCL, so
# that if Intel's driver fails to load, the command fails too.
mkdir -p "$runtime/no-vendors"
export LD_LIBRARY_PATH=$runtime/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export OCL_ICD_FILENAMES=$runtime/lib/libintelocl.so OCL_ICD_VENDORS=$runtime/no-vendors/
exec "$@"
