"""The group `torch`: every target of opmint.torch and opmint.define."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict

from . import examples, overhead
from .figures import figure_table


def report(options: argparse.Namespace) -> None:
    rounds = 2 if options.quick else 8
    figures = [
        *overhead.call_figures(rounds),
        *overhead.define_figures(),
        *examples.beam_figures(options.threads, rounds),
        *examples.model_figures(options.threads, rounds),
    ]
    records = [asdict(each) | {"met": each.met} for each in figures]
    print(json.dumps(records) if options.json else figure_table(figures))
