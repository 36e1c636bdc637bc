"""The tables of formulas that the command evaluates."""

import re

from conftest import ROOT

from codegen.formula.primitives import DETACH, GRADIENT, PRIMITIVES
from codegen.formula.row_primitives import BROADCAST


def test_the_runtime_names_each_primitive_that_a_plain_formula_can_have():
    header = (ROOT / "src/runtime/registry/formula.h").read_text()
    plain = {
        name.upper()
        for name, each in PRIMITIVES.items()
        if (each.syntax or each.derivative) and each not in (GRADIENT, BROADCAST, DETACH)
    }
    assert set(re.findall(r"OPMINT_PRIMITIVE_(\w+),", header)) == plain
