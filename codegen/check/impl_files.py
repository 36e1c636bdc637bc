"""Reports impl files that would be passed over in silence, or could not be built together."""

from __future__ import annotations

import re
from collections.abc import Collection

from ..model.diagnostics import Diagnostics, SourceLocation, quoted
from ..read.impls import Definition, ImplFile, ImplIndex, Role, code_of


def _warn_of_repeat(found: list[Definition], diagnostics: Diagnostics) -> None:
    *earlier, used = found
    peers = [
        each
        for each in earlier
        if each.file != used.file
        and (each.file.is_own, each.file.on_demand) == (used.file.is_own, used.file.on_demand)
    ]
    if peers:
        message = f"{used.name} is defined at {peers[-1].location} too; this one is used"
        diagnostics.warning(used.location, message)


def warn_of_repeats(impls: ImplIndex, diagnostics: Diagnostics) -> None:
    for role in (Role.KERNEL, Role.ELEMENT):
        for found in impls.definitions[role].values():
            if not found[-1].file.on_demand:
                _warn_of_repeat(found, diagnostics)


def _check_rivals(impls: ImplIndex, used: Definition, diagnostics: Diagnostics) -> None:
    found = impls.definitions[used.role][used.name]
    if used.file.on_demand:
        _warn_of_repeat(found, diagnostics)
    elif not used.file.is_own and found[0].file.on_demand:
        folder = f"{impls.user_folder}/{used.role.folder}/"
        message = f"the built-in {used.name} is used; to replace it, move this file to {folder}"
        diagnostics.warning(found[0].location, message)


def _check_path(file: ImplFile, compiled: list[ImplFile], diagnostics: Diagnostics) -> None:
    """The path goes into generated C and CMake, and its `module` into generated names."""
    location, path = SourceLocation(str(file.path), 1), file.relative.as_posix()
    if not re.fullmatch(r"[-+\w ./]+", path):
        message = f"the path {quoted(path)} may hold only letters, digits, spaces and + - _ ."
        diagnostics.error(location, message)
    if file.path.suffix == ".c" or file.path.name == Role.LAUNCHER.files:
        return
    for other in compiled:
        module = re.sub(r"[^A-Za-z0-9]", "_", other.module)
        if other != file and (other.is_own, module) == (file.is_own, file.module):
            message = f"this file and {other.path} would both be called {module}; rename one"
            diagnostics.error(location, message)


def check_subfolders(
    impls: ImplIndex, used: Collection[Definition], diagnostics: Diagnostics
) -> None:
    for definition in used:
        _check_rivals(impls, definition, diagnostics)
    for role in Role:
        compiled = impls.compiled_files(role, used)
        for file in (file for file in compiled if file.is_nested):
            _check_path(file, compiled, diagnostics)
        if role not in (Role.SHAPE_RULE, Role.LAUNCHER):
            continue  # a file of kernels is compiled on its own, and exports nothing
        last = {each.name: each for each in impls.defined_in(role, compiled)}
        for each in impls.defined_in(role, (file for file in compiled if file.on_demand)):
            if (other := last[each.name]).file != each.file:
                message = f"{each.name} is defined at {other.location} too; rename one"
                diagnostics.error(each.location, message)


def warn_of_includes(
    impls: ImplIndex, used: Collection[Definition], diagnostics: Diagnostics
) -> None:
    for path in (file.path for file in impls.compiled_files(Role.ELEMENT, used) if file.is_own):
        for number, line in enumerate(code_of(path).splitlines(), 1):
            if re.match(r"\s*#\s*include", line):
                message = "a device sees only this file's own text, so #include has no effect"
                diagnostics.warning(SourceLocation(str(path), number), message)
