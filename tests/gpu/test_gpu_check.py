"""`make gpu-check`, on PoCL."""

import re
import shutil

import pytest
from cmake_projects import succeed
from conftest import BUILD, ROOT, run

STAND_IN = ROOT / "tests/gpu/include"
QUICK = ("--allow-cpu", "--mib=1", "--jobs=2")


@pytest.fixture
def no_gpu(tmp_path):
    """The environment of a machine whose only driver is PoCL."""
    (tmp_path / "vendors").mkdir()
    shutil.copy("/etc/OpenCL/vendors/pocl.icd", tmp_path / "vendors")
    return {"OCL_ICD_VENDORS": f"{tmp_path}/vendors/"}


def check(*arguments, **environment):
    return run(BUILD / "bin/gpu_check", *arguments, **environment)


def timed(output):
    rows = re.findall(r"(?m)^(\w+) +(\w+)(?: +\d+\.\d+){4}$", output)
    return sorted(rows)


def test_the_stand_in_header_agrees_with_the_official_one(tmp_path):
    """C refuses a second declaration that differs from the first."""
    text = (STAND_IN / "CL/cl.h").read_text()
    text, count = re.subn(r"#define (CL_\w+) (.*)", r'_Static_assert(\1 == \2, "\1");', text)
    assert count > 30
    (tmp_path / "both.c").write_text("#include <CL/cl.h>\n" + text)
    succeed(
        "cc", "-std=c11", "-fsyntax-only", "-DCL_TARGET_OPENCL_VERSION=120", tmp_path / "both.c"
    )


def test_the_stand_in_header_has_all_that_is_used():
    def names(*paths):
        code = re.sub(r"//.*", "", "".join(path.read_text() for path in paths))
        return set(re.findall(r"\b(?:cl[A-Z]|cl_|CL_(?!TARGET))\w+", code))

    used = names(*(ROOT / "src/xpu").rglob("*.[ch]"), *(ROOT / "tests/gpu").glob("*.[ch]"))
    assert "clFinish" in used
    assert used - names(STAND_IN / "CL/cl.h") == set()


def test_no_gpu_is_an_error_that_names_the_way_out(no_gpu, tmp_path):
    result = run(BUILD / "bin/gpu_probe", **no_gpu)
    assert result.returncode == 3
    assert re.match("There is no GPU.*--allow-cpu", result.stderr)
    assert "NOT a GPU" in succeed(BUILD / "bin/gpu_probe", "--allow-cpu", **no_gpu)
    assert check("tanh", **no_gpu).returncode == 1

    (tmp_path / "vendors/pocl.icd").unlink()
    result = run(BUILD / "bin/gpu_probe", "--allow-cpu", **no_gpu)
    assert result.returncode == 3
    assert "no device at all" in result.stderr


@pytest.mark.parametrize("argument", ["--jobs=0", "--seconds=soon", "--gpu", "no_such_op"])
def test_a_bad_argument_is_refused(argument):
    result = check(argument)
    assert (result.returncode, result.stdout) == (2, "")
    assert re.split("=", argument)[0] in result.stderr


def test_each_dtype_is_verified_and_timed(no_gpu):
    result = check(*QUICK, "tanh", **no_gpu)
    assert result.returncode == 0, result.stdout
    assert timed(result.stdout) == [
        ("tanh", dtype) for dtype in ("bfloat16", "float16", "float32", "float64")
    ]


@pytest.mark.slow
def test_a_wrong_kernel_fails_the_check(no_gpu):
    result = check(*QUICK, "minimum", POCL_EXTRA_BUILD_FLAGS="-cl-finite-math-only", **no_gpu)
    assert result.returncode == 1
    assert re.search(r"minimum +float32 +FAILED: case \d: out \(float32\) has", result.stdout)


def test_running_out_of_time_is_no_pass(no_gpu):
    result = check(*QUICK, "--seconds=1", **no_gpu)
    assert result.returncode == 1
    assert "stopped after 1 s" in result.stderr
    assert "NOT VERIFIED" in result.stdout


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_command_builds_with_no_other_package(no_gpu, tmp_path):
    folder = tmp_path / "build"
    command = ("make", "gpu-check", f"GPU_BUILD={folder}")
    # The loader that an earlier run found is gone.
    succeed("cmake", "-S", ROOT / "tests/gpu", "-B", folder, f"-DOpenCL_LIBRARY={tmp_path}/gone.so")
    refused = run(*command, cwd=ROOT, **no_gpu)
    assert refused.returncode != 0
    assert "There is no GPU" in refused.stderr
    assert not list(folder.rglob("libopmint.a"))

    output = succeed(*command, f"ARGS={' '.join(QUICK)} all full", cwd=ROOT, **no_gpu)
    assert {op for op, _ in timed(output)} == {"all_raw", "full"}  # `all` invokes `all_raw`
    included = "".join(path.read_text() for path in folder.rglob("*.o.d"))
    assert "tests/gpu/include/CL/cl.h" in included
    assert not re.search(r"/usr/include/CL/|jansson|gtest|omp\.h", included)
    assert "libOpenCL.so.1" in (folder / "CMakeFiles/gpu_check.dir/link.txt").read_text()
