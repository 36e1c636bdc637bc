"""The generator's command line."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from . import output
from .check import Checked, check
from .faults import Faults, TooManyErrors
from .load import load
from .paddle.read import read
from .paddle.review import review
from .render import render
from .sources import Sources


def _default_root() -> Path:
    """An installed generator brings the sources that it needs with it."""
    package = Path(__file__).resolve().parent
    return package / "root" if (package / "root").is_dir() else package.parent


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opmint-gen", description="opmint's generator.")
    commands = parser.add_subparsers(dest="command", required=True)
    checker = commands.add_parser("check", help="check YAML files, and write nothing")
    checker.add_argument("--json", action="store_true", help="print one object for each entry")
    checker.add_argument(
        "--paddle", action="store_true", help="read Paddle's own files, and cross-check them"
    )
    generator = commands.add_parser("generate", help="check YAML files, and write the sources")
    generator.add_argument("--out", type=Path, required=True, help="the folder for the sources")
    generator.add_argument("--docs", type=Path, help="the file for the reference of the ops")
    generator.add_argument("--stamp", help="what to record in OUT/stamp once all is written")
    for command in (checker, generator):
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


def _generate(options: argparse.Namespace, faults: Faults) -> None:
    if checked := _checked(options, faults, whole=True):
        sources, page = render(checked)
        files = {options.out / path: text for path, text in sources.items()}
        if options.docs:
            files[options.docs] = page
        output.write(options.out, files, options.stamp)


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    faults = Faults()
    failures = []
    try:
        (_generate if options.command == "generate" else _check)(options, faults)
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
