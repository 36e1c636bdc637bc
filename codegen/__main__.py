"""The generator's command line."""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

from . import output, selection, wishes
from .check import Checked, check
from .faults import Faults, TooManyErrors
from .load import load
from .out_of_tree import check_beside
from .paddle.read import read
from .paddle.review import review
from .render import render, render_docs
from .sources import Sources
from .unit import Unit


def _default_root() -> Path:
    """An installed generator brings the sources that it needs with it."""
    package = Path(__file__).resolve().parent
    return package / "root" if (package / "root").is_dir() else package.parent


def _prefix(name: str) -> str:
    if not re.fullmatch(r"(?!opmint(_|$))[A-Za-z][A-Za-z0-9_]{0,63}", name):
        raise argparse.ArgumentTypeError(f"{name!r} must be a C identifier, and not opmint's")
    return name


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opmint-gen", description="opmint's generator.")
    commands = parser.add_subparsers(dest="command", required=True)
    checker = commands.add_parser("check", help="check YAML files, and write nothing")
    checker.add_argument("--json", action="store_true", help="print one object for each entry")
    checker.add_argument(
        "--paddle", action="store_true", help="read Paddle's own files, and cross-check them"
    )
    generator = commands.add_parser("generate", help="check YAML files, and write the sources")
    generator.add_argument(
        "--select",
        type=Path,
        action="append",
        metavar="FILE",
        help="keep only the kernels that a calls file or a YAML list asks for",
    )
    generator.add_argument("--docs", type=Path, help="the file for the reference of the ops")
    extender = commands.add_parser("extend", help="write the sources of out-of-tree ops")
    extender.add_argument("--name", type=_prefix, required=True, help="the prefix of their symbols")
    extender.add_argument("--impl", type=Path, required=True, help="has cpu/, shapes/ and xpu/")
    extender.add_argument(
        "--override", action="append", default=[], metavar="OP", help="it may replace another op"
    )
    for command in (generator, extender):
        command.add_argument("--out", type=Path, required=True, help="the folder for the sources")
        command.add_argument("--stamp", help="what to record in OUT/stamp once all is written")
    for command in (checker, generator, extender):
        command.add_argument(
            "--root",
            type=Path,
            default=_default_root(),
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


def _checked(options: argparse.Namespace, faults: Faults, *, whole: bool) -> Checked | None:
    registry = load(options.files, faults)
    checked = check(registry, Sources(options.root), faults, whole=whole) if registry else None
    return None if faults else checked


def _check(options: argparse.Namespace, faults: Faults) -> None:
    if options.paddle:
        entries = read(options.files, faults)
        if not faults:  # or the entries that did not load would seem to be missing
            review(entries, faults)
        described = [] if faults else [entry.describe() for entry in entries]
    else:
        checked = _checked(options, faults, whole=len(options.files) > 1)
        described = _describe(checked) if checked else []
    if options.json and not faults:
        print(json.dumps(described, indent=2))


def _write(options: argparse.Namespace, unit: Unit, docs: Path | None = None) -> None:
    files = {options.out / path: text for path, text in render(unit).items()}
    if docs:
        files[docs] = render_docs(unit)
    output.write(options.out, files, options.stamp)


def _generate(options: argparse.Namespace, faults: Faults) -> None:
    if not (checked := _checked(options, faults, whole=True)):
        return
    kept = selection.everything(checked)
    if options.select:
        kept = selection.select(checked, wishes.read(checked, options.select, faults))
    if not faults:
        _write(options, Unit(checked, kept), options.docs)


def _extend(options: argparse.Namespace, faults: Faults) -> None:
    overrides = frozenset(options.override)
    if checked := check_beside(options.root, options.files, options.impl, overrides, faults):
        _write(options, Unit(checked, selection.everything(checked), options.name, overrides))


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    faults = Faults()
    failures = []
    try:
        {"check": _check, "generate": _generate, "extend": _extend}[options.command](
            options, faults
        )
    except OSError as error:
        failures.append(f"{error.filename or 'opmint-gen'}: error: {error.strerror}")
    except TooManyErrors as error:
        failures.append(f"opmint-gen: error: {error}")
    except KeyboardInterrupt:
        return 130
    for message in (*faults, *failures):
        print(message, file=sys.stderr)
    return 1 if faults or failures else 0


if __name__ == "__main__":
    sys.exit(main())
