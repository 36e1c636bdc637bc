"""An index of the handwritten sources: kernels, shape rules and device impls, by name."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path, PurePath

from ..model.diagnostics import SourceLocation
from . import c_scanner


class Role(Enum):
    """What a function is for: its folder and files, its specifiers, and the form of its name."""

    KERNEL = "cpu", "*.h", ("static", "inline"), r"(?:KERNEL|MOVER)\((\w+)\)"
    SHAPE_RULE = "shapes", "*.c", (), r"(opmint_infer_\w+)"
    ELEMENT = "xpu", "*.cl", ("INLINE",), r"element_(\w+)"
    LAUNCHER = "xpu", "launchers.h", ("static", "inline"), r"launch_(\w+)"

    def __init__(self, folder: str, files: str, specifiers: tuple[str, ...], form: str) -> None:
        self.folder = folder
        self.files = files
        self.specifiers = specifiers
        self.form = re.compile(form)


_RETURN_TYPES = {
    Role.KERNEL: ("void", "opmint_status"),
    Role.SHAPE_RULE: ("opmint_status",),
    Role.ELEMENT: ("void",),
    Role.LAUNCHER: ("opmint_status",),
}


@dataclass(frozen=True)
class ImplFile:
    path: Path
    relative: PurePath  # to its impl folder, as in cpu/norm/rms.h
    is_own: bool  # it is another project's, not opmint's

    @property
    def is_nested(self) -> bool:
        return len(self.relative.parts) > 2

    @property
    def on_demand(self) -> bool:
        """A project may keep anything in its subfolders. So a file there is used only for a
        function that an op needs, and that neither the first op set nor its top level has."""
        return self.is_own and self.is_nested

    @property
    def module(self) -> str:
        """Its part of a generated name: `rms` for cpu/rms.h, `norm__rms` for cpu/norm/rms.h."""
        name = "__".join((*self.relative.parts[1:-1], self.relative.stem))
        return re.sub(r"[^A-Za-z0-9]", "_", name) if self.is_nested else name

    @property
    def include(self) -> str:
        """How a generated source includes it."""
        return ("" if self.is_own else "impl/") + self.relative.as_posix()

    @cached_property
    def wants_avx512(self) -> bool:
        return bool(re.search(r"(?m)^\s*#\s*define\s+OPMINT_WANTS_AVX512\b", code_of(self.path)))


@dataclass(frozen=True)
class Definition:
    role: Role
    name: str
    file: ImplFile
    location: SourceLocation
    returns: str
    macro: str | None  # around its name
    parameter_types: tuple[str, ...] = field(repr=False)

    def takes(self, parameters: str) -> bool:
        return self.parameter_types == c_scanner.parameter_types(parameters)


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def code_of(path: Path) -> str:
    """A source file with its comments blanked, line for line."""
    return c_scanner.without_comments(_text_of(path))


def _files(folder: Path, role: Role, *, is_own: bool) -> Iterator[ImplFile]:
    for path in sorted((folder / role.folder).rglob(role.files)):
        file = ImplFile(path, path.relative_to(folder), is_own)
        if not file.on_demand or (os.access(path, os.R_OK) and path.is_file()):
            yield file


@lru_cache(maxsize=1024)
def _functions(text: str) -> tuple[c_scanner.Function, ...]:
    if not re.search("KERNEL|MOVER|opmint_infer_|element_|launch_", text):
        return ()  # a subfolder may hold a whole library
    return tuple(c_scanner.functions(text))


def _definitions(file: ImplFile, role: Role) -> Iterator[Definition]:
    for function in _functions(_text_of(file.path)):
        words = function.specifiers
        spelled = f"{function.macro}({function.name})" if function.macro else function.name
        named = role.form.fullmatch(spelled)
        returns = next((word for word in words if word in _RETURN_TYPES[role]), None)
        if not named or not returns or not words.keys() >= set(role.specifiers):
            continue
        if role is Role.SHAPE_RULE and "static" in words:
            continue  # generated code could not call it
        line = min(words[word] for word in (*role.specifiers, returns))
        location = SourceLocation(str(file.path), line)
        yield Definition(
            role, named[1], file, location, returns, function.macro, function.parameter_types
        )


class ImplIndex:
    def __init__(self, root: Path, own: Path | None = None, first: Collection[str] = ()) -> None:
        """`own` is the impl folder of out-of-tree ops, whose definitions come before opmint's.
        Those in its subfolders yield to the built-in functions that are named in `first`."""

        def precedence(each: Definition) -> int:
            if each.file.on_demand:
                return 0 if each.name in first else 2
            return 3 if each.file.is_own else 1

        self.built_in = root / "src" / "impl"
        self.own = own
        self.user_folder = own or Path("src/impl")  # where a missing impl belongs
        self.files: dict[Role, list[ImplFile]] = {}
        # Each name's definitions, with the one that is used last.
        self.definitions: dict[Role, dict[str, list[Definition]]] = {}
        for role in Role:
            self.files[role] = [*_files(self.built_in, role, is_own=False)]
            self.files[role] += _files(own, role, is_own=True) if own else ()
            by_name = self.definitions[role] = {}
            found = (each for file in self.files[role] for each in _definitions(file, role))
            for definition in sorted(found, key=precedence):
                by_name.setdefault(definition.name, []).append(definition)
        headers = [
            *root.glob("include/opmint/*.h"),
            *root.glob("src/runtime/**/*.h"),
            *root.glob("src/xpu/**/*.h"),
        ]
        # The names that an op's typed function cannot have.
        self.reserved_symbols = {
            name for path in headers for name in re.findall(r"\bopmint_\w+", code_of(path))
        } | self.definitions[Role.SHAPE_RULE].keys()

    def find(self, role: Role, name: str) -> Definition | None:
        found = self.definitions[role].get(name)
        return found[-1] if found else None

    def compiled_files(self, role: Role, used: Collection[Definition]) -> list[ImplFile]:
        """The files that take part in a build whose ops need the definitions in `used`."""
        needed = {definition.file for definition in used}
        # A launcher may run any OpenCL source of its own folder.
        folders = {each.file.path.parent for each in used if each.role is Role.LAUNCHER}
        # A table takes opmint's nested launchers only on demand: their helpers may clash with it.
        skips_nested = self.own is not None and role is Role.LAUNCHER
        return [
            file
            for file in self.files[role]
            if not (file.on_demand or (skips_nested and file.is_nested))
            or file in needed
            or (role is Role.ELEMENT and file.path.parent in folders)
        ]

    def defined_in(self, role: Role, files: Iterable[ImplFile]) -> list[Definition]:
        wanted = set(files)
        every = (each for found in self.definitions[role].values() for each in found)
        return [definition for definition in every if definition.file in wanted]
