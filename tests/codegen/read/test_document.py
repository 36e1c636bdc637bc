"""Merge keys, tags, and the way out of YAML's own errors."""

import pytest
import yaml
from formula_ops import compile_with, entry

from codegen.model.diagnostics import Diagnostics, SourceError
from codegen.read import document

BASES = "a: &a {x: one, y: two}\nb: &b {y: three, z: four}\n"


def read(tmp_path, text):
    (path := tmp_path / "file.yaml").write_text(text)
    diagnostics = Diagnostics()
    try:
        return plain(document.read(path, diagnostics)), list(map(str, diagnostics))
    except SourceError as error:
        return None, [str(error)]


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(value) for key, value in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(plain, node.value))


@pytest.mark.parametrize(
    "text",
    [
        "c: {<<: *a}",
        "c: {x: own, <<: *a}",
        "c: {<<: *a, x: own}",
        "c: {<<: [*a, *b]}",
        "c: {<<: [*b, *a], z: own}",
        "c: &c {<<: *a, x: own}\nd: {<<: [*c, *b]}",
        "c: {<<: {x: inline}}",
        "<<: *b",
        "c: !!map {!!merge <<: *a, x: !!str own}",
    ],
)
def test_merge_keys_mean_what_they_do_in_pyyaml(tmp_path, text):
    assert read(tmp_path, BASES + text) == (yaml.safe_load(BASES + text), [])


def test_a_generation_can_start_from_another(project):
    project.edit("xpu_op_list.yaml", "\nkl3:", "\nkl3: &kl3")
    project.append("xpu_op_list.yaml", "kl4:\n  <<: *kl3\n  where: [int8]\n  add: []\n")
    checked, messages = compile_with(project, "")
    lists = {
        each.name: {op: [d.name for d in row] for op, row in checked.registry.listed(each).items()}
        for each in checked.registry.generations
    }
    assert not messages
    assert lists["kl4"] == lists["kl3"] | {"where": ["int8"], "add": []}
    assert project.generate() == 0


def test_an_op_can_start_from_another(project):
    first = entry("x * x").replace("- op", "- &f\n  op")
    checked, messages = compile_with(project, first + "- <<: *f\n  op : g\n  dtypes : [int8]\n")
    assert not messages
    assert checked.registry.ops["g"].signature == "g(Tensor x) -> Tensor(out)"
    assert [dtype.name for dtype in checked.registry.ops["g"].dtypes] == ["int8"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("c: {<<: a}", "as in `<<: *name`"),
        ("c: {<<: [*a, [*b]]}", "as in `<<: *name`"),
        ("c: {<<: *a, <<: *b}", "`<<: [*a, *b]`"),
        ("c: {<<: *kl3}", "earlier `key: &name`"),
        ("c: &c {<<: *c}", "earlier `key: &name`"),
        ("c: [!float16 , float32]", "warning: YAML takes '!float16' for a tag"),
        ("c: !!set {x}", "warning: YAML takes '!!set' for a tag"),
        ("doc : !important text", "warning: YAML takes '!important' for a tag"),
        ("formula : !(x > 0)", "write `not`"),
        ("formula : x > 0 ? x : y", "where(c, a, b)"),
        ("doc : `x` squared", "single quotes"),
        ("doc : Note: squared", "single quotes"),
        ("```yaml", "Markdown fence"),
        ("c:\n\tx: y", "spaces, not tabs"),
    ],
)
def test_the_message_has_the_line_and_the_way_out(tmp_path, text, said):
    _, (message,) = read(tmp_path, BASES + text)
    assert f":{3 + text.count(chr(10))}: " in message and said in message
