"""What the generator writes."""

import json
import re

import pytest
from conftest import ROOT, YAML, run
from formula_ops import entry


def changed(before, after):
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}


def test_a_new_dtype_touches_only_the_files_that_need_it(project):
    assert project.generate() == 0
    before = project.snapshot()
    project.edit("ops.yaml", "dtypes : [", "dtypes : [uint32, ", after="- op : where")
    assert project.generate() == 0
    of_full = {"xpu_lists.inc", "xpu/kernels.c"}  # the generation that lists every device kernel
    expected = {"registry.c", "cpu/kernels_where.c", "ops.md", *of_full}
    assert changed(before, project.snapshot()) == expected


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n\n---\n" + text.replace("\n- ", "\n\n\n- ") + "\n\n").encode(),
        lambda text: text.replace("[all]", "[ ALL ]").replace(", float32", " ,Float32").encode(),
    ],
    ids=["crlf", "bom", "utf-16", "blank lines", "case and spacing"],
)
def test_files_as_people_save_them_give_the_same_output(project, save):
    assert project.generate() == 0
    before = project.snapshot()
    for name in YAML:
        (project.folder / name).write_bytes(save((ROOT / name).read_text()))
    assert project.generate() == 0
    assert project.snapshot() == before


def test_only_its_own_stale_files_are_removed(project):
    assert project.generate() == 0
    stale, foreign = project.out / "cpu/kernels_old.c", project.out / "notes.txt"
    stale.write_bytes((project.out / "api.c").read_bytes())
    foreign.write_text("mine")
    assert project.generate() == 0
    assert not stale.exists()
    assert foreign.exists()


def test_a_doc_stays_text(project):
    doc = '*/ #error ??/ "q" %s <script> {{ 1 }} é \\'
    project.edit("ops.yaml", "A copy of `x`, bit for bit.", json.dumps(doc))
    assert project.generate() == 0
    assert "<script>" not in (project.out / "ops.md").read_text()
    includes = [
        f"-I{p}" for p in (ROOT / "include", ROOT / "src", project.out, project.out / "include")
    ]
    sources = [project.out / "api.c", project.out / "registry.c"]
    compiled = run("cc", "-std=c11", "-Wall", "-Werror", "-fsyntax-only", *includes, *sources)
    assert compiled.returncode == 0, compiled.stderr


@pytest.mark.parametrize(
    ("doc", "escaped"),
    [("1. x", "1\\. x"), ("- x", "\\- x"), ("# [x](y) `<b>`", "\\# \\[x\\](y) `<b>`")],
)
def test_a_doc_starts_no_markdown_block_that_could_swallow_the_formula(project, doc, escaped):
    project.edit("ops.yaml", "The cosine.", json.dumps(doc))
    assert project.generate() == 0
    assert f"\n{escaped}\n\n    cos(x)\n" in (project.out / "ops.md").read_text()


def test_names_that_other_languages_or_the_generated_code_use_compile(project):
    words = "kernel local half uint float4 read_only data args count i t0 type member"
    tensors = words.split()
    project.append(
        "ops.yaml",
        f"- op : int\n  args : ({', '.join(f'Tensor {name}' for name in tensors)}, float value)\n"
        f"  output : Tensor(constant)\n  formula : {' + '.join(tensors)} + value  # */ \\\n"
        "  dtypes : [float32]\n",
    )
    project.append("xpu_op_list.yaml", "for:\n  int: [float32]\n")
    assert project.generate() == 0
    folders = (ROOT / "include", ROOT / "src", project.out, project.out / "include")
    sources = [project.out / name for name in ("api.c", "registry.c", "cpu/formula_int.c")]
    flags = ["-std=c11", "-fsyntax-only"]
    compiled = run("cc", *flags, *(f"-I{folder}" for folder in folders), *sources)
    assert compiled.returncode == 0, compiled.stderr
    device = (project.out / "xpu/kernels.c").read_text().partition('.op = "int"')[2]
    identifiers = set(re.findall(r"\w+", device.partition(".moves")[0]))
    assert "formula_add" in identifiers
    assert identifiers.isdisjoint(tensors)


def test_an_op_may_have_the_name_of_a_python_type(project):
    project.append("ops.yaml", entry("x").replace("op : f", "op : complex"))
    assert project.generate() == 0
    assert "value: _builtins.complex" in (project.out / "python/_ops.pyi").read_text()
