"""The built library, as a program outside the project sees it."""

import re

import pytest
from cmake_projects import build
from conftest import BUILD, ROOT, run

PROGRAM = """
#include <opmint/opmint.h>
int main(int argc, char **argv) {
  (void)argv;
  opmint_context *context;
  bool yes = true;
  float values[3] = {1, 2, 0};
  int64_t one = 1;
  opmint_tensor mask = opmint_tensor_view(&yes, OPMINT_BOOL, argc, &one), views[3];
  for (int i = 0; i < 3; i++) views[i] = opmint_tensor_view(&values[i], OPMINT_FLOAT32, argc, &one);
  if (opmint_context_create(NULL, &context)) return 2;
  return opmint_where(context, &mask, &views[0], &views[1], &views[2]) || values[2] != 1;
}
"""


def link(tmp_path, *linker_flags, source=PROGRAM):
    (tmp_path / "main.c").write_text(source)
    includes = (f"-I{ROOT}/include", f"-I{ROOT}/src/generated/include")
    library = BUILD / "lib/libopmint.a"
    flags = ("-std=c11", "-pedantic", "-Wall", "-Wextra", "-Werror", *linker_flags)
    built = run("cc", *flags, *includes, "main.c", library, "-fopenmp", "-lm", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    return tmp_path / "a.out"


@pytest.fixture
def program(tmp_path):
    return link(tmp_path)


def test_a_linker_can_drop_the_ops_that_a_program_never_names(tmp_path):
    symbols = run("nm", link(tmp_path, "-Wl,--gc-sections")).stdout.split()
    assert "opmint__where" in symbols
    assert "opmint__gelu" not in symbols


def test_a_plain_static_link_finds_the_kernels(program):
    assert run(program).returncode == 0


def test_the_library_has_no_constructor_and_keeps_to_its_prefix():
    library = BUILD / "lib/libopmint.a"
    assert not re.search(r"\.init_array|\.ctors", run("readelf", "-SW", library).stdout)
    symbols = re.findall(r"(?m)^\w+ \w (\S+)$", run("nm", "-g", "--defined-only", library).stdout)
    assert symbols
    assert [name for name in symbols if not name.startswith("opmint_")] == []


SHARED_OBJECTS = """cmake_minimum_required(VERSION 3.22)
project(user C)
find_package(opmint REQUIRED)
foreach(name hiding exporting with_ops)
  add_library(${name} SHARED user.c)
  target_link_libraries(${name} PRIVATE opmint::static)
endforeach()
set_property(TARGET exporting PROPERTY OPMINT_EXPORT_SYMBOLS ON)
# As a SHARED library of opmint_add_ops() asks it of whatever links that.
add_library(ops INTERFACE)
set_property(TARGET ops PROPERTY INTERFACE_OPMINT_EXPORT_SYMBOLS ON)
target_link_libraries(with_ops PRIVATE ops)
add_library(module MODULE user.c)
target_link_libraries(module PRIVATE opmint::static)
"""


@pytest.mark.slow
def test_a_shared_object_does_not_export_the_static_library(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(SHARED_OBJECTS)
    (tmp_path / "user.c").write_text(PROGRAM.replace("main", "user"))
    built = build(tmp_path, tmp_path / "build", f"-DCMAKE_PREFIX_PATH={BUILD}")

    def exported(name):
        words = ("nm", "-D", "--defined-only", "--format=just-symbols", built / f"lib{name}.so")
        return run(*words).stdout.split()

    assert exported("hiding") == exported("module") == ["user"]
    assert "opmint_where" in set(exported("exporting")) & set(exported("with_ops"))


LOADER = """
#include <opmint/opmint.h>
int main(int argc, char **argv) {
  opmint_context *context;
  return argc != 2 || opmint_context_create(NULL, &context) || opmint_load_plugin(context, argv[1]);
}
"""


@pytest.mark.parametrize("backend", ["toy", "starter"])
def test_the_example_backends_load_in_a_plain_static_program(tmp_path, backend):
    assert (
        run(link(tmp_path, source=LOADER), BUILD / f"lib/lib{backend}_backend.so").returncode == 0
    )


@pytest.mark.slow
def test_a_one_element_where_stays_within_400_instructions(program):
    options = (
        "--tool=callgrind",
        "--callgrind-out-file=/dev/null",
        "--toggle-collect=opmint_where",
    )
    counted = re.search(r"Collected : (\d+)", run("valgrind", *options, program).stderr)
    assert 0 < int(counted[1]) <= 400


@pytest.mark.slow
@pytest.mark.parametrize(
    "scope",
    [{}, pytest.param({"OPMINT_TEST_FULL": "1"}, marks=pytest.mark.exhaustive)],
    ids=["sample", "every kernel"],
)
def test_oclgrind_finds_no_race_or_bad_access(scope):
    # Between them these use both kernels, each element source, and every width of access.
    cases = "kl3_*.float16:kl3_*.bool:kl3_where*.int64:kl3_sum.float32:-*_as.*:*_equal.*:*greater*"
    command = (BUILD / "bin/xpu_tests", "--gtest_brief=1", f"--gtest_filter={cases}")
    result = run(
        "oclgrind", "--data-races", "--check-api", *command, OPMINT_TEST_SMALL="1", **scope
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert re.search(r"PASSED  \] [1-9]\d+ tests", result.stdout)


@pytest.mark.slow
def test_valgrind_finds_no_bad_access_leak_or_undefined_value():
    cases = "Calls.*:Backend.*:Composites.*:Formulas.*:Formula_silu*:Kernel_sum.complex128"
    command = (BUILD / "bin/cpu_tests", "--gtest_brief=1", f"--gtest_filter={cases}")
    options = ("--quiet", "--error-exitcode=9", "--leak-check=full", "--show-possibly-lost=no")
    result = run(
        "valgrind",
        *options,
        "--errors-for-leak-kinds=definite",
        *command,
        OMP_WAIT_POLICY="passive",
    )
    # It computes long doubles as doubles, so the reference's verdicts do not count here.
    assert (result.returncode in (0, 1), result.stderr) == (True, "")
