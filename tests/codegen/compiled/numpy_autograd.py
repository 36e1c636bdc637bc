"""Reverse-mode differentiation of NumPy arrays in float64, to any order."""

import math

import numpy as np


class Value:
    """`sources` has each operand, with the function from this one's gradient to the operand's."""

    largest = 0.0  # of all values since it was reset, which bounds the errors of rounding

    def __init__(self, array, *sources, exact=False):
        self.array = np.asarray(array, np.float64)
        self.sources = sources
        self.exact = exact  # no dtype has rounded it
        Value.largest = np.max(np.abs(self.array), initial=Value.largest)

    def __add__(self, other):
        other = as_value(other)
        total = self.array + other.array
        return Value(total, (self, lambda g: g), (other, lambda g: g), exact=whole(self, other))

    def __mul__(self, other):
        other = as_value(other)
        sources = (self, lambda g: g * other), (other, lambda g: g * self)
        is_zero = any(each.exact and not each.array.any() for each in (self, other))
        return Value(self.array * other.array, *sources, exact=is_zero or whole(self, other))

    def __neg__(self):
        return Value(-self.array, (self, lambda g: -g), exact=self.exact)

    def __sub__(self, other):
        return self + -as_value(other)

    def __truediv__(self, other):
        return self * as_value(other) ** -1

    def __pow__(self, other):
        if isinstance(other, Value):
            if other.sources or other.array.ndim:
                return exp(other * log(self))
            other = other.array.item()
        if other == 0:
            return Value(np.ones_like(self.array))
        return Value(self.array**other, (self, lambda g: g * self ** (other - 1) * other))

    __radd__, __rmul__ = __add__, __mul__


def as_value(number):
    return number if isinstance(number, Value) else Value(number, exact=True)


def whole(*values):
    return all(each.exact and (each.array % 1 == 0).all() for each in values)


def function(of_array, slope):
    return lambda x: Value(of_array(x.array), (x, lambda g: g * slope(x)))


exp = function(np.exp, lambda x: exp(x))
log = function(np.log, lambda x: x**-1)
sin = function(np.sin, lambda x: cos(x))
cos = function(np.cos, lambda x: -sin(x))
erf = function(np.vectorize(math.erf, otypes="d"), lambda x: exp(-x * x) * (2 / math.pi**0.5))
tanh = function(np.tanh, lambda x: 1 + -(tanh(x) ** 2))


def where(condition, yes, no):
    yes, no = as_value(yes), as_value(no)
    sources = (yes, lambda g: where(condition, g, 0)), (no, lambda g: where(condition, 0, g))
    return Value(np.where(condition, yes.array, no.array), *sources, exact=yes.exact and no.exact)


def expanded(x, shape):
    return Value(np.broadcast_to(x.array, shape), (x, lambda g: g), exact=x.exact)


def summed(x, axes):
    total = x.array.sum(axes, keepdims=True)
    return Value(total, (x, lambda g: expanded(g, x.array.shape)), exact=whole(x))


def _shaped_like(gradient, x):
    """Every array is 0-d, or has the rank of the call."""
    sizes = x.array.shape or (1,) * gradient.array.ndim
    axes = tuple(d for d, size in enumerate(gradient.array.shape) if size != sizes[d])
    return summed(gradient, axes) if axes else gradient


def gradients(outputs, incoming, variables):
    """Each incoming gradient has its output's shape, or is None."""
    order, seen = [], set()

    def visit(value):
        if value not in seen:
            seen.add(value)
            for source, _ in value.sources:
                visit(source)
            order.append(value)

    root = Value(0)
    root.sources = [(out, lambda _, g=g: g) for out, g in zip(outputs, incoming, strict=True) if g]
    visit(root)
    found = {root: root}
    for value in reversed(order):
        for source, chain in value.sources:
            part = _shaped_like(chain(found[value]), source)
            found[source] = found[source] + part if source in found else part
    return [found.get(x) or Value(np.zeros_like(x.array)) for x in variables]
