// Calls of an op that has samples in its YAML, or is a gradient of one that has. The tests use
// this module too.
#ifndef OPMINT_CLI_COMMON_SAMPLES_H
#define OPMINT_CLI_COMMON_SAMPLES_H

#include "cli/common/registry.h"

enum { SAMPLE_LIST_ROOM = 8 };

// It points into itself, so it cannot be copied. Its tensors are row-major, and have no storage.
typedef struct sample_call {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor inputs[OPMINT_MAX_ARGS];
  opmint_tensor lists[OPMINT_MAX_ARGS][SAMPLE_LIST_ROOM];  // the inputs that are lists
  opmint_tensor outputs[OPMINT_MAX_OUTPUTS];               // with each tensor of a list as one
  size_t output_count;
} sample_call;

// Zero for any other op.
int sample_count(const opmint_op *op);

// Sample number `index`, for the kernel of `dtype`. It fails if a shape rule refuses the sample.
opmint_status make_sample_call(const opmint_op *op, int index, opmint_dtype dtype,
                               opmint_dtype index_dtype, sample_call *call);

// Each dimension of a sample's inputs that has the size `from` gets the size `to`.
typedef struct resizing {
  int64_t from, to;
} resizing;

opmint_status make_resized_sample_call(const opmint_op *op, int index, opmint_dtype dtype,
                                       opmint_dtype index_dtype, resizing resize,
                                       sample_call *call);

// Whether the call stays valid without this input. The sample decides on the other optional ones.
static inline bool is_optional_gradient(const opmint_param *param) {
  return param->optional && param->origin == OPMINT_ORIGIN_OUTPUT_GRADIENT;
}

#endif
