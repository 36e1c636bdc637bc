"""The stamp in cmake/Generate.cmake follows whatever the generator reads of the impls."""

import shutil

import pytest
from conftest import ROOT, YAML, run

KERNEL = (
    '  inline static __attribute__((target("x;"))) void // ;\nKERNEL(f)(T *out) { *out = 1; }\n'
)


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [("T *out", "V *out", True), ("inline", "", True), ("= 1", "= 2", False), ("// ;", "", False)],
)
def test_only_the_head_of_a_nested_kernel_is_in_the_stamp(tmp_path, old, new, changes):
    shutil.copytree(ROOT / "cmake", tmp_path / "cmake")
    for name in YAML:
        (tmp_path / name).touch()
    header = tmp_path / "src/impl/cpu/nested/f.h"
    header.parent.mkdir(parents=True)

    def stamp(text):
        """`echo` stands for Python, and so prints the generator's arguments."""
        header.write_text(text)
        options = ("-DOUT=out", "-DDOCS=ops.md", "-DOPMINT_PYTHON=echo")
        done = run("cmake", *options, "-P", "cmake/Generate.cmake", cwd=tmp_path)
        return done.stdout.split("--stamp ")[1]

    assert (stamp(KERNEL) != stamp(KERNEL.replace(old, new))) == changes
