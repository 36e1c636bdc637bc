"""Formula text into a graph. The text is parsed as Python, and never evaluated."""

from __future__ import annotations

import ast
import keyword
import math
import re
import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from ..model.diagnostics import SourceError, SourceLocation, quoted, unknown
from ..model.ops import ArgType, Kind, Op, Param, SourceText
from . import advice
from .graph import Formula, Graph, TooLarge
from .guards import ALWAYS, presence
from .node import Level, Node, Number, Primitive, Type
from .operations import MAX_EXPONENT, Operations
from .primitives import (
    AND,
    ATTRIBUTE,
    CONSTANT,
    DEFAULT,
    INPUT,
    POW,
    PRIMITIVES,
    WHERE,
)
from .row_primitives import COUNT, INDEX, REDUCTIONS

MAX_LENGTH = 8192
MAX_DEPTH = 100
MAX_CALLS = 1000  # of other ops, with those that they call

# The ops that a formula can call, by name: a project's own, and then the built-in ones.
Callees = tuple[Mapping[str, Op], ...]
Result = TypeVar("Result")

_CONSTANTS = {"pi": math.pi, "inf": math.inf, "nan": math.nan}
_TRUTHS = {"true": True, "false": False}  # as a signature spells them
_POSITIONS = {"index": INDEX, "count": COUNT}
_SHORTHANDS = {"mean": 1, "pow": 2}  # with their arities
_FUNCTIONS = {name: each for name, each in PRIMITIVES.items() if each.syntax is ast.Call}
_OPERATORS = {
    syntax: each
    for each in PRIMITIVES.values()
    for syntax in (each.syntax, each.swapped_syntax)
    if syntax and syntax is not ast.Call
}


def _argument(graph: Graph, position: int, arg: Param) -> Node:
    if not arg.is_tensor:
        result = Type.BOOL if arg.type is ArgType.BOOL else Type.NUMBER
        return graph.argument(ATTRIBUTE, position, result, Level.UNIFORM)
    result = {Kind.BOOL: Type.BOOL, Kind.INTEGER: Type.INDEX}.get(arg.kind, Type.NUMBER)
    return graph.argument(INPUT, position, result, Level.ROW if arg.per_row else Level.ELEMENT)


def arguments(graph: Graph, op: Op) -> dict[str, Node]:
    """The node of each argument that a formula can use."""
    return {
        arg.name: _argument(graph, position, arg)
        for position, arg in enumerate(op.args)
        if arg.type not in (ArgType.INTS, ArgType.DTYPE)
    }


def _location(source: SourceText, where: ast.expr | ast.stmt | ast.keyword) -> SourceLocation:
    line = "".join(source.text.split("\n")[where.lineno - 1 : where.lineno])
    return source.at(where.lineno, len(line.encode()[: where.col_offset].decode(errors="ignore")))


class _Parser:
    """Reads one op's formula: that of the op being built, or of one that it calls."""

    def __init__(
        self,
        op: Op,
        source: SourceText,
        operations: Operations,
        names: dict[str, Node],
        callees: Callees,
        caller: _Parser | None = None,
    ) -> None:
        self.op = op
        self.source = source
        self.operations = operations
        self.graph = operations.graph
        self.names = names
        self.callees = callees
        self.active: list[Op] = [*caller.active, op] if caller else [op]
        self.calls: list[str] = caller.calls if caller else []

    def error(self, where: ast.expr | ast.stmt | ast.keyword, message: str) -> SourceError:
        return SourceError(_location(self.source, where), f"formula: {message}")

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
            case ast.Constant(value=bool() as truth):
                return self.operations.truth(truth)
            case ast.Constant(value=int() | float() as value):
                return self.number(tree, value)
            case ast.Name(id=name) if name in self.names:
                return self.names[name]
            case ast.Name(id=name) if name in _CONSTANTS:
                return self.graph.constant(_CONSTANTS[name])
            case ast.Name(id=name) if name in _TRUTHS:
                return self.operations.truth(_TRUTHS[name])
            case ast.Name(id=name) if name in _POSITIONS:
                return self.graph(_POSITIONS[name])
            case ast.Name(id=name):
                known = {*self.names, *_CONSTANTS, *_POSITIONS}
                raise self.error(tree, unknown("name", name, known))
            case ast.IfExp():
                return self.apply(tree, WHERE, [tree.test, tree.body, tree.orelse], depth)
            case ast.UnaryOp(op=ast.UAdd()):
                return self.typed(tree.operand, depth)
            case ast.UnaryOp() if type(tree.op) in _OPERATORS:
                return self.apply(tree, _OPERATORS[type(tree.op)], [tree.operand], depth)
            case ast.BinOp(op=ast.Pow()):
                return self.power(tree.left, tree.right, depth)
            case ast.BinOp() if type(tree.op) in _OPERATORS:
                return self.apply(tree, _OPERATORS[type(tree.op)], [tree.left, tree.right], depth)
            case ast.BoolOp():
                parts = [self.typed(value, depth, is_bool=True) for value in tree.values]
                return self.join(_OPERATORS[type(tree.op)], parts)
            case ast.Compare() if all(type(op) in _OPERATORS for op in tree.ops):
                return self.comparison(tree, depth)
            case ast.Call(func=ast.Name(id=name)):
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
        if op.fold and all(o.op is CONSTANT and not math.isnan(o.value) for o in operands):
            value = op.fold(*(operand.value for operand in operands))
            if value is not None:
                return self.number(where, float(value) if abs(value) >= 2**63 else value)
        if op in REDUCTIONS:
            self.check_reduced(trees[0], operands[0])
        if op is DEFAULT:
            self.check_default(trees, *operands)
        return self.operations.apply(op, *operands)

    def check_default(self, trees: list[ast.expr], given: Node, otherwise: Node) -> None:
        if otherwise.level is not Level.UNIFORM:
            cause = "a default must be a constant or an attribute"
            raise self.error(trees[1], f"{cause}, not {self.excerpt(trees[1])}")
        is_called = len(self.active) > 1  # and may have been given a required input
        if not is_called and presence(self.op, Formula(self.graph, (given,)))[given] == ALWAYS:
            message = f"{self.excerpt(trees[0])} is never absent, so it needs no default"
            raise self.error(trees[0], f"{message}; give one to an input listed under `optional`")

    def check_reduced(self, tree: ast.expr, node: Node) -> None:
        if node.level is not Level.ELEMENT:
            what = "one value for each row" if node.level is Level.ROW else "only one value"
            message = f"{self.excerpt(tree)} has {what}, so there is nothing to reduce"
            raise self.error(tree, message)

    def power(self, left: ast.expr, right: ast.expr, depth: int) -> Node:
        base, exponent = self.typed(left, depth), self.typed(right, depth)
        if base.op is exponent.op is CONSTANT and abs(exponent.value) <= MAX_EXPONENT and POW.fold:
            value = POW.fold(base.value, exponent.value)
            if value is not None and (abs(value) < 2**63 or not self.graph.wraps):
                return self.graph.constant(value)
        return self.operations.power(base, exponent)

    def comparison(self, tree: ast.Compare, depth: int) -> Node:
        values = [self.typed(value, depth) for value in (tree.left, *tree.comparators)]
        links = []
        for index, relation in enumerate(tree.ops):
            op = _OPERATORS[type(relation)]
            swaps = isinstance(relation, op.swapped_syntax or ())
            pair = values[index : index + 2]
            links.append(self.operations.apply(op, *(reversed(pair) if swaps else pair)))
        return self.join(AND, links)

    def call(self, tree: ast.Call, name: str, depth: int) -> Node:
        arity = _FUNCTIONS[name].arity if name in _FUNCTIONS else _SHORTHANDS.get(name)
        if arity is None:
            return self.inline(tree, name, depth)
        if tree.keywords or len(tree.args) != arity:
            reduces = name == "mean" or _FUNCTIONS.get(name) in REDUCTIONS
            message = f"{name} takes {arity} argument{'s' * (arity > 1)}, not {len(tree.args)}"
            if tree.keywords:
                message = f"{name} takes no argument by name"
            raise self.error(tree, message + advice.for_reduction(name) * reduces)
        if name == "pow":
            return self.power(tree.args[0], tree.args[1], depth)
        if name == "mean":
            self.check_reduced(tree.args[0], operand := self.typed(tree.args[0], depth))
            return self.operations.mean(operand)
        return self.apply(tree, _FUNCTIONS[name], tree.args, depth)

    def find_callee(self, tree: ast.Call, name: str) -> tuple[Op, SourceText, Callees]:
        """With the ops that its own formula can call."""
        for scope, ops in enumerate(self.callees):
            if not (callee := ops.get(name)):
                continue
            if not callee.formula or len(callee.outputs) > 1:
                cause = "has several outputs" if callee.formula else "has no formula of its own"
                raise self.error(tree, f"the op {name} {cause}, so a formula cannot call it")
            if any(op.location == callee.location and op.name == name for op in self.active):
                raise self.error(tree, f"the formula of {name} would call itself")
            return callee, callee.formula, self.callees[scope:]
        if name in self.names or name in _POSITIONS:
            raise self.error(tree, f"'{name}' is a value, not a function")
        formulas = (op.name for ops in self.callees for op in ops.values() if op.formula)
        message = unknown("function", name, {*_FUNCTIONS, *_SHORTHANDS}, guesses_from=formulas)
        raise self.error(tree, f"{message}, and any op that has a formula")

    def default_of(self, tree: ast.Call, callee: Op, arg: Param) -> Node:
        value = arg.default.value if arg.default else None
        if not isinstance(value, int | float):
            why = "; a formula cannot leave out an optional input" * arg.optional
            raise self.error(tree, f"{callee.name} needs its argument '{arg.name}'{why}")
        if arg.type is ArgType.BOOL:
            return self.operations.truth(bool(value))
        return self.graph.constant(value)

    def bind(self, tree: ast.Call, callee: Op, text: str, depth: int) -> dict[str, Node]:
        """A row op works on its caller's row, so the attributes that say its own are left out, with
        any others that its formula, `text`, does not use."""
        of_row = (callee.rows.axis, callee.rows.keepdim) if callee.rows else ()
        words = re.findall(r"\w+", re.sub("#.*", "", text))
        params = {
            arg.name: arg
            for position, arg in enumerate(callee.args)
            if position not in of_row and arg.type not in (ArgType.INTS, ArgType.DTYPE)
            if arg.is_tensor or arg.name in words
        }
        takes = f"{callee.name} takes only {', '.join(params)} here"
        takes += "; it works on this op's row, which the key `over` names" * bool(of_row)
        if len(tree.args) > len(params):
            raise self.error(tree.args[len(params)], takes)
        trees = dict(zip(params, tree.args, strict=False))
        for named in tree.keywords:
            if named.arg in trees:
                raise self.error(named, f"{callee.name} is given '{named.arg}' twice")
            if not named.arg or named.arg in callee.positions.keys() - params.keys():
                raise self.error(named, takes)
            if named.arg not in params:
                raise self.error(named, unknown(f"argument of {callee.name}", named.arg, params))
            trees[named.arg] = named.value
        names = {}
        for name, arg in params.items():
            if name not in trees:
                names[name] = self.default_of(tree, callee, arg)
                continue
            names[name] = self.typed(
                trees[name], depth, is_bool=arg.mask or arg.type is ArgType.BOOL
            )
            if arg.per_row and names[name].level is Level.ELEMENT:
                raise self.error(trees[name], f"{name} of {callee.name} must be per row")
        return names

    def inline(self, tree: ast.Call, name: str, depth: int) -> Node:
        callee, source, callees = self.find_callee(tree, name)
        names = self.bind(tree, callee, source.text, depth)
        self.calls.append(name)
        if len(self.calls) > MAX_CALLS:
            raise TooLarge(f"{MAX_CALLS} calls of other ops")

        def read(text: SourceText) -> Node:
            parser = _Parser(callee, text, self.operations, dict(names), callees, self)
            return parser.outputs(depth + 1)[0]

        try:
            return _with_tag(source, read)
        except SourceError as error:
            cause = error.message.removeprefix("formula: ")
            raise self.error(
                tree, cause if cause.startswith("in ") else f"in {name}: {cause}"
            ) from None

    def define(self, statement: ast.stmt, lone_output: str | None, depth: int) -> None:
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
        self.names[name] = self.read(value, depth)

    def outputs(self, depth: int) -> list[Node]:
        op, source = self.op, self.source
        for statement in _statements(op, source):
            self.define(statement, op.outputs[0].name if len(op.outputs) == 1 else None, depth)
        for output in op.outputs:
            if output.name not in self.names:
                message = f"formula: nothing defines the output '{output.name}'"
                raise SourceError(source.line(1), message)
        return [self.names[output.name] for output in op.outputs]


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
        line = error.text or ""
        indent = len(line) - len(line.lstrip()) if isinstance(error, IndentationError) else 0
        location = source.at(error.lineno or 1, max((error.offset or 1) - 1, indent))
        raise SourceError(location, message) from None
    except (ValueError, RecursionError, MemoryError):
        message = f"formula: it has a NUL, or is nested more than {MAX_DEPTH} deep"
        raise SourceError(source.line(1), message) from None


def called_ops(text: str) -> set[str]:
    """What a formula calls that is not a function of the language. The text need not be valid."""
    called = re.findall(r"(\w+)\s*\(", re.sub("#.*", "", text))
    return set(called) - {*_FUNCTIONS, *_SHORTHANDS, *keyword.kwlist}


def implied_signature(text: str) -> tuple[list[str], str]:
    """The names that a formula reads but does not define, in the order of the text, and that of
    its result: `out`, unless the formula ends by assigning another. The text need not be valid."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            module = ast.parse(text[:MAX_LENGTH])
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return [], "out"
    trees = list(ast.walk(module))
    functions = {tree.func for tree in trees if isinstance(tree, ast.Call)}
    names = [tree for tree in trees if isinstance(tree, ast.Name) and tree not in functions]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    assigned = [name.id for name in names if isinstance(name.ctx, ast.Store)]
    known = {*assigned, *_CONSTANTS, *_TRUTHS, *_POSITIONS}
    free = list(dict.fromkeys(name.id for name in names if name.id not in known))
    is_named = assigned and "out" not in assigned and isinstance(module.body[-1], ast.Assign)
    return free, assigned[-1] if is_named else "out"


def _with_tag(source: SourceText, read: Callable[[SourceText], Result]) -> Result:
    if source.tag:  # it is a negation if a bool follows it, and otherwise a true tag
        with suppress(SourceError):
            return read(SourceText(source.location, f"not {source.tag[1:]} {source.text}"))
    return read(source)


def parse(op: Op, source: SourceText, callees: Callees = ()) -> Formula:
    def read(text: SourceText) -> Formula:
        graph = Graph(wraps=any(dtype.kind != "float" for dtype in op.dtypes))
        operations = Operations(op, graph)
        outputs = _Parser(op, text, operations, arguments(graph, op), callees).outputs(0)
        return Formula(graph, tuple(map(operations.number, outputs)))

    return _with_tag(source, read)
