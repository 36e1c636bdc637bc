"""Every elementwise formula op at infinite, huge and tiny inputs, on every route."""

import ast
import functools
import math

import mpmath
import pytest
from conftest import opmint, tensor, write_calls
from ctypes_binding import BOOL, INT, OPS, RULE_COMPUTED, TENSOR
from exact_values import point_args, rounded

FORMULAS = [
    op for op in OPS.values() if op.formula and "logical" not in op.name and not op.info.row_axis
]
# The first of each list is near an end of the normal numbers.
HUGE = {"float32": [3e38, 1e20], "float64": [1.7e308, 1e160]}
TINY = {"float32": [2e-38, 1e-25], "float64": [3e-308, 1e-170]}
FAR = {"float32": 320, "float64": 2200}  # powers of two whose square root overflows too
RTOL = {"float16": 2e-3, "bfloat16": 2e-2, "float32": 1e-5, "float64": 1e-12}
COUNT = 19  # whole vectors, and a tail


class Twos:
    """In place of a random generator. Products with 2 are exact in every dtype."""

    def uniform(self, low, high):
        return 2.0

    def random(self):
        return 0.0


def exact(op, position, x, dtype, zero_in=None):
    """The arguments and the results as floats, with None for a result that is not a real number."""
    with mpmath.workprec(FAR[dtype] * 3 // 2 + 800):
        args, results = point_args(op, mpmath.mpf(x), dtype, Twos(), position, zero_in)

    def as_float(value):
        if isinstance(value, bool):
            return value
        is_real = not isinstance(value, mpmath.mpc) and not mpmath.isnan(value)
        return float(rounded(value, dtype)) if is_real else None

    return list(map(as_float, args)), list(map(as_float, results))


def is_quotient(op):
    """Whether it divides one function of an input by another. The generator leaves inf / inf."""
    tree = ast.parse(op.root.formula)
    inputs = {param.name.decode() for param in op.root.args if param.type == TENSOR}
    steps = {node.targets[0].id for node in ast.walk(tree) if isinstance(node, ast.Assign)}
    inputs |= steps
    return any(
        not isinstance(node.right, ast.Name) or node.right.id in steps | names_in(node.left)
        for node in ast.walk(tree)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div)
        if names_in(node.left) & inputs and names_in(node.right) & inputs
    )


def names_in(tree):
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def agreed(first, *others):
    return [v if all(other[i] == v for other in others) else None for i, v in enumerate(first)]


def limit_cases(op, position, dtype):
    """A result has a limit if it is the same at points that are far past every float."""
    for sign in (-1, 1):
        if None in exact(op.root, position, sign * 1e4, dtype)[1]:
            continue  # outside its domain
        far = [sign * k << FAR[dtype] for k in (1, 3)]
        if op.root.name in ("isinf", "isfinite"):  # they are not continuous there
            far = [sign * math.inf]
        points = [exact(op, position, x, dtype) for x in far]
        limits = agreed(*(results for _, results in points))
        yield "infinite", points[0][0], limits
        for x in HUGE[dtype]:
            args, results = exact(op, position, rounded(sign * x, dtype), dtype)
            # A gradient that has not reached its limit may overflow on the way.
            yield "huge", args, agreed(results, limits) if op.forward else results


def zero_cases(op, position, dtype):
    """The results that zero gradients of some order make zero at an ordinary point stay zero."""
    order = op
    while order.forward:
        for point in (-0.75, 0.75):
            if None in exact(op.root, position, point, dtype)[1]:
                continue
            _, usual = exact(op, position, point, dtype)
            args, results = exact(op, position, point, dtype, order.name)
            zeros = [0.0 if u and v == 0 else None for u, v in zip(usual, results, strict=True)]
            for x in (*TINY[dtype], *HUGE[dtype]):
                yield "zero", [math.copysign(x, a) if a == point else a for a in args], zeros
        order = order.forward


@functools.cache
def cases(dtype):
    found = []
    for op in FORMULAS:
        for position, param in enumerate(op.root.args):
            if param.type == TENSOR and not param.mask and not is_quotient(op):
                both = (*limit_cases(op, position, dtype), *zero_cases(op, position, dtype))
                found += [(op, *case) for case in both if any(v is not None for v in case[2])]
    return found


def call(op, why, args, results, dtype):
    def filled(param, value):
        if isinstance(value, bool):
            return tensor("bool", [COUNT], [int(value)])
        data = None if value is None else [value if math.isfinite(value) else str(value)]
        is_wider = param.dtype_rule == RULE_COMPUTED and dtype not in HUGE
        return tensor("float32" if is_wider else dtype, [COUNT], data)

    named = [(p, p.name.decode(), value) for p, value in zip(op.args, args, strict=True)]
    finite = [v for v in results if v is not None and math.isfinite(v)]
    is_exact = all(abs(v) < 64 and v * 16 % 1 == 0 for v in finite)
    return {
        "why": why,
        "op": op.name,
        "inputs": {name: filled(p, value) for p, name, value in named if p.type == TENSOR},
        "attrs": {
            name: {BOOL: bool, INT: int}.get(p.type, float)(value)
            for p, name, value in named
            if p.type != TENSOR
        },
        "outputs": {
            p.name.decode(): filled(p, v) for p, v in zip(op.outputs, results, strict=True)
        },
        "rtol": 1e-30 if is_exact else RTOL[dtype],  # any rtol lets a zero have either sign
    }


def replay(folder, dtypes, *options, **environment):
    calls = [
        call(op, why, args, results, dtype)
        for dtype in dtypes
        for op, why, args, results in cases(dtype if dtype in HUGE else "float32")
        if dtype in HUGE or why == "infinite"
    ]
    done = opmint("replay", write_calls(folder / "calls.jsonl", *calls), *options, **environment)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_cases_include_the_known_limits():
    found = {(op.name, why, args[0]): results for op, why, args, results in cases("float32")}
    assert found["silu", "infinite", -math.inf] == [0]
    assert found["tanh", "infinite", math.inf] == [1]
    assert found["gelu_double_grad", "huge", float(rounded(3e38, "float32"))] == [0, 2]
    assert found["divide_grad", "zero", 2] == [0, 0]
    assert ("sin", "infinite", math.inf) not in found


@pytest.mark.parametrize("isa", [pytest.param("baseline", marks=pytest.mark.slow), ""])
@pytest.mark.parametrize("options", [[], ["--composite"]], ids=["fused", "composite"])
def test_on_the_cpu(tmp_path, isa, options):
    replay(tmp_path, RTOL, *options, OPMINT_ISA=isa)


def test_on_a_device(tmp_path):
    """Between them, the ops take each of the three routes there."""
    replay(tmp_path, ["float32"], "--device", "xpu:kl3")


@pytest.mark.slow
@pytest.mark.parametrize(
    "generation",
    ["kl3", *(pytest.param(name, marks=pytest.mark.exhaustive) for name in ("kl1", "kl2", "full"))],
)
def test_on_every_generation(tmp_path, generation):
    replay(tmp_path, RTOL, "--device", f"xpu:{generation}")
