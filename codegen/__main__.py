"""The generator's command line."""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

from .check import backend_lists, requests
from .check.checker import CheckedRegistry, check
from .check.out_of_tree import BUILT_IN_FILES, check_out_of_tree
from .check.paddle import cross_check
from .emit import output
from .emit.render import render, render_backend, render_docs
from .lower import selection
from .lower.translation_unit import TranslationUnit
from .model.diagnostics import Diagnostics, SourceLocation, TooManyErrors
from .read import project
from .read.impls import ImplIndex
from .read.load import load
from .read.op_entry import OP_SET
from .read.paddle import read


def _default_root() -> Path:
    """An installed generator brings the sources that it needs with it."""
    package = Path(__file__).resolve().parent
    return package / "root" if (package / "root").is_dir() else package.parent


def _prefix(name: str) -> str:
    if not re.fullmatch(r"(?!opmint(_|$))[A-Za-z][A-Za-z0-9_]{0,63}", name):
        raise argparse.ArgumentTypeError(f"{name!r} must be a C identifier, and not opmint's")
    return name


def _backend_name(name: str) -> str:
    if not re.fullmatch(r"(?!cpu$|opmint(_|$))[a-z][a-z0-9_]{0,63}", name):
        raise argparse.ArgumentTypeError(
            f"{name!r} must be lower-case letters, digits and underscores, and not cpu or opmint"
        )
    return name


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opmint-gen", description="opmint's generator.")
    commands = parser.add_subparsers(dest="command", required=True)
    checker = commands.add_parser("check", help="check YAML files, and write nothing")
    checker.add_argument("--json", action="store_true", help="print one object for each entry")
    checker.add_argument(
        "--paddle", action="store_true", help="read Paddle's own files, and cross-check them"
    )
    checker.add_argument(
        "--impl", type=Path, help="check them as out-of-tree ops, with this IMPL folder"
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
    lister = commands.add_parser("backend", help="check a backend's op lists, and write their C")
    lister.add_argument("--name", type=_backend_name, required=True, help="the backend's name")
    lister.add_argument(
        "--op-set",
        type=int,
        choices=range(1, OP_SET + 1),
        required=True,
        help="the op set that the backend was written for",
    )
    lister.add_argument(
        "--ops",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="the YAML of out-of-tree ops that the lists name",
    )
    for command in (checker, extender):
        command.add_argument(
            "--override",
            action="append",
            default=[],
            metavar="OP",
            help="it may replace another op",
        )
    for command in (generator, extender, lister):
        command.add_argument("--out", type=Path, required=True, help="the folder for the sources")
        command.add_argument("--stamp", help="what to record in OUT/stamp once all is written")
    for command in (checker, generator, extender, lister):
        command.add_argument(
            "--root",
            type=Path,
            default=_default_root(),
            help="the folder that holds src/impl/",
        )
        command.add_argument("files", type=Path, nargs="+", metavar="FILE")
    return parser


def _describe(checked: CheckedRegistry, files: list[Path]) -> list[dict[str, object]]:
    return [
        {
            "name": op.name,
            "file": op.location.file,
            "line": op.location.line,
            "signature": op.signature,
            "dtypes": [dtype.name for dtype in checked.invocable.resolve(op).dtypes],
            "forward": op.forward and op.forward.name,
            "backward": op.backward,
        }
        for op in checked.registry.ops.values()
        if Path(op.location.file) in files
    ]


def _checked(
    options: argparse.Namespace, files: list[Path], diagnostics: Diagnostics
) -> CheckedRegistry | None:
    """As the build that the files belong to would check them."""
    if not (registry := load(files, diagnostics)):
        return None
    root, folder, complete = options.root, files[0].parent, len(files) > 1
    built_in = [root / name for name in BUILT_IN_FILES]
    registry = project.with_named_ops(registry, files, built_in, diagnostics)
    if options.impl or options.override or project.is_out_of_tree(registry, folder, built_in):
        start, impl = SourceLocation(str(files[0]), 1), options.impl or folder
        return check_out_of_tree(
            root, registry, start, impl, options.override, diagnostics, complete=complete
        )
    return check(registry, ImplIndex(root), diagnostics, complete=complete)


def _check(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    if not (files := project.files(options.files, diagnostics)):
        return
    if options.paddle:
        entries = read(files, diagnostics)
        if not diagnostics.has_errors:  # or the entries that did not load would seem to be missing
            cross_check(entries, diagnostics)
        described = [] if diagnostics.has_errors else [entry.describe() for entry in entries]
    else:
        checked = _checked(options, files, diagnostics)
        described = _describe(checked, files) if checked and not diagnostics.has_errors else []
    if options.json and not diagnostics.has_errors:
        print(json.dumps(described, indent=2))


def _write(
    options: argparse.Namespace, translation_unit: TranslationUnit, docs: Path | None = None
) -> None:
    files = {options.out / path: text for path, text in render(translation_unit).items()}
    if docs:
        files[docs] = render_docs(translation_unit)
    output.write(options.out, files, options.stamp)


def _generate(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    if not (registry := load(options.files, diagnostics)):
        return
    checked = check(registry, ImplIndex(options.root), diagnostics, complete=True)
    if diagnostics.has_errors:
        return
    kept = selection.everything(checked)
    if options.select:
        kept = selection.select(checked, requests.read(checked, options.select, diagnostics))
    if not diagnostics.has_errors:
        _write(options, TranslationUnit(checked, kept), options.docs)


def _extend(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    overrides = frozenset(options.override)
    own, start = load(options.files, diagnostics), SourceLocation(str(options.files[0]), 1)
    if checked := check_out_of_tree(options.root, own, start, options.impl, overrides, diagnostics):
        _write(
            options,
            TranslationUnit(checked, selection.everything(checked), options.name, overrides),
        )


def _backend(options: argparse.Namespace, diagnostics: Diagnostics) -> None:
    backend = backend_lists.read(
        options.root, options.name, options.op_set, options.files, options.ops, diagnostics
    )
    if not diagnostics.has_errors:
        files = {options.out / path: text for path, text in render_backend(backend).items()}
        output.write(options.out, files, options.stamp)


_COMMANDS = {"check": _check, "generate": _generate, "extend": _extend, "backend": _backend}


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    diagnostics = Diagnostics()
    failures = []
    try:
        _COMMANDS[options.command](options, diagnostics)
    except OSError as error:
        failures.append(f"{error.filename or 'opmint-gen'}: error: {error.strerror}")
    except TooManyErrors as error:
        failures.append(f"opmint-gen: error: {error}")
    except KeyboardInterrupt:
        return 130
    for message in (*diagnostics, *failures):
        print(message, file=sys.stderr)
    return 1 if diagnostics.has_errors or failures else 0


if __name__ == "__main__":
    sys.exit(main())
