// The inside of a test case.
#ifndef OPMINT_TESTS_CASE_H
#define OPMINT_TESTS_CASE_H

#include "harness/harness.h"
#include "harness/operand.h"
#include "harness/reference_ops.h"

// One element of an output.
typedef struct expectation {
  term result;
  long double magnitude;  // the sum of its terms' magnitudes
  int64_t term_count;
} expectation;

struct test_case {
  case_request request;
  const opmint_op_info *info;
  const reference_op *reference;  // NULL for a formula
  int tensor_count;
  operand tensors[MAX_TENSORS];  // the inputs, then the outputs
  opmint_arg args[MAX_TENSORS];
  int64_t shape_attribute[OPMINT_MAX_RANK];
  int64_t axis_attribute[OPMINT_MAX_RANK];
  expectation *expected[MAX_TENSORS];
  char message[4096];
};

void compute_expected(test_case *call);

#endif
