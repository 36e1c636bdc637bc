"""The modules of the package, and those of its benchmark, depend on each other one way only."""

import shutil

from conftest import BUILD, ROOT, run
from imports import find_cycle, import_graph

PACKAGE = ROOT / "python/opmint"
BENCHMARK_LAYERS = [
    "workload",
    "accuracy",
    "timing",
    "peers",
    "scaling",
    "report",
    "llm",
    "pytorch",
    "options",
]


def test_the_package_has_no_cycle():
    graph = import_graph(PACKAGE)
    assert "opmint._core" in graph["opmint._extension"]
    assert find_cycle(graph) == []


def test_the_pytorch_host_has_no_cycle():
    graph = import_graph(ROOT / "hosts")
    assert "hosts.torch._operator" in graph["hosts.torch._kernels.cpu"]
    assert find_cycle(graph) == []


def test_the_generated_stubs_add_no_cycle(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "opmint")
    (package / "_ops.py").unlink()
    shutil.copy(ROOT / "src/generated/python/_ops.pyi", package)
    graph = import_graph(package)
    assert "opmint._tensor" in graph["opmint._ops"]
    assert find_cycle(graph) == []


def test_the_extension_module_imports_nothing():
    (extension,) = (BUILD / "python/opmint").glob("_core.*.so")
    symbols = run("nm", "--dynamic", "--undefined-only", extension).stdout.split()
    assert "PyModule_AddFunctions" in symbols
    assert [name for name in symbols if name.startswith("PyImport_")] == []


def test_the_benchmark_imports_only_downwards():
    def layer(module):
        return [*BENCHMARK_LAYERS, "__main__"].index(module.split(".")[1])

    graph = import_graph(ROOT / "bench/compare")
    edges = [(user, used) for user in graph for used in graph[user]]
    assert edges
    assert [(user, used) for user, used in edges if layer(used) > layer(user)] == []
    assert find_cycle(graph) == []
