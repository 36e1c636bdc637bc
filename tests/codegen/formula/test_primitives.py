"""The table of primitives is complete, and agrees with the C, the OpenCL C and the ops."""

import ast
import dataclasses
import math
import re

import mpmath
import pytest
from conftest import ROOT, run
from formula_ops import built_in, compile_with, entry, evaluate

from codegen.formula import parse, primitives
from codegen.formula.graph import Graph
from codegen.formula.node import Dtypes, Type
from codegen.formula.primitives import PRIMITIVES
from codegen.formula.row_primitives import TO_INDEX

OPERATIONS = [each for each in PRIMITIVES.values() if each.operands]
FUNCTIONS = [each for each in OPERATIONS if each.syntax is ast.Call]
# The language as the manual gives it, with each function's meaning.
REFERENCES = {
    **{name: getattr(mpmath, name) for name in ("exp", "expm1", "log", "log1p", "sqrt", "sign")},
    **{name: getattr(mpmath, name) for name in ("sin", "cos", "tanh", "sigmoid", "erf", "erfc")},
    **{"abs": abs, "minimum": min, "maximum": max, "floor": mpmath.floor},
}
OTHERS = ("sum", "max", "min", "detach", "default")
SYNTAX = "Add Sub Mult Div USub Pow Lt LtE Gt GtE Eq NotEq And Or Not"


def test_the_table_has_the_whole_language_and_spells_nothing_twice():
    assert {each.name for each in FUNCTIONS} == {*REFERENCES, "where", "isnan", *OTHERS}
    spellings = [s for each in OPERATIONS for s in (each.syntax, each.swapped_syntax)]
    operators = [s.__name__ for s in spellings if s not in (None, ast.Call)]
    assert sorted(operators) == sorted(SYNTAX.split())


def test_whatever_can_be_written_has_a_derivative():
    assert [each for each in OPERATIONS if each.syntax and not each.derivative] == []


def test_an_operator_has_a_slot_for_each_operand():
    for each in OPERATIONS:
        for spelling in filter(None, (each.cpu_operator, each.opencl_operator)):
            assert spelling.count("{}") == each.arity, each


@pytest.mark.parametrize("name", REFERENCES)
def test_a_functions_derivative_is_its_own(project, name):
    others = [0.5] * (PRIMITIVES[name].arity - 1)
    text = f"{name}({', '.join(map(str, ['x', *others]))})"
    checked, _ = compile_with(project, entry(text, more="  derive : 1\n"))
    for x in map(mpmath.mpf, (0.3, 1.7)):
        (slope,) = evaluate(checked.formulas["f_grad"].plain, x, 1)
        expected = mpmath.diff(lambda x: REFERENCES[name](x, *others), x)
        assert math.isclose(slope, expected, rel_tol=1e-9, abs_tol=1e-12)


def calls_of(dtype, operator, function):
    """A call of each function that a loop of this dtype may need, with operands of its types."""
    for each in OPERATIONS:
        only_floats = each.dtypes is Dtypes.FLOATS or each is primitives.POW
        if getattr(each, operator) or each.expansion or (only_floats and dtype != "float32"):
            continue
        if each.transpose or each in (primitives.DETACH, primitives.DEFAULT, TO_INDEX):
            continue  # a loop spells these itself
        for suffix, either in (("", "v"), ("_mask", "m"))[: 1 + (each.result is Type.ANY)]:
            names = {Type.NUMBER: "v", Type.BOOL: "m", Type.INDEX: "k", Type.ANY: either}
            operands = [names[kind] for kind in each.operands] + ["0.5"] * (each is primitives.POW)
            call = f"{function.format(each.name + suffix)}({', '.join(operands)})"
            yield f"{names[each.result]} = {call};"


@pytest.mark.parametrize("dtype", ["float32", "int32"])
def test_the_cpu_has_each_function(tmp_path, dtype):
    body = "\n".join(calls_of(dtype, "cpu_operator", "MATH({})"))
    (tmp_path / "all.c").write_text(
        f'#include "cpu/traits.h"\n#define DTYPE {dtype}\n#include "impl/cpu/lanes.h"\n'
        '#include "impl/cpu/formula/indices.h"\n'
        f"void all(V v, MASK m{', INDICES k' * (dtype == 'float32')}) {{\n{body}\n}}\n"
    )
    folders = ("include", "src", "src/generated", "src/generated/include")
    flags = ("-std=c11", "-fsyntax-only", "-Werror=implicit-function-declaration")
    done = run("cc", *flags, *(f"-I{ROOT / folder}" for folder in folders), tmp_path / "all.c")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("dtype", ["float32", "int32"])
def test_opencl_has_each_function(tmp_path, dtype):
    body = "\n".join(calls_of(dtype, "opencl_operator", "formula_{}"))
    value, kind = ("float", "KIND_FLOAT") if dtype == "float32" else ("int", "KIND_SIGNED")
    (tmp_path / "all.cl").write_text(
        f'#include "prelude.cl"\n#define DTYPE tested\n#define tested_kind {kind}\n'
        f'#undef V\n#define V {value}\n#include "formula.cl"\n'
        f"void all_of(V v, int m, long k) {{\n{body}\n}}\n"
    )
    flags = ("-cl-std=CL1.2", "-fsyntax-only", "-Werror=implicit-function-declaration")
    done = run("clang", *flags, f"-I{ROOT / 'src/impl/xpu'}", tmp_path / "all.cl")
    assert done.returncode == 0, done.stderr


def test_opencl_has_no_function_without_a_record():
    defined = set(re.findall(r"\bformula_(\w+)", (ROOT / "src/impl/xpu/formula.cl").read_text()))
    assert defined - PRIMITIVES.keys() == {"where_mask"}


def test_each_composite_op_is_built_in():
    ops = built_in().registry.ops
    called = {each.composite_op: each for each in OPERATIONS if each.composite_op}
    for name, primitive in called.items():
        assert len(ops[name].inputs) == primitive.arity, name


def test_a_primitive_without_a_derivative_borrows_none(project, monkeypatch):
    unknown = dataclasses.replace(primitives.ERF, name="gamma", derivative=None)
    monkeypatch.setitem(parse._FUNCTIONS, "gamma", unknown)
    with pytest.raises(TypeError, match="gamma has no derivative"):
        compile_with(project, entry("gamma(x)", more="  derive : 1\n"))


@pytest.mark.parametrize("name", ["gamma", "sub", "constant", "exp_of_negative", "broadcast"])
def test_only_a_function_of_the_language_can_be_called(project, name):
    _, messages = compile_with(project, entry(f"{name}(x)"))
    assert f"unknown function '{name}'" in messages[0]


def test_a_node_needs_as_many_operands_as_its_primitive():
    graph = Graph()
    with pytest.raises(TypeError, match="add takes 2 operands, not 1"):
        graph(primitives.ADD, graph.constant(1))
