"""The extension module, initialised. The rest of the package reaches it through this one."""

from __future__ import annotations

import logging

import numpy

from . import _core as core, _errors
from ._exchange import to_array_or_capsule

__all__ = ["core", "version"]

version = core.version


def _log(lines: str) -> None:
    for line in lines.splitlines():
        logging.getLogger("opmint").warning("%s", line)


core.initialize(_errors, _log)
core.configure_import(numpy.ndarray, to_array_or_capsule)
