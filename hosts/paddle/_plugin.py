"""Loading the plug-in into Paddle, and reading what it has done."""

from __future__ import annotations

import ctypes
import importlib
import importlib.metadata
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import opmint
from opmint._extension import core

VERSIONS = ("3.3.0", "3.3.1")

_FOLDER = Path(__file__).parent
_PLUGIN = _FOLDER / "device" / "libopmint_paddle.so"
_ROUTES = ("native", "composite", "fallback", "paddle")
_SELECTOR = (
    "_ZNK3phi13KernelFactory24SelectKernelOrThrowErrorERKNSt7__cxx1112basic_stringIcSt11char_"
    "traitsIcESaIcEEERKNS_9KernelKeyEb"
)
_KernelVisitor = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_char_p)
_CountVisitor = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.POINTER(ctypes.c_uint64))


@dataclass(frozen=True)
class _Plugin:
    device: str
    counts: ctypes.CDLL
    kernels: dict[str, list[str]]


_loaded: _Plugin | None = None


def _refusal(cause: str) -> opmint.DeviceError:
    advice = f"opmint works with paddlepaddle {' and '.join(VERSIONS)}"
    return opmint.DeviceError(f"enable: {cause}; {advice}, which `pip install .[paddle]` installs")


def _find_paddle() -> Path:
    try:
        distribution = importlib.metadata.distribution("paddlepaddle")
    except importlib.metadata.PackageNotFoundError:
        raise _refusal("paddlepaddle is not installed") from None
    if distribution.version not in VERSIONS:
        raise _refusal(f"paddlepaddle {distribution.version} has another interface")
    return Path(str(distribution.locate_file("paddle/libs/libphi_core.so")))


def _load(device: str, paddle_library: Path) -> _Plugin:
    # It comes first, since it stands in for one of Paddle's functions.
    counts = ctypes.CDLL(str(_FOLDER / "libopmint_paddle_counts.so"), ctypes.RTLD_GLOBAL)
    try:
        counts.opmint_paddle_set_selector(ctypes.CDLL(str(paddle_library))[_SELECTOR])
        attach = ctypes.CDLL(str(_PLUGIN)).opmint_paddle_attach
    except (OSError, AttributeError) as error:
        raise _refusal(f"this build of Paddle cannot be used: {error}") from None
    plugin = _Plugin(device, counts, {})

    def note(kernel: bytes, dtype: bytes) -> None:
        plugin.kernels.setdefault(kernel.decode(), []).append(dtype.decode())

    attach.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_char_p, _KernelVisitor)
    attach.restype = ctypes.c_char_p
    if reason := attach(*core.share_context(), device.encode(), _KernelVisitor(note)):
        raise _refusal(f"in this build of Paddle, {reason.decode()}")
    return plugin


def _import_paddle() -> Any:
    """The variable is put back, as the plug-in is of no use to a child process."""
    before = os.environ.pop("CUSTOM_DEVICE_ROOT", None)
    os.environ["CUSTOM_DEVICE_ROOT"] = str(_PLUGIN.parent)
    try:
        return importlib.import_module("paddle")
    finally:
        del os.environ["CUSTOM_DEVICE_ROOT"]
        os.environ.update({} if before is None else {"CUSTOM_DEVICE_ROOT": before})


def enable(device: str = "cpu") -> None:
    """Imports Paddle, with `device` as its device "opmint". A process can enable only one."""
    global _loaded
    if _loaded and _loaded.device == device:
        return
    try:
        opmint.empty(1, device=device)
    except opmint.Error as error:
        raise type(error)(
            f"enable: {str(error).removeprefix('empty: shape and device: ')}"
        ) from None
    if _loaded:
        raise opmint.DeviceError(f"enable: Paddle has {_loaded.device} already, and keeps it")
    if "paddle" in sys.modules:
        cause = "Paddle looks for devices only as it is imported"
        raise opmint.DeviceError(f"enable: {cause}; call enable() before `import paddle`")
    paddle_library = _find_paddle()
    if not _PLUGIN.exists():
        cause = "opmint was built without its plug-in for Paddle"
        raise opmint.DeviceError(f"enable: {cause}; install a C++ compiler, and then opmint again")
    plugin = _load(device, paddle_library)
    if "opmint" not in _import_paddle().device.get_all_custom_device_type():
        raise _refusal("this build of Paddle has another interface for devices")
    # Paddle allows bfloat16 under `paddle.amp` only on the custom devices that it knows by name.
    amp = vars(importlib.import_module("paddle.amp.auto_cast"))
    amp["_is_custom_device_bfloat16_supported"] = lambda: (
        "bfloat16" in plugin.kernels.get("matmul", ())
    )
    _loaded = plugin


def _enabled(function: str) -> _Plugin:
    if not _loaded:
        raise opmint.DeviceError(f"{function}: call opmint.paddle.enable() first")
    return _loaded


def kernels() -> dict[str, list[str]]:
    """The kernels that Paddle has been given, by Paddle's names, with their dtypes."""
    return {name: list(dtypes) for name, dtypes in sorted(_enabled("kernels").kernels.items())}


def report(*, reset: bool = False) -> dict[str, dict[str, int]]:
    """For each kernel that Paddle has called on the device, how many calls ran `native`, as a
    `composite`, on opmint's `fallback`, and on `paddle`'s. `reset` starts the counts anew."""
    found = {}

    def note(kernel: bytes, counts: Any) -> None:
        found[kernel.decode()] = dict(zip(_ROUTES, counts[: len(_ROUTES)], strict=True))

    _enabled("report").counts.opmint_paddle_read_counts(_CountVisitor(note), ctypes.c_bool(reset))
    return found
