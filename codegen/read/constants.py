"""The value of a default, or of a constant in an `invoke`, as C++ spells it."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterable

from ..model.diagnostics import Diagnostics, SourceError, SourceLocation, quoted, unknown
from ..model.dtypes import DTYPES
from ..model.ops import ArgType, Constant
from . import syntax

_MAX_EXPRESSION = 100
_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_NAMED = {
    **{"INT64_MAX": 2**63 - 1, "INT64_MIN": -(2**63)},
    **{"INT32_MAX": 2**31 - 1, "INT32_MIN": -(2**31), "INT_MAX": 2**31 - 1, "INT_MIN": -(2**31)},
}


def _combined(operator: ast.operator, a: int | float, b: int | float, as_c: bool) -> int | float:
    match operator, a, b:
        case ast.Add(), _, _:
            return a + b
        case ast.Sub(), _, _:
            return a - b
        case ast.Mult(), _, _:
            return a * b
        case ast.Div(), int(), int() if as_c or a % b == 0:
            return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)
        case ast.Div(), _, _:
            return a / b
        case ast.LShift(), int(bits), int(count) if count < 64:
            return bits << count
    raise ValueError


def _evaluated(tree: ast.expr, as_c: bool) -> int | float:
    match tree:
        case ast.Constant(value=int() | float() as value):
            return value
        case ast.Name(id=name) if name in _NAMED:
            return _NAMED[name]
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluated(tree.operand, as_c)
        case ast.BinOp():
            a, b = _evaluated(tree.left, as_c), _evaluated(tree.right, as_c)
            return _combined(tree.op, a, b, as_c)
    raise ValueError


def _number(text: str, *, as_c: bool = True) -> int | float | None:
    """A literal such as `1e-6f` or `100L`, or arithmetic such as `(2 << 12) - 1`.
    With `as_c`, a quotient of integers is truncated."""
    if whole := re.fullmatch(r"([-+]?[0-9]{1,19})L{0,2}", text):
        return int(whole[1])
    if real := re.fullmatch(rf"([-+]?{_DECIMAL})f?", text):
        return float(real[1])
    if len(text) > _MAX_EXPRESSION:
        return None
    plain = re.sub(r"(?<=[0-9.])(f|LL?)\b", "", text)
    if re.sub(rf"{_DECIMAL}|INT\w*_M(AX|IN)|[-+*/<() ]", "", plain):
        return None
    try:
        return _evaluated(ast.parse(plain, mode="eval").body, as_c)
    except (SyntaxError, ValueError, ArithmeticError):
        return None


def _integer(location: SourceLocation, text: str) -> int:
    value = _number(text)
    if not isinstance(value, int) or not -(2**63) <= value < 2**63:
        raise SourceError(location, f"{quoted(text)} is not a 64-bit integer")
    return value


def _real(location: SourceLocation, text: str) -> float:
    value = _number(text)
    if value is None or not abs(value) <= sys.float_info.max:
        raise SourceError(location, f"{quoted(text)} is not a finite number")
    return -0.0 if re.fullmatch("-0+", text) else float(value)


def _display_text(text: str, value: int | float) -> str:
    """A plain literal stands as it was written, and anything else as its value."""
    return text if re.fullmatch(rf"[-+]?{_DECIMAL}f?", text) else repr(value)


def items(text: str) -> list[str]:
    """Those of `{a, b}` or `[a, b]`. Anything else is a list of one."""
    return syntax.split(text[1:-1]) if text[:1] + text[-1:] in ("{}", "[]") else [text]


def warn_of_truncation(
    location: SourceLocation, constants: Iterable[Constant | None], diagnostics: Diagnostics
) -> None:
    for each in constants:
        if each and each.truncated is not None:
            diagnostics.warning(
                location,
                f"a division of integers is read as {each.text}, though C would make it "
                f"{each.truncated}; write it with a decimal point, as in 1.0/3",
            )


def constant(location: SourceLocation, kind: ArgType, text: str) -> Constant:
    is_bool = text.lower() in ("true", "false")
    match kind:
        case ArgType.BOOL if is_bool:
            return Constant(kind, text.lower() == "true", text.lower())
        case ArgType.BOOL:
            raise SourceError(location, f"{quoted(text)} is not true or false")
        case ArgType.SCALAR if is_bool:
            return constant(location, kind, str(int(text.lower() == "true")))
        case ArgType.INT | ArgType.FLOAT | ArgType.SCALAR:
            looks_whole = re.fullmatch(r"[-+]?[0-9]+", text) or isinstance(_number(text), int)
            is_whole = kind is ArgType.INT or (kind is ArgType.SCALAR and looks_whole)
            number = _integer(location, text) if is_whole else _real(location, text)
            exact = None if kind is ArgType.INT else _number(text, as_c=False)
            if exact is not None and exact != _number(text) and abs(exact) <= sys.float_info.max:
                return Constant(kind, exact, repr(exact), truncated=number)
            return Constant(kind, number, _display_text(text, number))
        case ArgType.INTS:
            values = tuple(_integer(location, item) for item in items(text))
            return Constant(kind, values, "{" + ", ".join(map(str, values)) + "}")
        case ArgType.DTYPE:
            name = text.removeprefix("DataType::").lower()
            if name not in DTYPES and name not in ("undefined", "none"):
                raise SourceError(location, unknown("dtype", name, DTYPES))
            return Constant(kind, DTYPES.get(name), name if name in DTYPES else "none")
    raise SourceError(location, f"a Tensor cannot be the constant {quoted(text)}")
