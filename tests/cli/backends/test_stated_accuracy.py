"""A backend is held to the accuracy that it states, and is allowed just that."""

import pytest
from conftest import tensor, write_calls
from example_backend import QUICKLY, build_toy, on_toy, report_on_toy
from planted_faults import COUNT, FAULTS, SUM

# The environment sets the numbers, so that one build serves many statements.
STATEMENT = """
static opmint_stated_accuracy stated;
static opmint_backend with_statement;
static double number(const char *name) { return getenv(name) ? atof(getenv(name)) : 0; }
static const opmint_backend *state_accuracy(const opmint_backend *backend) {
  stated = (opmint_stated_accuracy){NULL, getenv("OP"), FLOAT16 | FLOAT32, number("ULPS"), 0,
                                    (uint32_t)number("DIFFERS_AT"), "as the chip's manual says"};
  with_statement = *backend;
  with_statement.accuracy = &stated;
  with_statement.accuracy_count = 1;
  return &with_statement;
}
static float off(float value) {
  for (int i = (int)number("ERROR"); i > 0 && isnormal(value); i--) value = nextafterf(value, 0);
  return value;
}
static opmint_status fail("""
STATES = [
    ("static opmint_status fail(", STATEMENT),
    ("return &backend;", "return state_accuracy(&backend);"),
]
EXP_AND_PRODUCT = """
if (strcmp(name, "exp") == 0 || strcmp(name, "multiply") == 0) {
  const opmint_tensor x = broadcast_input(call, 0), y = broadcast_input(call, name[0] == 'm');
  for (int64_t i = 0; i < count; i++) {
    store(call->outputs[0], i,
          name[0] == 'm' ? load(&x, i) * load(&y, i) : off((float)exp(load(&x, i))));
  }
}"""
NAN, INFINITY, SIGNED_ZERO, SUBNORMAL, OUT_OF_RANGE = 1, 2, 4, 8, 16


@pytest.fixture(scope="module")
def inexact(tmp_path_factory):
    listed = (
        '{"cast", ',
        '{"exp", FLOAT32}, {"multiply", FLOAT32}, {"expand", FLOAT32}, {"cast", ',
    )
    expand = """if (strcmp(name, "expand") == 0) {
      const opmint_tensor x = broadcast_input(call, 0);
      for (int64_t i = 0; i < count; i++) store(call->outputs[0], i, load(&x, i));
    }"""
    edits = [listed, (COUNT, COUNT + EXP_AND_PRODUCT + expand), *STATES]
    edits.append((SUM, SUM.replace("add_up(", "off(add_up(").replace(";", ");")))
    return build_toy(tmp_path_factory.mktemp("inexact"), *edits)


@pytest.mark.parametrize(
    ("error", "ulps", "passes"),
    [(3, 0, True), (20, 0, False), (20, 21, True), (20, 19, False), (3, 2, False), (0, 0.6, True)],
)
def test_a_stated_bound_replaces_the_usual_one(inexact, error, ulps, passes):
    report = report_on_toy(
        inexact, "verify", "exp", *QUICKLY, OP="exp", ERROR=str(error), ULPS=str(ulps)
    )
    assert (report["status"] == 0) == passes, report["stderr"]
    if ulps and passes:
        assert report["accuracy"][0]["measured_ulps"] == pytest.approx(error, abs=0.6)


def test_it_is_printed_with_what_was_measured(inexact):
    said = on_toy(inexact, "verify", "exp", *QUICKLY, OP="exp", ERROR="20", ULPS="25").stdout
    (row,) = (line.split() for line in said.splitlines() if "manual" in line)
    assert row[:5] == ["exp", "float16,", "float32", "25", "20.5"]


@pytest.mark.parametrize(
    ("op", "x", "stated_for"),
    [
        pytest.param("exp", tensor("float32", [2**18 + 1]), "exp", marks=pytest.mark.slow),
        ("sum", tensor("float32", [3], [1, 2, 4]), "sum"),
        ("exp", tensor("float32", [9]), "sum"),
    ],
    ids=["too large for the reference", "a sum", "another op"],
)
def test_it_reaches_large_calls_and_sums_but_no_other_op(inexact, op, x, stated_for):
    calls = write_calls(inexact.parent / "calls", {"op": op, "inputs": {"x": x}})

    def passes(ulps):
        result = on_toy(inexact, "replay", calls, OP=stated_for, ERROR="200", ULPS=ulps)
        return result.returncode == 0

    assert (passes("201"), passes("40")) == (stated_for == op, False)


def test_a_composite_gets_the_error_of_its_steps(inexact):
    line = {"op": "exp", "inputs": {"x": tensor("float16", [999])}}
    calls = write_calls(inexact.parent / "calls", line)
    reports = [
        report_on_toy(inexact, "replay", calls, OP="exp", ERROR="9000", ULPS=ulps)
        for ulps in ("0", "9001")
    ]
    outcomes = [(report["total"]["failed"], report["total"]["composite"]) for report in reports]
    assert outcomes == [(1, 0), (0, 1)]


def test_an_op_that_moves_data_cannot_state_an_error(tmp_path):
    plugin = build_toy(tmp_path, *STATES, ("element(picked, i), 4);", "element(picked, i), 3);"))
    report = report_on_toy(plugin, "verify", "where", *QUICKLY, OP="where", ULPS="1e30")
    assert report["status"] == 1
    assert "must be bit-exact" in report["ignored"][0]["reason"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "right"),
    [
        ("NaN compares as less", NAN),
        ("subnormal halves become zero", SUBNORMAL),
        ("overflow saturates", OUT_OF_RANGE),
        ("a tie is rounded up", None),
    ],
)
def test_a_known_difference_excuses_only_its_own_values(tmp_path, fault, right):
    op, _, edits, _ = FAULTS[fault]
    plugin = build_toy(tmp_path, *STATES, *edits)

    def verify(kinds):
        return report_on_toy(plugin, "verify", op, *QUICKLY, OP=op, DIFFERS_AT=str(kinds))

    others = NAN + SIGNED_ZERO + SUBNORMAL + (0 if right else INFINITY + OUT_OF_RANGE)
    assert verify(others & ~(right or 0))["status"] == 1
    if right:
        report = verify(right)
        assert (report["status"], report["accuracy"][0]["calls_that_differed"] > 0) == (0, True)
