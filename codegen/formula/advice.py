"""How to write what a formula has in the notation of C, NumPy or mathematics."""

from __future__ import annotations

import ast
import keyword
import re

from ..model.ops import MASK_RULE, Op

_OPERATORS: dict[type[ast.AST], str] = {
    ast.BitAnd: "write `and` in place of `&`",
    ast.BitOr: "write `or` in place of `|`",
    ast.BitXor: "write `**` for a power, or `where(a, not b, b)` for an exclusive or",
    ast.Invert: "write `not` in place of `~`",
}
_NAME_OR_NUMBER = r"\b(?!(?:and|or|not|if|else|in|is)\b)\w+"
_SYNTAX = {
    r"&&": "write `and` in place of `&&`",
    r"\|\|": "write `or` in place of `||`",
    r"!(?!=)": "write `not` in place of `!`",
    r"\?.*:": "write `where(c, a, b)` in place of `c ? a : b`",
    r"(?<![\w.])[0-9.]+(e[-+]?[0-9]+)?f\b": "write numbers without the suffix `f`",
    # An assignment, and then an operand that directly follows another.
    rf"^\w+ *=(?!=).*(\)|{_NAME_OR_NUMBER}\.?) +{_NAME_OR_NUMBER}": (
        "if these are several lines, YAML has joined them; begin the block with `|`, not `>`"
    ),
}


def for_expression(tree: ast.expr) -> str:
    """For valid Python that is no part of the language. Like the others, it ends a message."""
    match tree:
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) if type(operator) in _OPERATORS:
            return f"; {_OPERATORS[type(operator)]}"
        case ast.Attribute(attr=name) | ast.Call(func=ast.Attribute(attr=name)):
            return f"; there are no modules or methods, so write `{name}` on its own"
    return ""


def for_syntax_error(op: Op, text: str, line: int) -> str:
    code = [each.partition("#")[0] for each in text.split("\n")]
    failing = "".join(code[line - 1 : line])
    found = [advice for pattern, advice in _SYNTAX.items() if re.search(pattern, failing)]
    words = set(re.findall(r"\w+", " ".join(code))) - {"and", "or", "not"}
    for param in (*op.args, *op.outputs):
        if keyword.iskeyword(param.name) and param.name in words:
            found.append(f"'{param.name}' is a keyword here, so rename it")
    return "".join(f"; {advice}" for advice in found)


def for_wrong_type(op: Op, tree: ast.expr) -> str:
    """For a bool in place of a number, or the reverse."""
    is_input = isinstance(tree, ast.Name) and any(arg.name == tree.id for arg in op.inputs)
    return f", or change what the input is: {MASK_RULE}" if is_input else ""


def for_reduction(name: str) -> str:
    """For a call of one with more than its operand."""
    pairwise = f", and `{name}imum(a, b)` compares two values" if name in ("max", "min") else ""
    return f"; it reduces along the row, which the key `over` names{pairwise}"
