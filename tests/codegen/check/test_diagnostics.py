"""Bad YAML gives file, line and cause, and leaves the generated files alone."""

import pytest

WHERE, LESS, GRAD = "- op : where", "- op : less_than", "- backward_op : where_grad"

ERRORS = [
    ("ops.yaml", WHERE, "  args :", "\targs :", "YAML syntax"),
    (
        "ops.yaml",
        WHERE,
        "backward :",
        "bakward :",
        "unknown key 'bakward'; did you mean 'backward'",
    ),
    ("ops.yaml", WHERE, "data_type :", "datatype :", "did you mean 'data_type'"),
    ("ops.yaml", WHERE, "backward : where_grad", "output : Tensor", "repeated key 'output'"),
    ("ops.yaml", "", "- op : any\n", "- op : all\n", "repeated op name 'all'"),
    ("ops.yaml", WHERE, "dtypes : [", "dtypes : [unit32, ", "did you mean 'uint32'"),
    ("ops.yaml", WHERE, "dtypes : [", "dtypes : [int8, ", "repeated dtype 'int8'; the group 'all'"),
    ("ops.yaml", LESS, "dtypes : [", "dtypes : [complex64, ", "cannot take complex64"),
    (
        "ops.yaml",
        WHERE,
        "func : where",
        "func : were",
        "`static inline void KERNEL(were)(int64_t count, const opmint_bool *condition,",
    ),
    ("ops.yaml", WHERE, "func : where", "func : equal", "does not fit where"),
    (
        "ops.yaml",
        "",
        "ExpandInferMeta",
        "GrowInferMeta",
        "`opmint_status opmint_infer_grow(const opmint_job *job, const opmint_tensor *x,",
    ),
    ("ops.yaml", WHERE, "Tensor y", "Tensr y", "did you mean 'Tensor'"),
    ("ops.yaml", WHERE, "Tensor y", "Tensor int", "reserved in C"),
    ("ops.yaml", WHERE, "Tensor y", "Tensor int64_t", "reserved in C"),
    ("ops.yaml", "", "- op : any\n", "- op : composite__abs\n", "collides with the library's"),
    ("ops.yaml", LESS, "Tensor y", "Tensor y, int is, int is_", "same name in Python"),
    ("ops.yaml", WHERE, "Tensor y", "Tensor x", "the name 'x' twice"),
    ("ops.yaml", "", "- op : any\n", "- op : call\n", "collides with the library's opmint_call"),
    ("ops.yaml", "", "- op : any\n", "- op : a;b\n", "lower-case letters"),
    ("ops.yaml", "", "keepdim=false", "keepdim=0", "not true or false"),
    (
        "ops.yaml",
        "",
        "all_raw(x, axis, keepdim, false)",
        "all_raw(x, keepdim)",
        "gets `bool keepdim",
    ),
    ("ops.yaml", WHERE, ": where_grad", ": where_grd", "did you mean 'where_grad'"),
    (
        "backward.yaml",
        GRAD,
        "Tensor x, Tensor y) ->",
        "Tensor x) ->",
        "forward disagrees with where(",
    ),
    (
        "backward.yaml",
        GRAD,
        "Tensor(y_grad)",
        "Tensor(z_grad)",
        "unknown gradient of an input of where",
    ),
    (
        "backward.yaml",
        GRAD,
        "GeneralBinaryGradInferMeta\n    param : [x, y]",
        "GeneralBinaryGradInferMeta\n    param : [y, x]",
        "must have the shape of x",
    ),
    ("ops.yaml", WHERE, "data_type : x", "data_type : condition", "is a mask"),
    ("xpu_op_list.yaml", "kl2", "where:", "wher:", "did you mean 'where'"),
    ("xpu_op_list.yaml", "kl2", "where: [", "where: [uint16, ", "no CPU kernel"),
    ("xpu_op_list.yaml", "kl2", "reduce_any:", "all_raw:", "repeated op"),
    ("xpu_op_list.yaml", "", "kl3:", "kl2:", "repeated key 'kl2'"),
]


@pytest.mark.parametrize(
    ("name", "after", "old", "new", "cause"), ERRORS, ids=[f[4][:30] for f in ERRORS]
)
def test_an_error_is_located_and_nothing_is_written(project, capsys, name, after, old, new, cause):
    line = project.edit(name, old, new, after)
    assert project.generate() == 1
    errors = capsys.readouterr().err.splitlines()
    assert any(f"{name}:{line}: error: " in error and cause in error for error in errors), errors
    assert not project.out.exists()


def test_every_error_is_reported_at_once_and_old_files_stay(project, capsys):
    assert project.generate() == 0
    before = project.snapshot()
    project.edit("ops.yaml", "Tensor y", "Tensr y", WHERE)
    project.edit("ops.yaml", "dtypes : [", "dtypes : [half, ", LESS)
    project.edit("xpu_op_list.yaml", "cast:", "kast:")
    assert project.generate() == 1
    assert len(capsys.readouterr().err.splitlines()) == 3
    assert project.snapshot() == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# caf\xe9\n", "not UTF-8"),
        (b"just words", "must hold a list"),
        (b"kl1: {}\n---\nkl2: {}\n", "second YAML document"),
    ],
    ids=range(3),
)
def test_a_file_of_another_kind_is_refused(project, capsys, content, cause):
    (project.folder / "xpu_op_list.yaml").write_bytes(content)
    assert project.generate() == 1
    assert cause in capsys.readouterr().err
