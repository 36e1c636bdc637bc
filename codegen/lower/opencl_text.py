"""The OpenCL sources that a library embeds as strings."""

from __future__ import annotations

import errno
import re
from pathlib import Path

from ..check.checker import CheckedRegistry
from ..model.dtypes import DTYPES, Dtype
from ..read.impls import ImplFile, Role, code_of

# What the backend itself builds its programs from.
_BACKEND_SOURCES = ("prelude", "access", "map", "map_tiles", "reduce", "rows", "convert")


def symbol(file: ImplFile) -> str:
    """The array that holds a source's text."""
    prefix = "" if file.is_own else "opmint_xpu_"
    return re.sub(r"[^A-Za-z0-9]|^(?=[0-9])", "_", f"{prefix}{file.module}_cl")


def _traits(dtype: Dtype) -> list[str]:
    complex_type = f"{dtype.real_type}2" if dtype.kind == "complex" else ""
    value = complex_type or dtype.compute_type.storage
    traits = {
        "storage": complex_type or dtype.storage,
        "value": value,
        "real": dtype.real_type,
        "bits": f"uint{8 * min(dtype.size, 8)}_t",
        "total": value if dtype.precision or dtype.kind == "bool" else "ulong",
        "kind": f"KIND_{dtype.kind.upper()}",
        "size": str(dtype.size),
        "decode(x)": "(x)" if dtype.kind != "bool" else "((x) != 0)",
        "encode(x)": "(x)",
    }
    if dtype.narrow:
        traits["decode(x)"] = f"{dtype.name}_to_float32(x)"
        traits["encode(x)"] = f"{dtype.name}_from_float32(x)"
    return [f"#define dtype_{dtype.name}_{trait} {text}" for trait, text in traits.items()]


def _lines(path: Path) -> list[str]:
    code = re.sub(r"(?m)^#include .*", "", code_of(path))
    lines = [re.sub(r" +\\$", r" \\", line.rstrip()) for line in code.splitlines() if line.strip()]
    return lines or [""]


def _conversions(impl: Path, dtype: Dtype) -> Path:
    path = impl / f"dtypes/{dtype.name}.h"
    if not path.is_file():
        functions = f"{dtype.name}_to_float32() and {dtype.name}_from_float32()"
        message = f"no such file; it must define {functions}, as docs/new-dtype.md shows"
        raise FileNotFoundError(errno.ENOENT, message, path)
    return path


def embedded(checked: CheckedRegistry, named: set[str]) -> dict[str, list[str]]:
    """The lines of each source to embed, without comments, by its symbol.

    `named` has the symbol of each kernel's source, which for a launcher is empty."""
    impl, own = checked.impls.built_in, checked.impls.own
    launcher_folders = {
        each.file.path.parent for each in checked.used if each.role is Role.LAUNCHER
    }

    def is_needed(file: ImplFile) -> bool:
        if file.is_own:
            return bool(named)
        if file.is_nested and file.path.parent in launcher_folders:
            return True
        return symbol(file) in named or (file.module in _BACKEND_SOURCES and not own)

    files = checked.impls.compiled_files(Role.ELEMENT, checked.used)
    found = {symbol(file): _lines(file.path) for file in files if is_needed(file)}
    if not own:
        traits = found["opmint_xpu_dtypes_cl"] = _lines(impl / "dtypes/bits.h")
        for dtype in DTYPES.values():
            traits += _lines(_conversions(impl, dtype)) if dtype.narrow else []
            traits += _traits(dtype)
    return found
