"""The imports within a Python package, read from its source without running it."""

import ast
import graphlib
from importlib.util import resolve_name
from pathlib import Path


def _modules(package_dir):
    """A stub stands for a compiled module; beside a source file, it is ignored."""
    found = {}
    for path in (*package_dir.rglob("*.pyi"), *package_dir.rglob("*.py")):
        parts = path.relative_to(package_dir.parent).with_suffix("").parts
        found[".".join(parts).removesuffix(".__init__")] = path
    return found


def _imported(name, path, modules):
    package = name if path.stem == "__init__" else name.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in modules else base


def import_graph(package_dir: Path) -> dict[str, set[str]]:
    """Each module's imports of its own package, by dotted name, such as `codegen.read.load`.

    Imports inside functions and under TYPE_CHECKING count. An `__init__.py` has its package's name.
    """
    modules = _modules(Path(package_dir))
    return {
        name: set(_imported(name, path, modules)) & modules.keys() for name, path in modules.items()
    }


def find_cycle(graph: dict[str, set[str]]) -> list[str]:
    """The nodes of some cycle, with the first one repeated at the end; empty if there is none."""
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return []
