"""What Hypothesis and Atheris both feed with text. Nothing but a diagnostic may come of any."""

import contextlib
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from codegen.check.checker import check
from codegen.check.paddle import cross_check
from codegen.emit.render import render
from codegen.lower import c_text, composite, selection
from codegen.lower.loops import cpu, cpu_rows, opencl
from codegen.lower.translation_unit import TranslationUnit
from codegen.model.diagnostics import Diagnostics, SourceError, SourceLocation
from codegen.model.dtypes import DTYPES
from codegen.model.ops import Kind, Op, Registry, SourceText
from codegen.read import signatures, syntax
from codegen.read.impls import ImplIndex
from codegen.read.keys import operands
from codegen.read.load import load
from codegen.read.paddle import read

ROOT = Path(__file__).resolve().parents[2]
LOCATION = SourceLocation("fuzz.yaml", 1)
IMPLS = ImplIndex(ROOT)
# Only loaded, not checked: the ops that a composite may call.
CALLEES = load([ROOT / "ops.yaml"], Diagnostics())


def signature(text):
    for parse in (
        *(syntax.signature, syntax.call, syntax.pairs, syntax.kernels),
        *(signatures.outputs, signatures.forward),
    ):
        with contextlib.suppress(SourceError):
            parse(LOCATION, text)
    try:
        params = signatures.arguments(LOCATION, f"({text})")
    except SourceError:
        return
    # What is accepted can be printed for C, and reads back as the same.
    printed = ", ".join(map(str, params))
    assert re.fullmatch(r"[-+\w ,.={}]*", printed, re.ASCII), printed
    if len(printed) < syntax.MAX_LENGTH - 2:
        assert repr(signatures.arguments(LOCATION, f"({printed})")) == repr(params)
    for param in params:
        assert not param.default or "nan" not in c_text.argument(param.default).lower()


def loop_lines(op, fused):
    """The statements of its CPU kernel and of its device kernel."""
    if op.rows:
        stages = cpu_rows.row_kernel(op, fused, needs_floats=True, is_common=True).stages
        loops = [loop for stage in stages for loop in stage if loop]
    else:
        loops = [cpu.fused_loop(op, fused, needs_floats=True)]
    return [*(line for loop in loops for line in loop.statements), *opencl.statement(op, fused)]


def formula(text):
    args = "(Tensor mask, Tensor x, Tensor y, Tensor k, float a, bool b, int n)"
    params = signatures.arguments(LOCATION, args)
    op = Op(
        LOCATION,
        "f",
        tuple(replace(p, declared_kind=Kind.INTEGER) if p.name == "k" else p for p in params),
        signatures.outputs(LOCATION, "Tensor"),
        dtypes=(DTYPES["float32"],),
        formula=SourceText(LOCATION, text),
        derive=len(text) % 3,
    )
    checked = check(Registry({"f": op}, ()), IMPLS, Diagnostics(), complete=True, built_in=CALLEES)
    for name, each in checked.formulas.items():
        op = checked.registry.ops[name]
        assert composite.lower(CALLEES, op, each.plain, sums=False)
        for line in loop_lines(op, each.fused):
            assert re.fullmatch(r"[-+*\w ,.=<>!&|~?:;(){}\[\]]*", line, re.ASCII), line
            assert not re.search(r"\b(nan|inf)\b|(?<![.\d])\d{20}", line), line


def yaml(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fuzz.yaml")
        path.write_bytes(text.encode(errors="surrogatepass"))
        diagnostics = Diagnostics()
        cross_check(read([path], Diagnostics()), Diagnostics())
        if registry := load([path], diagnostics):
            checked = check(registry, IMPLS, diagnostics, complete=True)
            if not diagnostics.has_errors and registry.ops:
                render(TranslationUnit(checked, selection.everything(checked)))


@dataclass(frozen=True)
class Target:
    run: Callable[[str], None]
    seeds: list[str]
    words: list[str]


TARGETS = {
    "signature": Target(
        signature,
        [
            "Tensor x, int[] axes={1, -2}, Scalar(double) eps=1e-5f, bool keep=false",
            "int size=(2 << 12) - 1, float third=1.0f/3, DataType to=DataType::INT32, Scalar s=0L",
            'f (Tensor[] x, str mode="a,b") -> Tensor[](out){x.size()}, Tensor (rest)',
            "g(x, x.dtype(), {1, 2})",
            "(x -> out), (y -> rest)",
            "a {dense, dense -> dense}, b {selected_rows -> dense}",
        ],
        [*syntax.TYPES, *'()[]{},=.-+*/"', " ", "->", "<<", "INT64_MAX", "1e308", "true", "0", "f"],
    ),
    "formula": Target(
        formula,
        [
            "x / (1 + abs(x))",
            "t = where(mask and b or not x < y <= 2, x, -y)\nout = t ** 3 * a - sqrt(t) ** 0.5",
            "minimum(tanh(x), maximum(erf(y), sigmoid(-x))) / 4 + log1p(exp(x)) * sign(y)",
            "where(isnan(x), inf, sin(x) * cos(pi * y)) - log(expm1(x)) * erfc(a)",
            "e = exp(x - detach(max(x)))\nout = e / sum(e) + mean(y if index < k + n else 0)",
            "pow(x, y) * min(floor(y)) / count + clip(softmax(x), min=a, max=default(y, 1))",
        ],
        [
            *("x", "y", "a", "b", "mask", "inf", "0", "1", "-1", "0.5", "1e308", "4" * 18, "out="),
            *("where(", "abs(", "sign(", "sqrt(", "exp(", "tanh(", "minimum(", "isnan(", "**"),
            *("sum(", "max(", "mean(", "pow(", "detach(", "default(", "silu(", "logsumexp("),
            *("index", "count", "k", "n", "nan", " if ", " else "),
            *(" and ", " or ", "not ", "==", "!=", *"()+-*/<>,\n"),
        ],
    ),
    "yaml": Target(
        yaml,
        [
            "- op : f\n  args : (Tensor x)\n  output : Tensor(out)\n  formula : x * x\n"
            "  dtypes : &some [floats]\n  backward : f_grad\n"
            "- backward_op : f_grad\n  forward : f (Tensor x) -> Tensor(out)\n"
            "  args : (Tensor x, Tensor out_grad)\n  output : Tensor(x_grad)\n  dtypes : *some\n",
            "- op : g\n  doc : |\n    A copy.\n  args : (Tensor x)\n  output : Tensor\n"
            "  infer_meta : {func : UnchangedInferMeta, param : [x]}\n"
            "  kernel :\n    func : assign\n    data_type : x\n  dtypes : [all]\n"
            "  inplace : (x -> out)\n- op : h\n  args : (Tensor x)\n  output : Tensor\n"
            "  invoke : g(x)\n",
            "- op : r\n  args : (Tensor x, Tensor k, int axis=-1, bool keepdim=false)\n"
            "  output : Tensor(out)\n  over : axis..\n  per_row : k\n"
            "  input_kinds : {k : integer}\n  output_kinds : {out : computed}\n"
            "  formula : sum(x if index == k else 0)\n  dtypes : [floats]\n  derive : 1\n",
            "kl1:\n  where: [int32, float16]\n",
        ],
        [
            *(f"\n  {key} : " for key in (*syntax.KEYS, "formula", "derive", "legacy_name")),
            *(f"\n  {key} : " for key in operands.KEYS),
            *("\n- op : ", "\n", "  ", "&a ", "*a", "!!set ", "? ", "---", "x", *"[]{},:|>'\"#\t"),
        ],
    ),
}
