"""The example backend, built with edits to its source."""

import json

from conftest import ROOT, opmint, run

INCLUDES = (f"-I{ROOT}/include", f"-I{ROOT}/src/generated/include")
# Without the large cases, which take most of the time.
QUICKLY = ("--max-elements", "0")


def build_toy(folder, *edits, flags=()):
    """Each edit replaces a text that stands once in the source."""
    source = (ROOT / "examples/backend/toy_backend.c").read_text()
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    (folder / "toy.c").write_text("#include <math.h>\n#include <unistd.h>\n" + source)
    words = ("-shared", "-fPIC", *flags, *INCLUDES, "toy.c", "-lm", "-o", "toy.so")
    built = run("cc", *words, cwd=folder)
    assert built.returncode == 0, built.stderr
    return folder / "toy.so"


def on_toy(plugin, *words, **environment):
    """It runs beside the plug-in, so that is where failures are saved."""
    device = ("--device", "toy:v1", "--plugin", plugin)
    return opmint(*words, *device, cwd=plugin.parent, **environment)


def report_on_toy(plugin, *words, **environment):
    result = on_toy(plugin, *words, "--json", **environment)
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout) | {"status": result.returncode, "stderr": result.stderr}
