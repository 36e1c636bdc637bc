"""A formula as the table that the command evaluates, in the form of `opmint_formula_step`."""

from __future__ import annotations

from dataclasses import dataclass

from ..formula.graph import Formula
from ..formula.node import Node
from ..formula.primitives import CONSTANT, POW
from . import c_text
from .translation_unit import TranslationUnit


@dataclass(frozen=True)
class FormulaTable:
    name: str
    index: int  # of the op in its registry
    steps: list[str]
    outputs: list[int]


def _step(node: Node, numbers: dict[Node, int]) -> str:
    primitive = node.op.name.upper()
    if node.op is CONSTANT:
        return f"CONSTANT({c_text.scalar(node.value)})"
    if not node.operands:
        return f"LEAF({primitive}, {node.value})"
    if node.op is POW:
        return f"POWER({numbers[node.operands[0]]}, {c_text.scalar(node.value)})"
    operands = ", ".join(str(numbers[operand]) for operand in node.operands)
    return f"STEP({primitive}, {node.op.absence.name}, {len(node.operands)}, {operands})"


def _table(name: str, index: int, formula: Formula) -> FormulaTable:
    numbers = {node: number for number, node in enumerate(formula.nodes)}
    steps = [_step(node, numbers) for node in formula.nodes]
    return FormulaTable(name, index, steps, [numbers[output] for output in formula.outputs])


def tables(translation_unit: TranslationUnit) -> list[FormulaTable]:
    """They come from the plain form, so that nothing of a loop's own lowering is in them."""
    formulas = translation_unit.selection.kept.formulas
    return [
        _table(name, index, formulas[name].plain)
        for index, name in enumerate(translation_unit.checked.registry.ops)
        if name in formulas
    ]
