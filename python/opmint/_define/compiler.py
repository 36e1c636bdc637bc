"""Builds a generated plug-in with the system's C compiler, for the running CPU only."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

from .._errors import CompilerError
from .cache import SETTINGS

_HEADERS = Path(__file__).with_name("include")
# What CMake passes for the properties of a target.
_TARGET_FLAGS = "-std=c11 -O2 -shared -fPIC -fvisibility=hidden -D_XOPEN_SOURCE=700"
_ADVICE = "install gcc or clang, or name a compiler in the environment variable CC"
_SHOWN_LINES = 20


def _find_compiler() -> list[str]:
    try:
        program, *options = shlex.split(os.environ.get("CC", "")) or ["cc"]
    except ValueError as cause:
        raise CompilerError(f"define: the environment variable CC is malformed: {cause}") from None
    if not (path := shutil.which(program)):
        raise CompilerError(f"define: there is no C compiler called {program!r}; {_ADVICE}")
    return [str(Path(path).absolute()), *options]


def _run(command: list[str], folder: Path) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as cause:
        message = f"define: cannot run the C compiler {command[0]}: {cause.strerror}; {_ADVICE}"
        raise CompilerError(message) from None
    if done.returncode:
        said = "\n".join(done.stderr.splitlines()[:_SHOWN_LINES])
        message = f"define: the C compiler {command[0]} failed with status {done.returncode}"
        raise CompilerError(f"{message}; if it is broken, {_ADVICE}\n{said}".strip())
    return done.stdout


def build(plugin: Any, isa: str, folder: Path, library: Path) -> None:
    """`plugin` is the generator's description of the sources in `folder`."""
    compiler, settings = _find_compiler(), json.loads(SETTINGS.read_text())
    is_clang = "__clang__" in _run([*compiler, "-dM", "-E", "-x", "c", "-"], folder)
    if isa == "avx512" and not plugin.wants_avx512:
        isa = "avx2"
    groups = ["common", "kernels", isa, *([] if is_clang else ["gcc_kernels"])]
    # The table is told of no set but the baseline, and finds the one set's kernels by that name.
    aliases = [f"-D{table}_baseline={table}_{isa}" for table in plugin.kernel_tables]
    command = [
        *compiler,
        *_TARGET_FLAGS.split(),
        *(flag for group in groups for flag in settings["flags"][group].split()),
        *aliases,
        "-DOPMINT_PLUGIN",
        f'-DOPMINT_KERNEL_HEADERS="{settings["headers"]}"',
        *(f"-I{each}" for each in (*plugin.include_folders, _HEADERS)),
        *plugin.sources,
        *("-o", str(library), "-lm"),
    ]
    _run(command, folder)
    if not library.is_file():
        raise CompilerError(f"define: the C compiler {compiler[0]} wrote nothing; {_ADVICE}")
