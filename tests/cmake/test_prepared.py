"""What prepared calls cost a program outside the project."""

import re

import pytest
from conftest import run
from test_linking import link

PROGRAM = """
#include <opmint/opmint.h>
int main(int argc, char **argv) {
  (void)argv;
  opmint_context *context;
  opmint_prepared_call *where;
  bool yes = true;
  float values[3] = {1, 2, 0};
  int64_t one = 1;
  opmint_tensor mask = opmint_tensor_view(NULL, OPMINT_BOOL, argc, &one);
  opmint_tensor value = opmint_tensor_view(NULL, OPMINT_FLOAT32, argc, &one), *out = &value;
  const opmint_arg picks = {OPMINT_ARG_TENSOR, {&mask}}, x = {OPMINT_ARG_TENSOR, {&value}};
  const opmint_arg args[] = {picks, x, x};
  void *data[] = {&yes, &values[0], &values[1], &values[2]};
  if (opmint_context_create(NULL, &context)) return 2;
  if (opmint_prepare(context, opmint_find_op(context, "where"), args, 3, &out, 1, &where)) return 3;
  return opmint_prepared_run_pointers(where, data, 4) || values[2] != 1;
}
"""


def test_only_a_program_that_prepares_a_call_links_that_code(tmp_path):
    assert "opmint_prepare" in run("nm", link(tmp_path, source=PROGRAM)).stdout.split()
    assert not re.search(r"opmint_prepare\b|prepared|dense_loop", run("nm", link(tmp_path)).stdout)


@pytest.mark.slow
def test_a_prepared_one_element_where_takes_under_100_instructions(tmp_path):
    options = (
        "--tool=callgrind",
        "--callgrind-out-file=/dev/null",
        "--toggle-collect=opmint_prepared_run_pointers",
    )
    result = run("valgrind", *options, link(tmp_path, source=PROGRAM))
    assert result.returncode == 0
    assert 0 < int(re.search(r"Collected : (\d+)", result.stderr)[1]) < 100
