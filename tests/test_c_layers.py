"""The C code's dependencies point one way, by its includes and its objects' undefined symbols."""

import json
import re
import shlex
from collections import defaultdict
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, run
from imports import find_cycle

# The folders, lowest first.
LAYERS = [
    "src/runtime/base",
    "src/runtime/views",
    "src/runtime/registry",
    "src/runtime/cpu/vector",
    "src/runtime/cpu/tiling",
    "src/runtime/cpu/drivers",
    "src/runtime/cpu/movers",
    "src/runtime/cpu/rows",
    "src/runtime/cpu/indexed",
    "src/runtime/cpu",
    "src/runtime/device",
    "src/runtime/trace",
    "src/runtime/dispatch/plan",
    "src/runtime/dispatch/call",
    "src/runtime/dispatch/prepared",
    "src/runtime/dispatch/routes",
    "src/runtime/plugins",
    "src/runtime",
    "src/xpu/device",
    "src/xpu/cache",
    "src/xpu",
    "cli/common",
    "cli/calls",
    "cli/tensors",
    "cli/reference",
    "cli/compare",
    "cli/run",
    "cli/report",
    "cli/cases",
    "cli/commands",
    "cli",
    "python/core",
]
TREES = [ROOT / name for name in ("src/runtime", "src/xpu", "cli", "python/core")]
FILES = {path for tree in TREES for path in tree.rglob("*.[ch]")}
MAX_MODULES = 12


def module(path):
    """A source and its header are one module."""
    return path.relative_to(ROOT).with_suffix("")


def include_edges():
    for path in FILES:
        for name in re.findall(r'(?m)^\s*#\s*include\s*["<](.+?)[">]', path.read_text()):
            candidates = ((folder / name).resolve() for folder in (path.parent, ROOT / "src", ROOT))
            included = next((each for each in candidates if each in FILES), None)
            if included:
                yield module(path), module(included), f"#include {name}"


def objects():
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        built = Path(entry["directory"], words[words.index("-o") + 1])
        source = Path(entry["file"]).resolve()
        if source in FILES:
            yield source, built


def symbol_edges():
    definers, users, seen = {}, [], set()
    for source, built in objects():
        seen.add(source)
        for line in run("nm", "--extern-only", "--portability", built).stdout.splitlines():
            symbol, kind = line.split()[:2]
            if kind in "Uwv":
                users.append((module(source), symbol))
            else:
                definers[symbol] = module(source)
    assert seen == {path for path in FILES if path.suffix == ".c"}

    def linkable(user, used):  # the command and the Python module are separate programs
        return used.parts[0] in ("src", user.parts[0])

    for user, symbol in users:
        if symbol in definers and linkable(user, definers[symbol]):
            yield user, definers[symbol], symbol


@pytest.fixture(scope="module")
def edges():
    return [edge for edge in (*include_edges(), *symbol_edges()) if edge[0] != edge[1]]


def test_both_kinds_of_edge_are_seen(edges):
    user, used = Path("src/runtime/dispatch/call/execute"), Path("src/runtime/cpu/run")
    assert (user, used, "#include runtime/cpu/run.h") in edges
    assert (user, used, "opmint_run_on_cpu") in edges


def test_every_folder_is_a_layer():
    assert {str(module(path).parent) for path in FILES} == set(LAYERS)


def test_no_edge_goes_up(edges):
    def layer(name):
        return LAYERS.index(str(name.parent))

    assert [edge for edge in edges if layer(edge[1]) > layer(edge[0])] == []


def test_no_modules_form_a_cycle(edges):
    graph = defaultdict(set)
    for user, used, _ in edges:
        graph[user].add(used)
    assert find_cycle(graph) == []


def test_the_runtime_includes_no_kernel():
    included = (re.findall(r'#include "(impl/.*)"', path.read_text()) for path in FILES)
    assert [name for names in included for name in names] == []


def test_no_folder_of_source_is_crowded():
    modules = defaultdict(set)
    for top in ("bench", "cli", "codegen", "examples", "include", "python", "src", "tests"):
        for path in (ROOT / top).rglob("*"):
            is_source = path.suffix in (".c", ".cc", ".h", ".cl", ".py", ".j2")
            if is_source and path.stem != "__init__" and "generated" not in module(path).parts:
                modules[path.parent].add(path.stem)
    assert {folder for folder, names in modules.items() if len(names) > MAX_MODULES} == set()
