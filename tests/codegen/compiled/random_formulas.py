"""Random row formulas, as YAML entries. Each is finite and smooth almost everywhere."""

import random
import re

from expected_calls import SHAPES, calls_of
from formula_ops import compile_own
from formula_text import per_element
from yaml import safe_dump

# N stands for a number, E for one that varies along the row, and B for a bool.
NUMBERS = [
    *("(N + N)", "(N - N)", "(N * N)", "(N / (2 + cos(N)))", "(-N)", "(N) ** 2", "abs(N)"),
    *("(2 + sin(N)) ** -2", "(2 + tanh(N)) ** 0.3", "pow(1 + sigmoid(N), tanh(N))", "(N * a)"),
    *("(2 + erf(N)) ** a", "erfc(N)", "exp(sin(N))", "expm1(tanh(N))", "log(2 + sin(N))"),
    *("log1p(sigmoid(N))", "sqrt(1 + (N) ** 2)", "rsqrt(2 + cos(N))", "(N * sign(N))"),
    *("(N * floor(N))", "minimum(N, N)", "maximum(N, N)", "clip(N, -0.5, a)", "(N * detach(N))"),
    *("where(B, N, N)", "(N if B else 0)", "(N if B else N)", "(N if B else N)", "silu(N)"),
    *("(default(w, 2) * N)", "(default(w * x, a) + N)", "(N * (index + 1) / count)", "mish(N)"),
    *("(N + k)", "softmax(E)", "log_softmax(E)", "rms_norm(E, N)"),
]
REDUCTIONS = ["sum(E)", "sum(E)", "mean(E)", "max(E)", "min(E)", "logsumexp(E)"]
BOOLS = [
    *("N < N", "N >= 0.25", "(-1 < N <= 1)", "x == max(x)", "floor(x) != k", "(not B)", "keep"),
    *("(B and not B)", "(B or B)", "index == label", "index * 2 < count - n", "k + index != label"),
    *("label <= n", "mean(E) > 0.25", "(not isnan(N) and B)", "(B if b else B)", "flag"),
    *("default(keep, True)", "(B if B else False)"),
]
LEAVES = {"N": ["x", "x", "y", "w", "r", "0.5", "pi"], "E": ["x", "y"], "B": ["keep", "x < 0.5"]}
KINDS = {"keep": "bool", "flag": "bool", "k": "integer", "label": "integer"}
ATTRIBUTES = {"a": "float a", "n": "int n", "b": "bool b"}
ROWS = [
    ("", []),
    ("axis", ["int axis"]),
    ("axis..", ["int axis"]),
    ("axis", ["int[] axis", "bool keepdim"]),
]
DTYPES = ["float64", "bfloat16", "float64", "float32", "float64", "float16"]
MAX_NODES = 250  # of a gradient, which keeps the compilers quick


class Writer:
    """It uses every form once before any comes again, so that a small sample has them all."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.unused = {"N": [], "R": [], "B": []}
        self.lines = {}

    def form(self, kind):
        if not self.unused[kind]:
            forms = {"N": NUMBERS, "R": REDUCTIONS, "B": BOOLS}[kind]
            self.unused[kind] = self.random.sample(forms, len(forms))
        return self.unused[kind].pop()

    def expression(self, kind, depth):
        if kind == "E":
            text = self.expression("N", depth)
            return text if self.varies(text) else f"({text} * {self.random.choice(LEAVES[kind])})"
        if depth <= 0 and kind != "R":
            return self.random.choice(LEAVES[kind] + list(self.lines) * 2 * (kind == "N"))

        def fill(slot):
            is_condition = slot[0] == "B" != kind
            return self.expression(
                slot[0], 1 if is_condition else depth - self.random.randint(1, 2)
            )

        return re.sub(r"\b[NEB]\b", fill, self.form(kind))

    def text(self):
        return "".join(f"{name} = {text}\n" for name, text in self.lines.items())

    def varies(self, text):
        return "out" in per_element(f"{self.text()}out = {text}", ["x", "y", "w", "k", "keep"])

    def formula(self):
        """Each line has a reduction or uses one, and the outputs need every line."""
        draw, self.lines = self.random, {}
        self.lines["s"] = self.expression("R", 2)
        term = f"{self.expression('N', 2)} {draw.choice('+-*')} s"
        if draw.random() < 0.8:
            term += f" if {self.expression('B', 2)} else 0"
        self.lines["t"] = term
        if self.varies("t") and draw.random() < 0.6:
            self.lines["u"] = self.form("R").replace("E", f"t * {self.expression('N', 1)}")
        last = list(self.lines)[-1]
        out = f"{self.expression('N', 2)} {draw.choice('+*')} {last}"
        if draw.random() < 0.6:
            out += f" if {self.expression('B', 2)} else s"
        self.lines["out"] = out
        return self.text(), ["out", *draw.sample(["s", last], draw.random() < 0.3)]

    def entry(self, name, dtype):
        draw, (text, outputs) = self.random, self.formula()
        words = set(re.findall(r"\w+", text)) | {"x"}
        inputs = [each for each in ("x", "y", "w", "r", *KINDS) if each in words]
        over, of_row = draw.choice(ROWS)
        args = [f"Tensor {each}" for each in inputs] + of_row
        args += [declared for each, declared in ATTRIBUTES.items() if each in words]
        kinds = KINDS | {each: "computed" for each in ("y", "r", *outputs) if draw.random() < 0.25}
        optional = {"w", "keep", *(each for each in ("r", "label", "k") if draw.random() < 0.3)}
        entry = {
            "op": name,
            "args": f"({', '.join(args)})",
            "output": ", ".join(f"Tensor({each})" for each in outputs),
            "formula": text,
            "over": over,
            "optional": ", ".join(each for each in inputs if each in optional),
            "per_row": ", ".join(each for each in inputs if each in ("r", "label", "flag")),
            "input_kinds": {each: kinds[each] for each in inputs if each in kinds},
            "output_kinds": {each: kinds[each] for each in outputs if each in kinds},
            "dtypes": [dtype],
            "derive": 2,
        }
        return {key: value for key, value in entry.items() if value}


def is_small(entry):
    checked, messages = compile_own(safe_dump([entry]))
    assert all("size limit" in message for message in messages), (entry, messages)
    return not messages and all(len(f.plain.nodes) <= MAX_NODES for f in checked.formulas.values())


def random_entries(seed, count):
    """Each with its calls. One is drawn again if it is large, or if few calls can check it."""
    writer, found = Writer(seed), []
    while len(found) < count:
        unused = {
            kind: writer.random.sample(forms, len(forms)) for kind, forms in writer.unused.items()
        }
        entry = writer.entry(f"random{len(found)}", DTYPES[len(found) % len(DTYPES)])
        if is_small(entry) and len(calls := calls_of(entry, seed)) >= 3 * len(SHAPES) // 2:
            found.append((entry, calls))
        else:
            writer.unused = unused
    return found
