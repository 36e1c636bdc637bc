"""An index of the functions that the handwritten sources define."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from ..model.diagnostics import Diagnostics, SourceLocation

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_KERNEL = re.compile(
    r"^static inline (void|opmint_status)\s+(KERNEL|MOVER)\((\w+)\)\(([^)]*)\)\s*\{", re.MULTILINE
)
_RULE = re.compile(r"^(opmint_status)\s+()(opmint_infer_\w+)\(([^)]*)\)\s*\{", re.MULTILINE)
_DEVICE_LOOP = re.compile(r"^INLINE (void)\s+()element_(\w+)\(([^)]*)\)\s*\{", re.MULTILINE)
_LAUNCHER = re.compile(
    r"^static inline (opmint_status)\s+()launch_(\w+)\(([^)]*)\)\s*\{", re.MULTILINE
)


def _types(parameters: str) -> list[str]:
    """The types of a C parameter list, without names or spacing."""
    return ["".join(re.sub(r"\w+\s*$", "", part).split()) for part in parameters.split(",")]


@dataclass(frozen=True)
class Definition:
    location: SourceLocation
    path: Path
    returns: str
    by_size: bool
    parameters: str
    hides: SourceLocation | None = None  # another file of its folder that defines it too

    def takes(self, parameters: str) -> bool:
        return _types(self.parameters) == _types(parameters)


def code_of(path: Path) -> str:
    """A source file with its comments blanked, line for line."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _scan(paths: list[Path], pattern: re.Pattern[str]) -> dict[str, Definition]:
    found: dict[str, Definition] = {}
    for path in paths:
        code = code_of(path)
        for match in pattern.finditer(code):
            returns, macro, name, parameters = match.groups()
            location = SourceLocation(str(path), code.count("\n", 0, match.start()) + 1)
            earlier = found.get(name)
            hides = earlier.hides if earlier and earlier.path == path else None
            if earlier and earlier.path != path and earlier.path.parent == path.parent:
                hides = earlier.location
            found[name] = Definition(location, path, returns, macro == "MOVER", parameters, hides)
    return found


class ImplIndex:
    def __init__(self, root: Path, own: Path | None = None) -> None:
        """`own` is the impl folder of out-of-tree ops, whose definitions come before opmint's."""
        self.impl = root / "src" / "impl"
        self.own = own
        self.home = own or Path("src/impl")  # where a missing impl belongs

        def files(pattern: str) -> list[Path]:
            return [path for at in (self.impl, own) if at for path in sorted(at.glob(pattern))]

        self.kernels = _scan(files("cpu/*.h"), _KERNEL)
        self.shape_rules = _scan(files("shapes/*.c"), _RULE)
        self.device_loops = _scan(files("xpu/*.cl"), _DEVICE_LOOP)
        self.launchers = _scan(files("xpu/launchers.h"), _LAUNCHER)
        headers = [
            *root.glob("include/opmint/*.h"),
            *root.glob("src/runtime/**/*.h"),
            *root.glob("src/xpu/*.h"),
        ]
        # The names that an op's typed function cannot have.
        self.taken = {
            name for path in headers for name in re.findall(r"\bopmint_\w+", code_of(path))
        } | self.shape_rules.keys()

    def is_own(self, definition: Definition) -> bool:
        return definition.path.parents[1] != self.impl

    def own_names(self, definitions: dict[str, Definition]) -> list[str]:
        return sorted(name for name, each in definitions.items() if self.is_own(each))

    def warn_of_repeats(self, diagnostics: Diagnostics) -> None:
        for name, each in (*self.kernels.items(), *self.device_loops.items()):
            if each.hides:
                diagnostics.warning(
                    each.location, f"{name} is defined at {each.hides} too; this one is used"
                )
