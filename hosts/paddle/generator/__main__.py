"""The command line, which the build runs."""

from __future__ import annotations

import argparse
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

import jinja2

from codegen.check.formulas.resolve import add_derived
from codegen.emit import output
from codegen.model.diagnostics import Diagnostics, SourceError
from codegen.read.load import load

from . import entries
from .pairing import Kernel, pair

_FOLDER = Path(__file__).resolve().parent
_ROOT = _FOLDER.parents[2]


def _kernels(path: Path, op_files: list[Path], diagnostics: Diagnostics) -> list[Kernel]:
    if not (registry := load(op_files, diagnostics)):
        return []
    registry = add_derived(registry, diagnostics, None)
    kernels = []
    for entry in entries.read(path, op_files, diagnostics):
        # An op that nobody listed is only offered, and must not stop the build.
        with diagnostics.recover(), nullcontext() if entry.is_listed else suppress(SourceError):
            kernels.append(pair(entry, registry))
    return kernels


def main() -> int:
    parser = argparse.ArgumentParser(description="Writes the kernels of the Paddle plug-in.")
    parser.add_argument("--kernels", type=Path, default=_FOLDER.parent / "kernels.yaml")
    parser.add_argument("--out", type=Path, required=True, help="the folder for kernels.cc")
    parser.add_argument("--stamp", help="what to record in OUT/stamp once it is written")
    options = parser.parse_args()
    diagnostics = Diagnostics()
    with diagnostics.recover():
        op_files = [_ROOT / "ops.yaml", _ROOT / "backward.yaml"]
        kernels = _kernels(options.kernels, op_files, diagnostics)
    if diagnostics.has_errors:
        print(*diagnostics, sep="\n", file=sys.stderr)
        return 1
    source = (_FOLDER / "kernels.cc.j2").read_text()
    template = jinja2.Template(source, trim_blocks=True, keep_trailing_newline=True)
    text = template.render(kernels=kernels)
    output.write(options.out, {options.out / "kernels.cc": text}, options.stamp)
    return 0


if __name__ == "__main__":
    sys.exit(main())
