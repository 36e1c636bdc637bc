"""The generator's packages depend on each other in one direction only."""

from conftest import ROOT
from imports import find_cycle, import_graph

PACKAGE = ROOT / "codegen"
LAYERS = ["model", "formula", "read", "check", "lower", "emit", "__main__"]


def upward_edges(graph):
    def layer(module):
        return LAYERS.index(module.split(".")[1]) if "." in module else -1

    ranks = {module: layer(module) for module in graph}
    return sorted((a, b) for a in graph for b in graph[a] if ranks[b] > ranks[a])


def test_no_module_imports_from_a_layer_above_it():
    assert upward_edges(import_graph(PACKAGE)) == []


def test_no_modules_import_each_other():
    assert find_cycle(import_graph(PACKAGE)) == []


def test_no_folder_holds_more_than_twelve_modules():
    modules = [*PACKAGE.rglob("[!_]*.py"), *PACKAGE.rglob("*.j2")]
    folders = [path.parent for path in modules]
    assert {folder for folder in folders if folders.count(folder) > 12} == set()


def test_imports_in_functions_and_for_type_checking_are_seen(tmp_path):
    files = {
        "model/ops.py": "def late():\n    from ..emit import render\n",
        "emit/render.py": "if TYPE_CHECKING:\n    from ..model.ops import Op\n",
    }
    for name, text in files.items():
        (tmp_path / "p" / name).parent.mkdir(parents=True)
        (tmp_path / "p" / name).write_text(text)
    graph = import_graph(tmp_path / "p")
    assert upward_edges(graph) == [("p.model.ops", "p.emit.render")]
    assert set(find_cycle(graph)) == {"p.model.ops", "p.emit.render"}
