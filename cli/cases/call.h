// A call that `opmint verify` makes up, and its line in a calls file.
#ifndef OPMINT_CLI_CASES_CALL_H
#define OPMINT_CLI_CASES_CALL_H

#include <jansson.h>

#include "cli/cases/values.h"
#include "cli/common/samples.h"

// Which cases of one kernel are wanted.
typedef struct case_request {
  const opmint_context *context;
  const opmint_op *op;
  opmint_dtype dtype;
  opmint_dtype_set listed;     // the op's dtypes on the device
  opmint_dtype_set available;  // those that the hardware has
  int64_t max_elements;        // of a large case
  bool is_representative;      // this dtype has the large cases that the op gets only once
  bool has_known_differences;  // so that each kind of special value needs a case to itself
} case_request;

// It points into itself, so it cannot be copied. Its tensors have no storage.
typedef struct generated_call {
  const opmint_op *op;
  sample_call operands;
  int64_t axes[OPMINT_MAX_RANK];  // storage for the attribute `axis`
  value_list data[OPMINT_MAX_ARGS];
  int omitted_output;  // the one that the call does not ask for, or -1
  bool expects_error;
} generated_call;

typedef enum layout {
  DENSE,
  TRANSPOSED,
  GAPPED,
  REVERSED,
  REPEATED,  // with a stride of zero, so only for inputs
  MIXED,     // each tensor has another of the first four
  SHIFTED,   // dense, but a few elements past an aligned address
} layout;

// `position` tells a call's tensors apart.
void set_layout(opmint_tensor *tensor, layout order, int position);

// Gives each input that holds the op's values some of that kind. False if its dtype has none.
bool set_values(generated_call *call, value_kind kind);

// The elements of its largest tensor.
int64_t largest_operand(const generated_call *call);

// A call with several outputs leaves out one in every fourth case.
int omitted_output(const opmint_op *op, int case_number);

void append_call(json_t *lines, const generated_call *call);

// Appends it once for each of up to `limit` ways in which its kernel can be asked to work in place.
void append_in_place_calls(json_t *lines, const generated_call *call, int limit);

// Appends it with one buffer for each of up to `limit` pairs of inputs, and then for as many inputs
// as can share one. Where the kernel allows, each is also run with an output in that buffer.
void append_shared_calls(json_t *lines, const generated_call *call, int limit);

#endif
