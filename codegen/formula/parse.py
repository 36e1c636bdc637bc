"""Formula text into a graph. The text is parsed as Python, and never evaluated."""

from __future__ import annotations

import ast
import math
import warnings
from contextlib import suppress

from ..model.diagnostics import SourceError, quoted, unknown
from ..model.ops import ArgType, Op, SourceText
from . import advice
from .graph import Formula, Graph
from .node import Node, Number, Primitive, Type
from .primitives import (
    AND,
    ATTRIBUTE,
    CONSTANT,
    INPUT,
    POW,
    PRIMITIVES,
)

MAX_LENGTH = 8192
MAX_DEPTH = 100
MAX_EXPONENT = 64

_CONSTANTS = {"pi": math.pi, "inf": math.inf}
_FUNCTIONS = {name: each for name, each in PRIMITIVES.items() if each.syntax is ast.Call}
_OPERATORS = {
    syntax: each
    for each in PRIMITIVES.values()
    for syntax in (each.syntax, each.swapped_syntax)
    if syntax and syntax is not ast.Call
}


def arguments(graph: Graph, op: Op) -> dict[str, Node]:
    """The node of each argument that a formula can use."""
    return {
        arg.name: graph.argument(
            INPUT if arg.is_tensor else ATTRIBUTE,
            position,
            is_bool=arg.mask or arg.type is ArgType.BOOL,
        )
        for position, arg in enumerate(op.args)
        if arg.type not in (ArgType.INTS, ArgType.DTYPE)
    }


class _Parser:
    def __init__(self, op: Op, source: SourceText) -> None:
        self.op = op
        self.source = source
        self.graph = Graph(wraps=any(dtype.kind != "float" for dtype in op.dtypes))
        self.names = arguments(self.graph, op)

    def error(self, where: ast.expr | ast.stmt, message: str) -> SourceError:
        return SourceError(self.source.line(where.lineno), f"formula: {message}")

    def excerpt(self, where: ast.expr | ast.stmt) -> str:
        return quoted(ast.get_source_segment(self.source.text, where) or "")

    def typed(self, tree: ast.expr, depth: int, *, is_bool: bool = False) -> Node:
        node = self.read(tree, depth + 1)
        if node.is_bool != is_bool:
            cause = "a number, not a bool; compare it"
            if node.is_bool:
                cause = "a bool, not a number; use where(c, 1, 0)"
            cause += advice.for_wrong_type(self.op, tree)
            raise self.error(tree, f"{self.excerpt(tree)} is {cause}")
        return node

    def number(self, where: ast.expr, value: Number) -> Node:
        if isinstance(value, int) and abs(value) >= 2**63:
            raise self.error(
                where, f"{self.excerpt(where)} does not fit 64 bits; write it as a float"
            )
        if math.isnan(value):
            raise self.error(where, f"{self.excerpt(where)} is not a number")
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
            case ast.UnaryOp() if type(tree.op) in _OPERATORS:
                return self.apply(tree, _OPERATORS[type(tree.op)], [tree.operand], depth)
            case ast.BinOp(op=ast.Pow()):
                return self.power(tree, depth)
            case ast.BinOp() if type(tree.op) in _OPERATORS:
                return self.apply(tree, _OPERATORS[type(tree.op)], [tree.left, tree.right], depth)
            case ast.BoolOp():
                parts = [self.typed(value, depth, is_bool=True) for value in tree.values]
                return self.join(_OPERATORS[type(tree.op)], parts)
            case ast.Compare() if all(type(op) in _OPERATORS for op in tree.ops):
                return self.comparison(tree, depth)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self.call(tree, name, depth)
        message = f"{self.excerpt(tree)} is not part of the formula language"
        raise self.error(tree, message + advice.for_expression(tree))

    def join(self, connective: Primitive, parts: list[Node]) -> Node:
        result = parts[0]
        for part in parts[1:]:
            result = self.graph(connective, result, part)
        return result

    def operands(self, op: Primitive, trees: list[ast.expr], depth: int) -> list[Node]:
        is_bool = {Type.NUMBER: False, Type.BOOL: True}
        found = []
        for tree, wanted in zip(trees, op.operands, strict=True):
            if wanted in is_bool:
                found.append(self.typed(tree, depth, is_bool=is_bool[wanted]))
            else:
                found.append(self.read(tree, depth + 1))
                is_bool[wanted] = found[-1].is_bool
        return found

    def apply(self, where: ast.expr, op: Primitive, trees: list[ast.expr], depth: int) -> Node:
        operands = self.operands(op, trees, depth)
        if op.fold and all(operand.op is CONSTANT for operand in operands):
            value = op.fold(*(operand.value for operand in operands))
            if value is not None:
                return self.number(where, float(value) if abs(value) >= 2**63 else value)
        return self.graph(op, *operands)

    def power(self, tree: ast.BinOp, depth: int) -> Node:
        base, exponent = self.typed(tree.left, depth), self.typed(tree.right, depth)
        if exponent.op is not CONSTANT or abs(exponent.value) > MAX_EXPONENT:
            raise self.error(
                tree, f"an exponent must be a constant, of size at most {MAX_EXPONENT}"
            )
        if base.op is CONSTANT and POW.fold:
            value = POW.fold(base.value, exponent.value)
            if value is not None and (abs(value) < 2**63 or not self.graph.wraps):
                return self.graph.constant(value)
        return self.graph.power(base, exponent.value or 0)

    def comparison(self, tree: ast.Compare, depth: int) -> Node:
        values = [self.typed(value, depth) for value in (tree.left, *tree.comparators)]
        links = []
        for index, relation in enumerate(tree.ops):
            op = _OPERATORS[type(relation)]
            swaps = isinstance(relation, op.swapped_syntax or ())
            pair = values[index : index + 2]
            links.append(self.graph(op, *(reversed(pair) if swaps else pair)))
        return self.join(AND, links)

    def call(self, tree: ast.Call, name: str, depth: int) -> Node:
        if name not in _FUNCTIONS:
            raise self.error(tree, unknown("function", name, _FUNCTIONS))
        function = _FUNCTIONS[name]
        if len(tree.args) != function.arity:
            raise self.error(tree, f"{name} takes {function.arity} arguments, not {len(tree.args)}")
        return self.apply(tree, function, tree.args, depth)

    def define(self, statement: ast.stmt, lone_output: str | None) -> None:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                pass
            case ast.Expr(value=value) if lone_output:
                name = lone_output
            case _:
                raise self.error(
                    statement, f"{self.excerpt(statement)} is not of the form `name = expression`"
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
        message = f"formula: {error.msg}"
        message += advice.for_syntax_error(op, source.text, error.lineno or 1)
        raise SourceError(source.line(error.lineno or 1), message) from None
    except (ValueError, RecursionError, MemoryError):
        message = f"formula: it has a NUL, or is nested more than {MAX_DEPTH} deep"
        raise SourceError(source.line(1), message) from None


def parse(op: Op, source: SourceText) -> Formula:
    if source.tag:  # it is a negation if a bool follows it, and otherwise a true tag
        with suppress(SourceError):
            return parse(op, SourceText(source.location, f"not {source.tag[1:]} {source.text}"))
    parser = _Parser(op, source)
    for statement in _statements(op, source):
        parser.define(statement, op.outputs[0].name if len(op.outputs) == 1 else None)
    for output in op.outputs:
        if output.name not in parser.names:
            raise SourceError(
                source.line(1), f"formula: nothing defines the output '{output.name}'"
            )
    return Formula(parser.graph, tuple(parser.names[output.name] for output in op.outputs))
