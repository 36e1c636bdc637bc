"""Holds the peers to the instruction set that OPMINT_ISA holds opmint to.

ONNX Runtime, Paddle's own kernels and the copy have no such setting.
"""

from __future__ import annotations

import os
import platform
import sys

import opmint

_NUMPY_AVX512 = "X86_V4 AVX512_ICL AVX512_SPR"
_LIMITS = {
    "avx2": {
        "ATEN_CPU_CAPABILITY": "avx2",
        "ONEDNN_MAX_CPU_ISA": "AVX2",
        "MKL_ENABLE_INSTRUCTIONS": "AVX2",
        "NPY_DISABLE_CPU_FEATURES": _NUMPY_AVX512,
    },
    "baseline": {  # the least that each of them offers
        "ATEN_CPU_CAPABILITY": "default",
        "ONEDNN_MAX_CPU_ISA": "SSE41",
        "MKL_ENABLE_INSTRUCTIONS": "SSE4_2",
        "NPY_DISABLE_CPU_FEATURES": f"X86_V3 {_NUMPY_AVX512}",
    },
}


def limits() -> dict[str, str]:
    """The environment variables that do it. There are none where opmint is not held back."""
    is_held = os.environ.get("OPMINT_ISA") and platform.machine() == "x86_64"
    return _LIMITS.get(opmint.get_isa(), {}) if is_held else {}


def hold_peers() -> None:
    """Starts the program again if it must, since NumPy reads its variable when it is imported."""
    if not limits().items() <= os.environ.items():
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | limits())
