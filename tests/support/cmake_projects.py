"""What the tests that build or install opmint share."""

import re
import shutil
import sys

from conftest import BUILD, ROOT, Project, run

CCACHE = "-DCMAKE_C_COMPILER_LAUNCHER=ccache"


def code_block(language, containing="", page="README.md"):
    blocks = re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / page).read_text())
    return next(block for block in blocks if containing in block)


def succeed(*command, **options):
    result = run(*command, CMAKE_BUILD_PARALLEL_LEVEL="2", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build(source, folder, *options):
    succeed("cmake", "-S", source, "-B", folder, CCACHE, *options)
    succeed("cmake", "--build", folder, CCACHE_BASEDIR=str(folder.parent))
    return folder


def build_against(prefix, source, *options, folder="build"):
    """Builds a user's project, in a folder of its source, against the opmint in `prefix`."""
    found = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DOPMINT_PYTHON={sys.executable}")
    return build(source, source / folder, *found, "-DOPMINT_WERROR=ON", *options)


def install(built, folder):
    """In one place, from which it is moved to another."""
    succeed("cmake", "--install", built, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


class Checkout(Project):
    """A copy of the project, to be edited and built."""

    def __init__(self, folder):
        super().__init__(folder)
        for name in ("bench", "cli", "cmake", "codegen", "examples", "include", "src", "tests"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("CMakeLists.txt", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        self.out = folder / "src/generated"

    def run(self, *command, **environment):
        return run(*command, cwd=self.folder, CCACHE_BASEDIR=str(self.folder), **environment)

    def configure(self, *options):
        launchers = [f"-DCMAKE_{language}_COMPILER_LAUNCHER=ccache" for language in ("C", "CXX")]
        # With the main build's warning flags, ccache has most of the objects already.
        werror = re.search(r"(?m)^OPMINT_WERROR:.*", (BUILD / "CMakeCache.txt").read_text())[0]
        return self.run("cmake", "-S.", "-Bbuild", *launchers, f"-D{werror}", *options)

    def build(self, *options):
        return self.run("cmake", "--build", "build", "-j2", *options)

    def supports(self, *words):
        return self.run("build/bin/opmint", "supports", *words).returncode

    def passes(self, tests, pattern, count):
        result = self.run(f"build/bin/{tests}", f"--gtest_filter={pattern}", OPMINT_TEST_FULL="1")
        return result.returncode == 0 and f"PASSED  ] {count} test" in result.stdout
