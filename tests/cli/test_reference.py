"""The independent reference: it passes sound kernels, and fails those that are wrong on the CPU."""

import json
import re

import pytest
from conftest import BUILD, ROOT, opmint, run, tensor, write_calls

from codegen.__main__ import main

FUNCTIONS = ["sqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "tanh", "sigmoid", "erf", "erfc"]
FLOAT_OPS = {
    **{f"own_{name}": f"{name}(x) * y" for name in FUNCTIONS},
    "own_power": "x ** 2.5 - y ** -2",
    "own_tie": "where(exp(x) * exp(y) >= exp(x + y), x, sign(y))",
    "own_cancel": "log(sin(x) ** 2 + cos(x) ** 2 - 1) / (tanh(y) - y)",
}
INTEGER_OP = "where(x <= y and not x == 3, abs(x) / y, minimum(-x, sign(y)) * x - 7)"
SOFTSIGN = "x / (1 + abs(x)) + y"


def entry(name, formula, dtypes, more=""):
    return (
        f"- op : {name}\n  args : (Tensor x, Tensor y)\n  output : Tensor(out)\n"
        f"  formula : {formula}\n  dtypes : [{dtypes}]\n{more}"
    )


def build_plugin(folder, yaml, *edits):
    """As opmint_add_ops(SHARED) does, but with replacements in the generated kernels."""
    (folder / "ops.yaml").write_text(yaml)
    out = folder / "generated"
    words = ["extend", "--name=own", "--impl", folder, "--out", out, folder / "ops.yaml"]
    assert main([str(word) for word in words]) == 0
    for pattern, new in edits:
        texts = {path: re.subn(pattern, new, path.read_text()) for path in out.glob("cpu/*.h")}
        assert any(count for _, count in texts.values()), pattern
        for path, (text, _) in texts.items():
            path.write_text(text)
    commands = (BUILD / "compile_commands.json").read_text()
    headers = re.search(r"OPMINT_KERNEL_HEADERS=\W+(\w+)", commands)[1]
    flags = ("-shared", "-fPIC", "-fwrapv", "-ffp-contract=off", "-DOPMINT_PLUGIN")
    ours = ("include", "src", "src/generated", "src/generated/include")
    includes = [f"-I{path}" for path in (out, out / "include", *(ROOT / name for name in ours))]
    sources = [*out.rglob("*.c"), f'-DOPMINT_KERNEL_HEADERS="{headers}"']
    built = run("cc", *flags, *includes, *sources, "-lm", "-o", folder / "own.so")
    assert built.returncode == 0, built.stderr
    return folder / "own.so"


def report_of(*words):
    result = opmint(*words, "--json", OPMINT_ISA="baseline")
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    entries = [entry(name, text, "float32, float64") for name, text in FLOAT_OPS.items()]
    entries.append(entry("own_integers", INTEGER_OP, "int8, int64, uint64"))
    return build_plugin(tmp_path_factory.mktemp("sound"), "".join(entries))


def test_every_primitive_passes_on_ordinary_and_extreme_values(sound, tmp_path):
    sizes = [0.0, 1e-320, 1e-44, 1e-30, 1e-9, 0.5, 1, 1.5707963, 3, 10.05, 27, 88, 103.5, 709.5]
    sizes += [745.2, 1e10, 3e38, 1e300, "inf"]
    floats = [*sizes, *(-size for size in sizes[:-1]), "-inf", "nan"]
    cases = [(op, dtype, floats) for op in FLOAT_OPS for dtype in ("float32", "float64")]
    cases += [
        ("own_integers", "int8", [-128, -1, 0, 3, 127]),
        ("own_integers", "int64", [-(2**63), -1, 0, 3, 2**53 + 1, 2**63 - 1]),
        ("own_integers", "uint64", [0, 3, 2**53 + 1, 2**63, 2**64 - 1]),
    ]
    calls = [
        {"op": op, "inputs": {"x": tensor(dtype, [n, 1], data), "y": tensor(dtype, [n], data)}}
        for op, dtype, values in cases
        for n, data in ((len(values), values), (50, None))
    ]
    report = report_of("replay", write_calls(tmp_path / "calls", *calls), "--plugin", sound)
    assert (report["failures"], report["without_reference"]) == ([], {})
    assert report["total"]["native"] == len(calls)


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    entries = [
        entry("own_exp", "exp(x) * y", "float16, float32, float64"),
        entry("own_softsign", SOFTSIGN, "float32", "  derive : 1\n"),
        entry("own_minimum", "minimum(x, y)", "float32"),
        entry("own_less", "x < y", "float32"),
        entry("own_product", "x * y * 7", "int64"),
    ]
    edits = [
        (r"ROUGH\(exp\)\(v_x\)", "(MATH(expm1)(v_x) + 1 + SPLAT(sizeof(T) < 4 ? 1e-4 : 1e-7))"),
        (r"MATH\(sign\)\(v_x\)", "SPLAT(1)"),
        (r"MATH\(minimum\)\(v_x, v_y\)", "MATH(where)(v_y <= v_x, v_y, v_x)"),
        (r"store_mask\)\(p_out \+ i, (\w+)\)", r"store_mask)(p_out + i, ~(v_x >= v_y))"),
        (r"SPLAT\(7\)", "SPLAT(7 + (1LL << 60))"),
    ]
    return build_plugin(tmp_path_factory.mktemp("faulty"), "".join(entries), *edits)


@pytest.mark.parametrize(
    ("op", "dtypes"),
    [
        ("own_exp", {"float16", "float32", "float64"}),
        ("own_softsign", set()),
        ("own_softsign_grad", {"float32"}),
        ("own_minimum", {"float32"}),
        ("own_less", {"float32"}),
        ("own_product", {"int64"}),
    ],
)
def test_verify_fails_a_wrong_baseline_kernel(faulty, op, dtypes):
    options = ("--device", "cpu", "--plugin", faulty, "--failures", faulty.parent / "failures")
    failures = report_of("verify", op, *options)["failures"]
    assert {json.loads(each["where"])["inputs"]["x"]["dtype"] for each in failures} == dtypes
    assert all("but the reference gives" in each["cause"] for each in failures)


@pytest.mark.parametrize(
    "op", ["gelu_triple_grad", "multiply_triple_grad", "scale_grad", "where_grad", "logical_or"]
)
def test_built_in_ops_have_a_reference(op):
    report = report_of("verify", op, "--device", "cpu")
    assert (report["failures"], report["without_reference"]) == ([], {})


@pytest.mark.slow
@pytest.mark.parametrize(
    "isa",
    ["avx512", *(pytest.param(i, marks=pytest.mark.exhaustive) for i in ("avx2", "baseline"))],
)
def test_every_built_in_kernel_passes(isa):
    result = opmint("verify", "--device", "cpu", OPMINT_ISA=isa)
    assert result.returncode == 0, result.stderr


def test_the_report_says_which_calls_had_no_reference(tmp_path):
    def call(op, dtype, size, data=None):
        return {"op": op, "inputs": {"x": tensor(dtype, [size], data)}}

    given = {
        "inputs": {"x": tensor("int8", [1], [4])},
        "outputs": {"out": tensor("int8", [1], [4])},
    }
    calls = write_calls(
        tmp_path / "calls",
        *[call("assign", "int8", 3)] * 2,
        {"op": "assign", **given},
        call("sum", "complex64", 3),
        *(call("abs", "float16", 2**18 + more) for more in (0, 1)),
        *(call("abs", "float16", 2**22 + more, [1]) for more in (0, 1)),
    )
    gaps = {"no_formula": {"assign": 2}, "dtype": {"sum": 1}, "too_large": {"abs": 2}}
    assert report_of("replay", calls)["without_reference"] == gaps
    said = opmint("verify", "assign", "--device", "cpu", OPMINT_ISA="baseline").stdout
    assert re.search(r"no independent reference.*with themselves:\n  no formula: assign \(", said)


def test_no_static_library_holds_a_formula_table():
    for name in ("libopmint.a", "liblinked.a"):
        (library,) = BUILD.rglob(name)
        symbols = run("nm", library).stdout
        assert "_composite__" in symbols
        assert "_formulas__" not in symbols
