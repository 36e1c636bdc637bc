"""scripts/abi.sh lets additions through, and stops what would break a released program."""

import shutil

import pytest
from conftest import BUILD, ROOT, run

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(tmp_path):
    for name in ("abi", "include", "scripts", "src/generated/include"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return tmp_path


def passes(folder, *arguments):
    result = run(folder / "scripts/abi.sh", *arguments)
    assert result.returncode == 0 or "above." in result.stderr, result.stderr
    return result.returncode == 0


def edit(folder, header, old, new):
    path = folder / "include/opmint" / header
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_headers_and_the_libraries_keep_to_the_baseline():
    assert passes(ROOT, BUILD)


def test_additions_pass(copy):
    edit(copy, "context.h", "bool force_composite;", "bool force_composite; int64_t more;")
    edit(copy, "base.h", "OPMINT_IO_ERROR = 6,", "OPMINT_IO_ERROR = 6, OPMINT_MORE = 99,")
    edit(copy, "xpu.h", "\n#endif", "\nOPMINT_API void opmint_more(void);\n#endif")
    assert passes(copy)
    assert not passes(copy, BUILD)  # which lacks the new function


@pytest.mark.parametrize(
    ("header", "old", "new"),
    [
        ("context.h", "int32_t threads; ", "float threads;"),
        ("context.h", "int32_t threads; ", "int32_t workers;"),
        ("context.h", "int32_t threads; ", "int64_t more; int32_t threads;"),
        ("context.h", "int32_t threads);", "int64_t threads);"),
        ("context.h", "FORBID = 2", "FORBID = 3"),
        ("tensor.h", "int32_t ordinal;", "int32_t ordinal, more;"),
        ("tensor.h", "opmint_tensor_count(", "opmint_tensor_size("),
        ("backend.h", "size_t bytes, void **buffer", "int bytes, void **buffer"),
        ("backend.h", "OPMINT_MAX_ORDINALS 64", "OPMINT_MAX_ORDINALS 32"),
        ("call.h", "int64_t integer;", "int64_t whole;"),
        ("call.h", "opmint_scalar_float(double", "opmint_scalar_float(float"),
        ("call.h", "define OPMINT_NO_INTS", "define OPMINT_EMPTY"),
    ],
)
def test_a_change_or_a_removal_fails(copy, header, old, new):
    edit(copy, header, old, new)
    assert not passes(copy)


@pytest.mark.parametrize(
    ("old", "new", "is_addition"),
    [
        (
            "- op : where\n",
            "- op : twice\n  args : (Tensor x)\n  output : Tensor(out)\n"
            "  formula : x + x\n  dtypes : [uint32]\n\n- op : where\n",
            True,
        ),
        ("- op : isinf\n", "- op : is_infinite\n", False),
    ],
)
def test_edits_of_the_yaml(project, copy, old, new, is_addition):
    project.edit("ops.yaml", old, new)
    project.out = copy / "src/generated"
    assert project.generate() == 0
    assert passes(copy) == is_addition


def test_a_new_dtype_passes(copy):
    path = copy / "src/generated/include/opmint/dtypes.h"
    text = path.read_text().replace("COUNT = ", "COUNT = 1 + ")
    path.write_text(text.replace("OPMINT_BOOL = 1,", "OPMINT_BOOL = 1, OPMINT_NEW = 63,"))
    assert passes(copy)
