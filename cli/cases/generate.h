// The test cases of `opmint verify`, generated from an op's samples, or else its signature.
#ifndef OPMINT_CLI_CASES_GENERATE_H
#define OPMINT_CLI_CASES_GENERATE_H

#include "cli/common/samples.h"

// Seven special values, and up to two more that vary the length.
typedef struct value_list {
  int count;
  opmint_scalar values[9];
} value_list;

// It points into itself, so it cannot be copied. Its tensors have no storage.
typedef struct generated_call {
  const opmint_op *op;
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor inputs[OPMINT_MAX_ARGS];
  value_list data[OPMINT_MAX_ARGS];  // what each input repeats; empty for random values
  opmint_tensor lists[OPMINT_MAX_ARGS][SAMPLE_LIST_ROOM];  // the inputs that are lists
  opmint_tensor outputs[OPMINT_MAX_OUTPUTS];
  int list_outputs;                      // how many tensors the last output has, if it is a list
  bool strided_inputs, strided_outputs;  // if not, they are row-major
  int omitted_output;                    // the one that the call does not ask for, or -1
  int64_t axes[OPMINT_MAX_RANK];         // storage for the attribute `axis`
  bool refused;  // there is no case, since the op refuses its own sample; the last error says why
} generated_call;

int case_count(const opmint_op *op);

// Case number `index`, or false where the op cannot take that case. A DataType that names the
// result is chosen from `result_dtypes`.
bool generate_case(const opmint_op *op, opmint_dtype dtype, opmint_dtype_set result_dtypes,
                   int index, generated_call *call);

#endif
