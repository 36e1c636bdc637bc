"""The sources of a plug-in with one formula op, for opmint.define(), which compiles them itself."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..check.checker import CheckedRegistry, check
from ..lower import cpu, selection
from ..lower.translation_unit import TranslationUnit
from ..model.diagnostics import Diagnostics, SourceLocation, TooManyErrors
from ..model.ops import Registry, SourceText
from ..read.impls import ImplIndex
from ..read.load import load
from . import entry as entries
from .render import render

FORMULA = "<formula>"  # the file of a diagnostic whose line and column count within the formula
_PREFIX = "defined"

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed generator brings the sources that it needs with it.
ROOT = _PACKAGE / "root" if (_PACKAGE / "root").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Plugin:
    """Paths are relative to the folder that the sources were written to."""

    sources: list[str]
    include_folders: list[str]
    kernel_tables: list[str]  # the symbols that end in the name of an instruction set
    wants_avx512: bool


def _with_formula_as_given(registry: Registry, formula: str) -> Registry:
    source = SourceText(SourceLocation(FORMULA, 1), formula, as_written=formula)
    ops = {name: replace(op, formula=source) for name, op in registry.ops.items()}
    return replace(registry, ops=ops)


def _check(
    entry: Mapping[str, object], folder: Path, diagnostics: Diagnostics
) -> CheckedRegistry | None:
    path = folder / "define.yaml"
    path.write_text(entries.text(entry), encoding="utf-8")
    with suppress(TooManyErrors):
        own = load([path], diagnostics)
        if not own or diagnostics.has_errors:
            return None
        # The library's build has checked these, which takes longer than all the rest here.
        built_in = load([ROOT / "ops.yaml"], diagnostics)
        own = _with_formula_as_given(own, str(entry["formula"]))
        checked = check(own, ImplIndex(ROOT, folder), diagnostics, complete=True, built_in=built_in)
        return None if diagnostics.has_errors else checked
    return None


def write(entry: Mapping[str, object], folder: Path) -> tuple[Plugin | None, Diagnostics]:
    """Gives no plug-in if the entry has errors."""
    diagnostics = Diagnostics()
    if not (checked := _check(entry, folder, diagnostics)):
        return None, diagnostics
    files = render(TranslationUnit(checked, selection.everything(checked), _PREFIX))
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8", errors="replace")
    plugin = Plugin(
        # Nothing calls the typed functions of api.c.
        sources=[path for path in files if path.endswith(".c") and path != "api.c"],
        include_folders=[".", "include", str(ROOT / "include"), str(ROOT / "src")],
        kernel_tables=[f"{_PREFIX}_kernels__{name}" for name in checked.kernels],
        wants_avx512=bool(cpu.wide_sources(checked)),
    )
    return plugin, diagnostics
