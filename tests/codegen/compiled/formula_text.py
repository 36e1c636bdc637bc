"""Evaluates the text of a formula as the manual defines it, with none of the generator's code."""

import ast
import math
import operator
from functools import reduce

import numpy as np
import numpy_autograd as ad
from numpy_autograd import Value, as_value, exp, log, where

ARITHMETIC = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
RELATIONS = {
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
    ast.Eq: np.equal,
    ast.NotEq: np.not_equal,
}


class Undecided(Exception):
    """Rounding could tip a comparison, so these inputs have no one right result."""


def sigmoid(x):
    return 0.5 + 0.5 * ad.tanh(x * 0.5)


def softplus(x):
    return log(1 + exp(x))


class Evaluator:
    """Numbers are `Value`s and bools are arrays. An absent input is zeros, and is in `absent`."""

    def __init__(self, names, absent, shape, axes, margin):
        self.shape, self.axes, self.absent, self.margin = shape, axes, absent, margin
        self.count = math.prod(shape[d] for d in axes)
        in_row = [size if d in axes else 1 for d, size in enumerate(shape)]
        index = np.arange(self.count).reshape(in_row)
        numbers = {"pi": math.pi, "index": index, "count": self.count}
        self.names = {name: as_value(each) for name, each in numbers.items()} | names

    def compare(self, relation, a, b):
        a, b = as_value(a), as_value(b)
        if not (a.exact and b.exact) and (abs(a.array - b.array) < self.margin).any():
            raise Undecided
        return relation(a.array, b.array)

    def sum(self, x):
        return ad.summed(ad.expanded(x, self.shape), self.axes)

    def max(self, x):
        array = np.broadcast_to(x.array, self.shape)
        top = array.max(self.axes, keepdims=True, initial=-np.inf)
        if not x.exact and ((array != top) & (top - array < self.margin)).any():
            raise Undecided
        share = (array == top) / (array == top).sum(self.axes, keepdims=True)
        return Value(top, (x, lambda g: g * Value(share)), exact=x.exact)

    def sign(self, x):
        return as_value(1.0 * self.compare(np.greater, x, 0) - (x.array < 0))

    def floor(self, x):
        self.compare(np.less, x, np.round(x.array))
        return as_value(np.floor(x.array))

    def maximum(self, x, y):
        return where(self.compare(np.greater, x, y), x, y)

    def logsumexp(self, x):
        return log(self.sum(exp(x)))

    def functions(self):
        return {
            **{name: getattr(ad, name) for name in ("exp", "log", "sin", "cos", "tanh", "erf")},
            **{name: getattr(self, name) for name in ("sum", "max", "sign", "floor", "maximum")},
            "where": self.select,
            "sigmoid": sigmoid,
            "pow": operator.pow,
            "mean": lambda x: self.sum(x) / self.count,
            "min": lambda x: -self.max(-x),
            "minimum": lambda x, y: -self.maximum(-x, -y),
            "abs": lambda x: where(self.sign(x).array == 0, 0, where(x.array < 0, -x, x)),
            "sqrt": lambda x: x**0.5,
            "expm1": lambda x: exp(x) - 1,
            "log1p": lambda x: log(1 + x),
            "erfc": lambda x: 1 + -ad.erf(x),
            "isnan": lambda x: np.isnan(x.array),
            "detach": lambda x: Value(x.array, exact=x.exact),
            # The built-in ops that formulas call here, from their textbook definitions.
            "logsumexp": self.logsumexp,
            "softmax": lambda x: exp(x) / self.sum(exp(x)),
            "log_softmax": lambda x: x - self.logsumexp(x),
            "rms_norm": lambda x, weight: (
                x * (self.sum(x * x) / self.count + 1e-6) ** -0.5 * weight
            ),
            "rsqrt": lambda x: x**-0.5,
            "silu": lambda x: x * sigmoid(x),
            "mish": lambda x: x * ad.tanh(softplus(x)),
            "clip": self.clip,
        }

    def clip(self, x, low, high):
        inner = where(self.compare(np.greater, x, high), high, x)
        return where(self.compare(np.less, x, low), low, inner)

    def select(self, condition, yes, no):
        return (where if isinstance(yes, Value) else np.where)(condition, yes, no)

    def read(self, tree):
        match tree:
            case ast.Constant(value=value):
                return np.array(value) if isinstance(value, bool) else as_value(value)
            case ast.Name(id=name):
                return self.names[name]
            case ast.UnaryOp(op=ast.Not()):
                return np.logical_not(self.read(tree.operand))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=value)):
                return as_value(-value)
            case ast.UnaryOp(op=ast.USub()):
                return -self.read(tree.operand)
            case ast.BinOp():
                return ARITHMETIC[type(tree.op)](self.read(tree.left), self.read(tree.right))
            case ast.BoolOp():
                join = np.logical_and if isinstance(tree.op, ast.And) else np.logical_or
                return reduce(join, map(self.read, tree.values))
            case ast.Compare():
                values = [self.read(each) for each in (tree.left, *tree.comparators)]
                relations = [RELATIONS[type(each)] for each in tree.ops]
                return reduce(np.logical_and, map(self.compare, relations, values, values[1:]))
            case ast.IfExp():
                return self.select(*map(self.read, (tree.test, tree.body, tree.orelse)))
            case ast.Call(func=ast.Name(id="default"), args=[given, otherwise]):
                factors = {each.id for each in ast.walk(given) if isinstance(each, ast.Name)}
                return self.read(otherwise if factors & self.absent else given)
        return self.functions()[tree.func.id](*map(self.read, tree.args))

    def run(self, text, outputs):
        for line in ast.parse(text).body:
            name = line.targets[0].id if isinstance(line, ast.Assign) else outputs[0]
            self.names[name] = self.read(line.value)
        return [self.names[name] for name in outputs]


def per_element(text, inputs):
    """Of `inputs`, `index` and the lines of a formula, the names that vary along a row."""
    found = {*inputs, "index"}

    def varies(tree):
        match tree:
            case ast.Name(id=name):
                return name in found
            case ast.Call(func=ast.Name(id=name), args=args):
                return name not in ("sum", "mean", "max", "min", "logsumexp") and any(
                    map(varies, args)
                )
        return any(map(varies, ast.iter_child_nodes(tree)))

    for line in ast.parse(text).body:
        if varies(line.value):
            found.add(line.targets[0].id if isinstance(line, ast.Assign) else "out")
    return found
