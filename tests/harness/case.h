// The inside of a test case.
#ifndef OPMINT_TESTS_CASE_H
#define OPMINT_TESTS_CASE_H

#include "harness.h"
#include "meaning.h"
#include "operand.h"

// One element of an output.
typedef struct expectation {
  term result;
  long double magnitude;  // the sum of its terms' magnitudes
  int64_t term_count;
} expectation;

struct test_case {
  case_request request;
  const opmint_op_info *info;
  const meaning *meaning;  // NULL for a formula
  int tensor_count;
  operand tensors[MAX_TENSORS];  // the inputs, then the outputs
  opmint_arg args[MAX_TENSORS];
  int64_t shape_attribute[OPMINT_MAX_RANK];
  int64_t axis_attribute[OPMINT_MAX_RANK];
  expectation *expected[MAX_TENSORS];
  char verdict[4096];
};

void work_out_results(test_case *call);

#endif
