// The inside of a test case.
#ifndef OPMINT_TESTS_CASE_H
#define OPMINT_TESTS_CASE_H

#include <stdlib.h>

#include "harness/harness.h"
#include "harness/operand.h"
#include "harness/reference_ops.h"

// One element of an output.
typedef struct expectation {
  term result;
  long double magnitude;      // the sum of its terms' magnitudes
  long double inner_squares;  // row ops: of the size of the values inside each term's formula
  int64_t term_count;
  long double tolerance;  // an op with samples has this in place of the three before
} expectation;

struct test_case {
  case_request request;
  const opmint_op_info *info;
  const reference_op *reference;  // NULL for a formula
  uint32_t row_axes;              // of a row op
  int input_count, tensor_count;  // each tensor of a list is one
  operand tensors[MAX_TENSORS];   // the inputs, then the outputs
  int arg_of[MAX_TENSORS];        // the argument that each input is, or is in
  opmint_arg args[MAX_TENSORS];
  int64_t shape_attribute[OPMINT_MAX_RANK];
  int64_t axis_attribute[OPMINT_MAX_RANK];
  expectation *expected[MAX_TENSORS];
  uint64_t passed_digest;  // the same bits need no second check, which takes most of the time
  char message[4096];
};

static inline const opmint_param *tensor_param(const test_case *call, int index) {
  if (index < call->input_count) return opmint_op_arg(call->request.op, call->arg_of[index]);
  const int output = index - call->input_count;
  const int last = call->info->output_count - 1;
  return opmint_op_output(call->request.op, output < last ? output : last);
}

// Makes the case's call read and write `views`, which stand for its tensors. Returns how many
// outputs it has.
static inline size_t bind_tensors(const test_case *call, opmint_tensor *views, opmint_arg *args,
                                  opmint_tensor **outputs) {
  for (int i = 0; i < call->info->arg_count; i++) args[i] = call->args[i];
  for (int i = call->tensor_count; i--;) {  // so that a list ends up at its first tensor
    opmint_tensor *view = call->tensors[i].present ? &views[i] : NULL;
    if (i >= call->input_count) outputs[i - call->input_count] = view;
    if (i < call->input_count && view) args[call->arg_of[i]].as.tensor = view;
  }
  return (size_t)(call->tensor_count - call->input_count);
}

// The row-major index, in a tensor, of the element that element `index` of the domain falls on.
static inline int64_t index_in(const test_case *call, const operand *tensor, int64_t index) {
  int64_t flat_index = 0;
  int64_t step = 1;
  for (int d = call->request.rank - 1; d >= 0; d--) {
    if (tensor->extents[d] > 1) flat_index += index % call->request.shape[d] * step;
    step *= tensor->extents[d];
    index /= call->request.shape[d];
  }
  return flat_index;
}

static inline opmint_context *create_baseline_context(void) {
  opmint_context *baseline = NULL;
  opmint_context_options options = {.struct_size = sizeof options, .isa = "baseline", .threads = 1};
  if (opmint_context_create(&options, &baseline) != OPMINT_OK) abort();
  return baseline;
}

layout random_layout(const case_request *request, uint64_t *seed);
test_case *create_sampled_case(const case_request *request);

void compute_expected(test_case *call);
void evaluate_rows(test_case *call);  // its part for a row op

#endif
