"""What the tests of the formula compiler share."""

import operator
import tempfile
from functools import cache
from pathlib import Path

import mpmath
from conftest import ROOT, YAML

from codegen.check.checker import check
from codegen.lower.composite import lower_all
from codegen.model.diagnostics import Diagnostics
from codegen.read.impls import ImplIndex
from codegen.read.load import load


def entry(formula, args="Tensor x", dtypes="floats", more="", name="f", output="Tensor(out)"):
    block = formula.replace("\n", "\n    ")
    head = f"- op : {name}\n  args : ({args})\n  output : {output}\n"
    return f"{head}  formula : |\n    {block}\n  dtypes : [{dtypes}]\n{more}"


def compile_with(project, text):
    project.append("ops.yaml", text)
    diagnostics = Diagnostics()
    checked = check(
        load([project.folder / name for name in YAML], diagnostics),
        ImplIndex(ROOT),
        diagnostics,
        complete=True,
    )
    return checked, [str(diagnostic) for diagnostic in diagnostics]


@cache
def built_in():
    registry = load([ROOT / name for name in YAML], Diagnostics())
    return check(registry, ImplIndex(ROOT), Diagnostics(), complete=True)


def compile_own(text):
    """As a project's own ops, which is much faster. Each message begins with its line's number."""
    diagnostics, library = Diagnostics(), built_in()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ops.yaml")
        path.write_bytes(text.encode())
        own = load([path], diagnostics)
    checked = check(own, library.impls, diagnostics, complete=True, built_in=library.registry)
    return checked, [str(diagnostic).removeprefix(f"{path}:") for diagnostic in diagnostics]


def calls(checked, name):
    steps = lower_all(checked)[name].steps
    return [
        (s.op, *(steps[o].constant for o in s.operands if steps[o].constant)) for s in steps if s.op
    ]


FUNCTIONS = {
    **{name: getattr(mpmath, name) for name in ("exp", "expm1", "sin", "cos", "tanh", "sign")},
    **{name: getattr(mpmath, name) for name in ("erf", "erfc", "sigmoid", "sqrt", "log", "log1p")},
    "floor": mpmath.floor,
    **{"abs": abs, "minimum": min, "maximum": max, "where": lambda c, yes, no: yes if c else no},
}
PRIMITIVES = FUNCTIONS | {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "neg", "lt", "le", "ne")},
    **{"power": operator.pow, "eq": operator.eq},
    **{"div": operator.truediv, "and": operator.and_, "or": operator.or_, "not": operator.not_},
}


def evaluate(formula, *inputs):
    values = {}
    for node in formula.nodes:
        operands = [values[operand] for operand in node.operands]
        if node.op.name in ("input", "constant"):
            values[node] = inputs[node.value] if node.op.name == "input" else mpmath.mpf(node.value)
        elif node.op.name == "pow":
            values[node] = operands[0] ** node.value
        else:
            values[node] = PRIMITIVES[node.op.name](*operands)
    return [values[output] for output in formula.outputs]
