"""Random calls of a YAML entry's op and of its gradient ops, with what each must give."""

import re
from dataclasses import dataclass

import ml_dtypes
import numpy as np
from formula_text import Evaluator, Undecided, per_element
from numpy_autograd import Value, as_value, expanded, gradients

# Short rows and long ones, on either side of a vector's width, and enough for several threads.
SHAPES = [(3, 5), (2, 3, 4), (37, 3), (3, 67), (2, 1100), (70, 2, 9), (3, 2, 5, 2), (4, 1), (7,)]
SHAPES += [(), (0, 3), (3, 0), (1, 40_000), (9000, 4)]
SUFFIXES = ("", "_grad", "_double_grad", "_triple_grad")
ATTEMPTS = 4  # at inputs that rounding cannot tip


@dataclass
class Call:
    op: str
    dtype: str
    args: list
    outputs: list  # in float64, and None for one that is not asked for
    dtypes: list
    allowance: float  # for the rounding before the last

    def __str__(self):
        shown = (f"{a.dtype}{list(a.shape)}" if hasattr(a, "shape") else str(a) for a in self.args)
        return f"{self.op}({', '.join(shown)})"


@dataclass
class Operand:
    """A tensor, as the evaluator and the library each see it."""

    value: object  # of the call's rank
    shape: tuple
    dtype: np.dtype
    is_absent: bool = False

    @property
    def array(self):
        return np.reshape(getattr(self.value, "array", self.value), self.shape)


def names_under(entry, key):
    return re.findall(r"\w+", entry.get(key, ""))


class Sampler:
    """Draws the tensors and attributes of one call of a forward op."""

    def __init__(self, entry, dtype, shape, random):
        self.entry, self.dtype, self.random = entry, np.dtype(dtype), random
        declared = re.findall(r"([\w\[\]]+) (\w+)(?:=[^,)]*)?", entry["args"])
        self.kinds = entry.get("input_kinds", {}) | entry.get("output_kinds", {})
        self.attributes = {
            n: self.attribute(t, n, len(shape)) for t, n in declared if t != "Tensor"
        }
        self.axes = self.row_axes(len(shape))
        inputs = [name for kind, name in declared if kind == "Tensor"]
        self.absent = {name for name in names_under(entry, "optional") if random.random() < 0.4}
        per_row = names_under(entry, "per_row")
        self.elementwise = [name for name in inputs if name not in per_row]
        # The first has the whole rank, and any may be broadcast.
        shapes = {name: self.narrowed(shape) for name in self.elementwise}
        given = [shapes[name] for name in self.elementwise if name not in self.absent]
        self.shape = np.broadcast_shapes(*given)
        self.inputs = {}
        for name in inputs:
            if name in per_row:
                aligned, sizes = self.reduced_shapes()
            else:
                aligned = sizes = (1,) * len(shape) if name in self.absent else shapes[name]
                while name != self.elementwise[0] and sizes[:1] == (1,):
                    sizes = sizes[1:]
            self.inputs[name] = self.draw(aligned, sizes, self.dtype_of(name), name in self.absent)

    def attribute(self, kind, name, rank):
        random, rank = self.random, max(rank, 1)
        if kind == "int[]":
            chosen = random.permutation(rank)[: random.integers(rank + 1)]
            return [int(d - rank * random.integers(2)) for d in chosen]
        if name in names_under(self.entry, "over"):
            return int(random.integers(-rank, rank))
        choices = {"bool": [False, True], "int": [0, 1, 2], "float": [0.5, 0.75, 1.25]}[kind]
        return choices[random.integers(len(choices))]

    def row_axes(self, rank):
        over = self.entry.get("over", "")
        axis = self.attributes.get(over.removesuffix(".."), -1)
        if axis == [] or rank == 0:
            return tuple(range(rank))
        if over.endswith(".."):
            return tuple(range(axis % rank, rank))
        return tuple(int(d) % rank for d in np.atleast_1d(axis))

    def narrowed(self, shape):
        chance = self.random.choice([0, 0, 0.5])
        return tuple(1 if self.random.random() < chance else size for size in shape)

    def reduced_shapes(self):
        kept = tuple(1 if d in self.axes else size for d, size in enumerate(self.shape))
        dropped = tuple(size for d, size in enumerate(self.shape) if d not in self.axes)
        return kept, kept if self.attributes.get("keepdim") else dropped

    def dtype_of(self, name):
        """Whether an integer input has 32 or 64 bits goes with the op, to keep the kernels few."""
        integer = "int32" if len(self.entry["formula"]) % 2 else "int64"
        computed = "float32" if self.dtype.itemsize == 2 and self.dtype.kind != "i" else self.dtype
        by_kind = {"bool": "bool", "integer": integer, "computed": computed}
        return np.dtype(by_kind.get(self.kinds.get(name), self.dtype))

    def draw(self, aligned, shape, dtype, is_absent=False):
        array = self.random.uniform(-2, 2, aligned) * (not is_absent)
        if dtype.kind == "b":
            return Operand(np.asarray(array > 0), shape, dtype, is_absent)
        array = np.asarray(np.round(array * 2) if dtype.kind == "i" else array).astype(dtype)
        return Operand(Value(array, exact=True), shape, dtype, is_absent)

    def forward(self, margin):
        scalars = {n: v for n, v in self.attributes.items() if not isinstance(v, list)}
        names = {n: np.array(v) if isinstance(v, bool) else as_value(v) for n, v in scalars.items()}
        names |= {name: operand.value for name, operand in self.inputs.items()}
        text, outputs = self.entry["formula"], re.findall(r"\((\w+)\)", self.entry["output"])
        values = Evaluator(names, self.absent, self.shape, self.axes, margin).run(text, outputs)
        varying = per_element(text, self.elementwise)
        for name, value in zip(outputs, values, strict=True):
            aligned, shape = (self.shape,) * 2 if name in varying else self.reduced_shapes()
            if isinstance(value, Value):
                yield Operand(expanded(value, aligned), shape, self.dtype_of(name))
            else:
                yield Operand(np.broadcast_to(value, aligned), shape, np.dtype(bool))

    def backward(self, inputs, outputs):
        """The inputs and outputs of the next order's op."""
        outputs = [each for each in outputs if each.dtype.kind != "b"]
        incoming = [
            self.draw(
                each.value.array.shape,
                each.shape,
                each.dtype,
                each.is_absent or (len(outputs) > 1 and self.random.random() < 0.25),
            )
            for each in outputs
        ]
        variables = [each for each in inputs if each.dtype.kind not in "bi"]
        found = gradients(
            [each.value for each in outputs],
            [None if each.is_absent else each.value for each in incoming],
            [each.value for each in variables],
        )
        pairs = zip(found, variables, strict=True)
        return inputs + incoming, [Operand(g, x.shape, x.dtype, x.is_absent) for g, x in pairs]

    def calls(self):
        """Raises Undecided if rounding could hide a fault, or look like one."""
        is_double = self.dtype == np.float64
        margin, epsilon, most = (1e-8, 1e-12, 1e7) if is_double else (1e-4, 1e-5, 1e3)
        Value.largest = 1.0
        inputs, outputs = list(self.inputs.values()), list(self.forward(margin))
        for order in range(self.entry.get("derive", 0) + 1):
            if order:
                inputs, outputs = self.backward(inputs, outputs)
            if not Value.largest < most:
                raise Undecided
            wanted = [not each.is_absent and self.random.random() < 0.8 for each in outputs]
            wanted[0] |= not any(wanted)
            yield Call(
                self.entry["op"] + SUFFIXES[order],
                self.dtype.name,
                [None if each.is_absent else each.array.astype(each.dtype) for each in inputs]
                + list(self.attributes.values()),
                [each.array if w else None for each, w in zip(outputs, wanted, strict=True)],
                [each.dtype for each in outputs],
                epsilon * Value.largest,
            )


def calls_of(entry, seed):
    """For each dtype, and each shape for which some inputs have one right result."""
    random, found = np.random.default_rng(seed), []
    for dtype in entry["dtypes"]:
        for shape in SHAPES:
            for _ in range(ATTEMPTS):
                try:
                    with np.errstate(all="ignore"):
                        found += list(Sampler(entry, dtype, shape, random).calls())
                    break
                except Undecided:
                    continue
    return found


def fault_in(call, results):
    """What is wrong with the arrays that the library gave, if anything is."""
    if isinstance(results, str):
        return f"{call}: {results}"
    for number, (ours, expected) in enumerate(zip(results, call.outputs, strict=True)):
        if expected is None:
            continue
        dtype = call.dtypes[number]
        if (ours.dtype, ours.shape) != (dtype, expected.shape):
            return (
                f"{call}: output {number} is {ours.dtype}{ours.shape}, not {dtype}{expected.shape}"
            )
        bound = 0
        if dtype.kind in "bi":
            expected = expected.astype(np.int64).astype(dtype)
        else:
            bound = call.allowance + float(ml_dtypes.finfo(dtype).eps) * abs(expected)
        wrong = ~np.asarray(abs(ours.astype(np.float64) - expected) <= bound)
        if wrong.any():
            return f"{call}: output {number} has {ours[wrong][:3]}, not {expected[wrong][:3]}"
    return None
