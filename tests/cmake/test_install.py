"""opmint as its users get it: installed, fetched or packaged, and used outside the checkout."""

import re
import shutil
import sys

import pytest
from cmake_projects import CCACHE, code_block, install, succeed
from conftest import BUILD, ROOT, run

# What the README's examples call, and the device test below.
SELECTION = "where: [float32, bfloat16]\ngreater_than: [float32]\nfull: [float32]\n"


def promised_output(source):
    """What the example's comments say that it prints."""
    return "".join(f"{line}\n" for line in re.findall(r"print.*(?://|#) (.*)", source))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The options of a quick build."""
    path = tmp_path_factory.mktemp("small") / "selection.yaml"
    path.write_text(SELECTION)
    return [f"-DOPMINT_SELECT={path}", "-DOPMINT_AVX2=OFF", "-DOPMINT_XPU=OFF", CCACHE]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(BUILD, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree's files, as a repository of one commit."""
    folder = tmp_path_factory.mktemp("repository")
    for name in succeed("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    succeed("git", "init", "-qb", "main", cwd=folder)
    succeed("git", "add", "-A", cwd=folder)
    succeed("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "all", cwd=folder)
    return folder


@pytest.fixture
def app(tmp_path):
    (tmp_path / "main.c").write_text(code_block("c"))
    return tmp_path


def assert_runs_the_c_example(program, **environment):
    assert succeed(program, **environment) == promised_output(code_block("c")) != ""


def build_with_cmake(app, lines, *options, language="C"):
    head = f"cmake_minimum_required(VERSION 3.22)\nproject(app {language})\n"
    (app / "CMakeLists.txt").write_text(head + lines)
    succeed("cmake", "-S", app, "-B", app / "build", *options)
    succeed("cmake", "--build", app / "build", CCACHE_BASEDIR=str(app), CCACHE_NOHASHDIR="1")
    return app / "build/app"


@pytest.mark.parametrize("target", ["opmint", "static", "shared", "xpu", "xpu_shared"])
def test_find_package(app, prefix, target):
    lines = code_block("cmake", "find_package").replace("opmint::opmint", f"opmint::{target}")
    program = build_with_cmake(app, lines, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert_runs_the_c_example(program)
    assert ("[libopmint.so.0]" in succeed("readelf", "-d", program)) == ("shared" in target)


def test_a_project_with_no_c_finds_the_package(app, prefix):
    (app / "main.cc").write_text(
        "#include <opmint/opmint.h>\n"
        "int main() { opmint_context *c; return opmint_context_create(nullptr, &c); }\n"
    )
    lines = code_block("cmake", "find_package").replace("main.c", "main.cc")
    assert (
        run(
            build_with_cmake(app, lines, f"-DCMAKE_PREFIX_PATH={prefix}", language="CXX")
        ).returncode
        == 0
    )


@pytest.mark.parametrize("static", [False, True])
def test_pkg_config(app, prefix, static):
    command = code_block("sh", "pkg-config")
    if static:
        command = command.replace("pkg-config", "pkg-config --static").replace("cc ", "cc -static ")
    libraries = next(prefix.glob("lib*/**/libopmint.a")).parent
    succeed("sh", "-c", command, cwd=app, PKG_CONFIG_PATH=f"{libraries}/pkgconfig")
    assert_runs_the_c_example(app / "a.out", LD_LIBRARY_PATH=str(libraries))


USES_THE_XPU = """#include <opmint/opmint.h>
#include <opmint/xpu.h>
int main(void) {
  opmint_context *context;
  opmint_device device;
  return opmint_context_create(NULL, &context) || opmint_xpu_attach(context, NULL) ||
         opmint_find_device(context, "xpu:full", &device) || opmint_synchronize(context, device);
}
"""
FINDS_THE_XPU = "find_package(opmint REQUIRED COMPONENTS xpu)\nadd_executable(app main.c)\n"


@pytest.fixture
def xpu_app(tmp_path):
    """With a folder, to be searched first, in which OpenCL's development files are unusable."""
    (tmp_path / "main.c").write_text(USES_THE_XPU)
    (tmp_path / "unusable/CL").mkdir(parents=True)
    (tmp_path / "unusable/CL/cl.h").write_text("#error there is no such header\n")
    (tmp_path / "unusable/libOpenCL.so").write_text("INPUT(there_is_no_such_library)\n")
    return tmp_path


@pytest.mark.parametrize("target", ["xpu", "xpu_static", "xpu_shared"])
def test_find_package_needs_no_opencl_development_files(xpu_app, prefix, target):
    lines = f"{FINDS_THE_XPU}target_link_libraries(app opmint::{target})\n"
    unusable = xpu_app / "unusable"
    options = (
        "-DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON",
        f"-DCMAKE_LIBRARY_PATH={unusable}",
        f"-DCMAKE_C_FLAGS=-I{unusable} -L{unusable}",
    )
    succeed(build_with_cmake(xpu_app, lines, f"-DCMAKE_PREFIX_PATH={prefix}", *options))


def test_a_missing_opencl_loader_is_named(xpu_app, prefix):
    (xpu_app / "CMakeLists.txt").write_text(f"project(app C)\n{FINDS_THE_XPU}")
    nowhere = (f"-DCMAKE_FIND_ROOT_PATH={xpu_app}", "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY")
    result = run("cmake", "-S.", "-Bbuild", f"-DCMAKE_PREFIX_PATH={prefix}", *nowhere, cwd=xpu_app)
    assert result.returncode != 0
    assert "libOpenCL.so.1" in result.stderr


@pytest.mark.parametrize("static", [False, True])
def test_pkg_config_needs_no_opencl_development_files(xpu_app, prefix, static):
    libraries = next(prefix.glob("lib*/**/libopmint.a")).parent
    query = ("pkg-config", "--cflags", "--libs", *(["--static"] if static else []), "opmint-xpu")
    flags = succeed(*query, PKG_CONFIG_PATH=f"{libraries}/pkgconfig")
    if static:
        flags = re.sub(r"-l(opmint\w*)", r"-l:lib\1.a", flags)
    succeed("cc", "-Iunusable", "-Lunusable", "main.c", *flags.split(), cwd=xpu_app)
    assert ("libopmint_xpu.so" in succeed("readelf", "-d", xpu_app / "a.out")) != static
    succeed(xpu_app / "a.out", LD_LIBRARY_PATH=str(libraries))


def test_the_installed_files_name_no_path_of_the_build(prefix):
    assert succeed(prefix / "bin/opmint", "supports", "where", "float32")
    for path in [*prefix.rglob("*.cmake"), *prefix.rglob("*.pc")]:
        assert not re.search(rf"(?<![\w}}.]){re.escape(str(ROOT))}\b|/first", path.read_text()), (
            path
        )


@pytest.mark.parametrize("compiler", ["cc -x c -std=c11", "c++ -x c++ -std=c++11"])
def test_each_header_compiles_alone(prefix, compiler):
    headers = list((prefix / "include/opmint").glob("*.h"))
    assert len(headers) > 8
    strict = ["-fsyntax-only", "-pedantic", "-Wall", "-Wextra", "-Werror", f"-I{prefix}/include"]
    for header in headers:
        succeed(*compiler.split(), *strict, "-include", header, "/dev/null")


@pytest.mark.slow
def test_fetch_content_leaves_the_parent_as_it_was(app, repository, small):
    lines = re.sub(
        r"GIT_REPOSITORY \S+", f"GIT_REPOSITORY {repository}", code_block("cmake", "Fetch")
    )
    lines += "install(TARGETS app)\n"
    assert_runs_the_c_example(build_with_cmake(app, lines, *small))
    cache = (app / "build/CMakeCache.txt").read_text()
    assert "CMAKE_BUILD_TYPE:STRING=\n" in cache
    assert not re.search("BUILD_TESTING|CMAKE_PROJECT_VERSION:STATIC=.|CMAKE_INSTALL_LIBDIR", cache)
    succeed("cmake", "--install", app / "build", "--prefix", app / "prefix")
    assert [path.name for path in (app / "prefix").rglob("*") if path.is_file()] == ["app"]
    assert succeed("git", "status", "--porcelain", cwd=app / "build/_deps/opmint-src") == ""


def assert_pip_gives_a_working_package(folder, requirement, small):
    succeed(sys.executable, "-m", "venv", folder / "clean")
    tools = folder / "clean/bin"
    succeed(tools / "pip", "install", requirement, CMAKE_ARGS=" ".join(small))
    example = code_block("python")
    assert succeed(tools / "python", "-c", example, cwd=folder) == promised_output(example) != ""
    succeed(tools / "opmint-gen", "check", *ROOT.glob("*.yaml"), cwd=folder)
    assert list(folder.glob("clean/lib/*/site-packages/opmint/_ops.pyi"))
    return tools / "python"


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist(tmp_path, repository, small):
    options = " ".join(small).replace("XPU=OFF", "XPU=ON")
    succeed(sys.executable, "-m", "build", "-o", tmp_path, repository, CMAKE_ARGS=options)
    python = assert_pip_gives_a_working_package(tmp_path, next(tmp_path.glob("*.whl")), small)
    script = "import opmint; print(opmint.full([], 7).to('xpu:kl2').item())"
    assert succeed(python, "-c", script, cwd=tmp_path) == "7.0\n"


@pytest.mark.slow
@pytest.mark.exhaustive
def test_pip_from_a_git_url(tmp_path, repository, small):
    assert_pip_gives_a_working_package(tmp_path, f"git+file://{repository}", small)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples(page):
    example = code_block("python", page=page)
    printed = succeed(sys.executable, "-c", example, PYTHONPATH=str(BUILD / "python"))
    assert printed == promised_output(example)
