"""The generator's command line."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from . import output
from .check import Checked, check
from .faults import Faults
from .load import load
from .render import render
from .sources import Sources


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opmint-gen", description="opmint's generator.")
    commands = parser.add_subparsers(dest="command", required=True)
    checker = commands.add_parser("check", help="check YAML files, and write nothing")
    checker.add_argument("--json", action="store_true", help="print one object for each entry")
    generator = commands.add_parser("generate", help="check YAML files, and write the sources")
    generator.add_argument("--out", type=Path, required=True, help="the folder for the sources")
    generator.add_argument("--docs", type=Path, help="the file for the reference of the ops")
    generator.add_argument("--stamp", help="what to record in OUT/stamp once all is written")
    for command in (checker, generator):
        command.add_argument(
            "--root",
            type=Path,
            default=Path(__file__).resolve().parent.parent,
            help="the folder that holds src/impl/",
        )
        command.add_argument("files", type=Path, nargs="+", metavar="FILE")
    return parser


def _describe(checked: Checked) -> list[dict[str, object]]:
    return [
        {
            "name": op.name,
            "file": op.place.file,
            "line": op.place.line,
            "signature": op.signature,
            "dtypes": [dtype.name for dtype in checked.registry.resolve(op).dtypes],
            "forward": op.forward and op.forward.name,
            "backward": op.backward,
        }
        for op in checked.registry.ops.values()
    ]


def _generate(checked: Checked, options: argparse.Namespace) -> int:
    sources, page = render(checked)
    files = {options.out / path: text for path, text in sources.items()}
    if options.docs:
        files[options.docs] = page
    try:
        output.write(options.out, files, options.stamp)
    except OSError as error:
        print(f"{error.filename or options.out}: error: {error.strerror}", file=sys.stderr)
        return 1
    return 0


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    generating = options.command == "generate"
    faults = Faults()
    checked = None
    if registry := load(options.files, faults):
        whole = generating or len(options.files) > 1
        checked = check(registry, Sources(options.root), faults, whole=whole)
    for fault in faults:
        print(fault, file=sys.stderr)
    if faults or not checked:
        return 1
    if generating:
        return _generate(checked, options)
    if options.json:
        print(json.dumps(_describe(checked), indent=2))
    return 0


if __name__ == "__main__":
    sys.exit(main())
