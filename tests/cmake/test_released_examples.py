"""Projects written against 0.3.0 build and run, unchanged, against an installed opmint."""

import hashlib
import shutil

import pytest
from cmake_projects import build_against, install, succeed
from conftest import BUILD, ROOT

FROZEN = ROOT / "tests/cmake/release_0_3_0"
FROZEN_SHA256 = "aae594fa083a1bb52f86ad9b79c9922e40f50981407515e4b60d4f8a6b1d6c6e"
BACKEND_PARENT = """cmake_minimum_required(VERSION 3.22)
project(parent C)
find_package(opmint REQUIRED)
add_subdirectory(backend)
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    return install(BUILD, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    return shutil.copytree(FROZEN, tmp_path_factory.mktemp("released") / "projects")


@pytest.fixture(scope="module")
def own_ops(prefix, projects):
    return build_against(prefix, projects / "own_ops")


@pytest.fixture(scope="module", params=["STATIC", "SHARED"])
def kernel_headers(request, prefix, projects):
    linkage = request.param
    return build_against(
        prefix, projects / "kernel_headers", f"-DLINKAGE={linkage}", folder=linkage
    )


def test_the_projects_are_as_they_were():
    digest = hashlib.sha256()
    for path in sorted(path for path in FROZEN.glob("*/**/*") if path.is_file()):
        digest.update(f"{path.relative_to(FROZEN)}\n{path.read_text()}".encode())
    assert digest.hexdigest() == FROZEN_SHA256


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "routes"),
    [
        ("cpu", ["native", "native", "native"]),
        ("xpu:kl1", ["fallback", "composite", "composite"]),
        ("xpu:kl3", ["native", "native", "native"]),
    ],
)
def test_own_ops_checks_its_values(own_ops, device, routes):
    lines = succeed(own_ops / "own_ops", device).splitlines()
    assert [line.split()[1] for line in lines] == routes


@pytest.mark.slow
def test_own_ops_loads_as_a_plug_in(prefix, own_ops):
    plugin = ("--plugin", own_ops / "libllm.so")
    assert "rms_norm" in succeed(prefix / "bin/opmint", *plugin, "ops", "rms_norm")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "isa"), [("cpu", "baseline"), ("cpu", "avx2"), ("xpu:kl2", "baseline")]
)
def test_the_kernel_headers_offer_what_they_did(kernel_headers, device, isa):
    assert succeed(kernel_headers / "kernel_headers", device, OPMINT_ISA=isa) == "12 30\n"


def test_the_backend_is_verified(prefix, projects):
    (projects / "CMakeLists.txt").write_text(BACKEND_PARENT)
    plugin = build_against(prefix, projects) / "backend/libtoy_backend.so"
    options = ("--device", "toy:v1", "--plugin", plugin, "--max-elements", 2_000_000)
    report = succeed(prefix / "bin/opmint", "verify", *options)
    assert "less_than" in report
