"""Formula text into a graph. The text is parsed as Python, and never evaluated."""

from __future__ import annotations

import ast
import contextlib
import keyword
import math
import re
import warnings
from collections.abc import Callable
from operator import add, mul, sub, truediv

from ..model.diagnostics import SourceError, quoted, unknown
from ..model.ops import ArgType, Op, SourceText
from .graph import TRANSCENDENTAL, Formula, Graph, Node, Number

MAX_LENGTH = 8192
MAX_DEPTH = 100
MAX_EXPONENT = 64

_FUNCTIONS = {
    **dict.fromkeys((*TRANSCENDENTAL, "abs", "sign", "sqrt", "isnan"), 1),
    **{"minimum": 2, "maximum": 2, "where": 3},
}
_CONSTANTS = {"pi": math.pi, "inf": math.inf}
_ARITHMETIC: dict[type[ast.operator], tuple[str, Callable[[Number, Number], Number]]] = {
    ast.Add: ("add", add),
    ast.Sub: ("sub", sub),
    ast.Mult: ("mul", mul),
    ast.Div: ("div", truediv),
}
# Each relation's primitive, and whether its operands swap.
_RELATIONS: dict[type[ast.cmpop], tuple[str, bool]] = {
    ast.Lt: ("lt", False),
    ast.LtE: ("le", False),
    ast.Gt: ("lt", True),
    ast.GtE: ("le", True),
    ast.Eq: ("eq", False),
    ast.NotEq: ("ne", False),
}


def arguments(graph: Graph, op: Op) -> dict[str, Node]:
    """The node of each argument that a formula can use."""
    return {
        arg.name: graph.argument(
            "input" if arg.is_tensor else "attribute",
            position,
            is_bool=arg.mask or arg.type is ArgType.BOOL,
        )
        for position, arg in enumerate(op.args)
        if arg.type not in (ArgType.INTS, ArgType.DTYPE)
    }


class _Reader:
    def __init__(self, op: Op, source: SourceText) -> None:
        self.source = source
        self.graph = Graph(wraps=any(dtype.kind != "float" for dtype in op.dtypes))
        self.names = arguments(self.graph, op)

    def error(self, where: ast.expr | ast.stmt, message: str) -> SourceError:
        return SourceError(self.source.line(where.lineno), f"formula: {message}")

    def shown(self, where: ast.expr | ast.stmt) -> str:
        return quoted(ast.get_source_segment(self.source.text, where) or "")

    def typed(self, tree: ast.expr, depth: int, *, is_bool: bool = False) -> Node:
        node = self.read(tree, depth + 1)
        if node.is_bool and not is_bool:
            raise self.error(
                tree, f"{self.shown(tree)} is a bool, not a number; use where(c, 1, 0)"
            )
        if is_bool and not node.is_bool:
            raise self.error(tree, f"{self.shown(tree)} is a number, not a bool; compare it")
        return node

    def number(self, where: ast.expr, value: Number) -> Node:
        if isinstance(value, int) and abs(value) >= 2**63:
            raise self.error(
                where, f"{self.shown(where)} does not fit 64 bits; write it as a float"
            )
        if math.isnan(value):
            raise self.error(where, f"{self.shown(where)} is not a number")
        return self.graph.constant(value)

    def read(self, tree: ast.expr, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise self.error(tree, f"nested more than {MAX_DEPTH} deep; name some of its parts")
        match tree:
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                return self.number(tree, value)
            case ast.Name(id=name) if name in self.names:
                return self.names[name]
            case ast.Name(id=name) if name in _CONSTANTS:
                return self.graph.constant(_CONSTANTS[name])
            case ast.Name(id=name):
                raise self.error(tree, unknown("name", name, [*self.names, *_CONSTANTS]))
            case ast.UnaryOp(op=ast.UAdd()):
                return self.typed(tree.operand, depth)
            case ast.UnaryOp(op=ast.USub()):
                return self.graph("neg", self.typed(tree.operand, depth))
            case ast.UnaryOp(op=ast.Not()):
                return self.graph("not", self.typed(tree.operand, depth, is_bool=True))
            case ast.BinOp(op=ast.Pow()):
                return self.power(tree, depth)
            case ast.BinOp() if type(tree.op) in _ARITHMETIC:
                return self.arithmetic(tree, depth)
            case ast.BoolOp():
                connective = "and" if isinstance(tree.op, ast.And) else "or"
                return self.join(
                    connective, [self.typed(v, depth, is_bool=True) for v in tree.values]
                )
            case ast.Compare() if all(type(op) in _RELATIONS for op in tree.ops):
                return self.comparison(tree, depth)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self.call(tree, name, depth)
        raise self.error(tree, f"{self.shown(tree)} is not part of the formula language")

    def join(self, connective: str, parts: list[Node]) -> Node:
        result = parts[0]
        for part in parts[1:]:
            result = self.graph(connective, result, part)
        return result

    def arithmetic(self, tree: ast.BinOp, depth: int) -> Node:
        op, fold = _ARITHMETIC[type(tree.op)]
        a, b = self.typed(tree.left, depth), self.typed(tree.right, depth)
        if a.op != "constant" or b.op != "constant" or not a.value or not b.value:
            return self.graph(op, a, b)  # zeros are left alone, for the sake of their signs
        value = fold(a.value, b.value)
        return self.number(tree, float(value) if abs(value) >= 2**63 else value)

    def power(self, tree: ast.BinOp, depth: int) -> Node:
        base, exponent = self.typed(tree.left, depth), self.typed(tree.right, depth)
        if exponent.op != "constant" or abs(exponent.value) > MAX_EXPONENT:
            raise self.error(
                tree, f"an exponent must be a constant, of size at most {MAX_EXPONENT}"
            )
        if base.op == "constant" and (
            base.value > 0 or (base.value and isinstance(exponent.value, int))
        ):
            with contextlib.suppress(OverflowError):  # which the loop turns into an infinity
                value = base.value**exponent.value
                if abs(value) < 2**63 or not self.graph.wraps:
                    return self.graph.constant(value)
        return self.graph.power(base, exponent.value or 0)

    def comparison(self, tree: ast.Compare, depth: int) -> Node:
        values = [self.typed(value, depth) for value in (tree.left, *tree.comparators)]
        links = []
        for index, relation in enumerate(tree.ops):
            op, swaps = _RELATIONS[type(relation)]
            pair = values[index : index + 2]
            links.append(self.graph(op, *(reversed(pair) if swaps else pair)))
        return self.join("and", links)

    def call(self, tree: ast.Call, name: str, depth: int) -> Node:
        if name not in _FUNCTIONS:
            raise self.error(tree, unknown("function", name, _FUNCTIONS))
        if len(tree.args) != _FUNCTIONS[name]:
            raise self.error(
                tree, f"{name} takes {_FUNCTIONS[name]} arguments, not {len(tree.args)}"
            )
        if name == "where":
            condition = self.typed(tree.args[0], depth, is_bool=True)
            yes = self.read(tree.args[1], depth + 1)
            return self.graph(
                name, condition, yes, self.typed(tree.args[2], depth, is_bool=yes.is_bool)
            )
        operands = [self.typed(arg, depth) for arg in tree.args]
        if name == "sqrt" and operands[0].op == "constant" and operands[0].value > 0:
            return self.graph.constant(math.sqrt(operands[0].value))
        return self.graph(name, *operands)

    def define(self, statement: ast.stmt, lone_output: str | None) -> None:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                pass
            case ast.Expr(value=value) if lone_output:
                name = lone_output
            case _:
                raise self.error(
                    statement, f"{self.shown(statement)} is not of the form `name = expression`"
                )
        if name in self.names:
            raise self.error(statement, f"'{name}' is defined already")
        self.names[name] = self.read(value, 0)


def _statements(op: Op, source: SourceText) -> list[ast.stmt]:
    if len(source.text) > MAX_LENGTH:
        raise SourceError(source.line(1), f"formula: longer than {MAX_LENGTH} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source.text).body
    except SyntaxError as error:
        words = set(re.findall(r"\w+", source.text)) - {"and", "or", "not"}
        taken = [p.name for p in (*op.args, *op.outputs) if keyword.iskeyword(p.name)]
        hints = [f"; '{name}' is a keyword here, so rename it" for name in taken if name in words]
        message = f"formula: {error.msg}{''.join(hints)}"
        raise SourceError(source.line(error.lineno or 1), message) from None
    except (ValueError, RecursionError, MemoryError):
        message = f"formula: it has a NUL, or is nested more than {MAX_DEPTH} deep"
        raise SourceError(source.line(1), message) from None


def parse(op: Op, source: SourceText) -> Formula:
    reader = _Reader(op, source)
    for statement in _statements(op, source):
        reader.define(statement, op.outputs[0].name if len(op.outputs) == 1 else None)
    for output in op.outputs:
        if output.name not in reader.names:
            raise SourceError(
                source.line(1), f"formula: nothing defines the output '{output.name}'"
            )
    return Formula(reader.graph, tuple(reader.names[output.name] for output in op.outputs))
