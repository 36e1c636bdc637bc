"""Runs the generator, and words its findings for someone who wrote a formula and not a file."""

from __future__ import annotations

import logging
from importlib import import_module
from pathlib import Path
from typing import Any

from .._errors import FormulaError
from .request import Request


def _under_the_formula(formula: str, line: int, column: int, message: str) -> str:
    lines = formula.split("\n")
    line = min(line, len(lines))
    places = [f"line {line}"] * (len(lines) > 1) + [f"column {column}"] * bool(column)
    shown = ["".join(c if c.isprintable() else " " for c in each) for each in lines]
    shown[line:line] = [" " * (column - 1) + "^"] * bool(column)
    heading = f"the formula has a mistake{' at ' * bool(places)}{', '.join(places)}:"
    cause = message.removeprefix("formula: ")
    return "\n".join([heading, *(f"    {each}" for each in shown), cause])


def generate(request: Request, op: str, folder: Path) -> tuple[Any, str]:
    """Writes the sources of an op that is registered as `op`. Gives their description, and the
    entry as a project would have it."""
    # By name, since a checkout calls the package `codegen`.
    entries, plugins = (import_module(f"opmint_gen.emit.{each}") for each in ("entry", "plugin"))
    entry = entries.complete(request.keys, request.inputs, request.attributes)
    # Two versions of an op could not share a legacy name in one process.
    registered = {key: value for key, value in entry.items() if key != "legacy_name"} | {"op": op}
    plugin, diagnostics = plugins.write(registered, folder)
    errors = []
    for found in diagnostics:
        place, message = found.location, found.message.replace(op, request.name)
        if found.severity != "error":
            logging.getLogger("opmint").warning("define: %s", message)
        elif place.file == plugins.FORMULA:
            errors.append(_under_the_formula(entry["formula"], place.line, place.column, message))
        else:
            errors.append(message)
    if errors:
        raise FormulaError("define: " + "\n".join(errors))
    return plugin, entries.text(entry)
