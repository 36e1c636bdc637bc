// The independent reference for a call: what its outputs must be, worked out without any kernel.
#ifndef OPMINT_CLI_REFERENCE_REFERENCE_H
#define OPMINT_CLI_REFERENCE_REFERENCE_H

#include <opmint/backend.h>

#include "cli/calls/parser.h"
#include "cli/reference/array.h"

// Why a call has none.
typedef enum reference_gap {
  GAP_NONE,
  GAP_NO_FORMULA,
  GAP_DTYPE,
  GAP_TOO_LARGE,
  GAP_COUNT
} reference_gap;

typedef struct reference {
  arithmetic rules;
  array outputs[OPMINT_MAX_OUTPUTS];  // each with the count and the order of the call's
} reference;

// `args` are those of a valid call, with data on the host. `outputs` is NULL for each that is not
// wanted. The result must be freed even if there is a gap.
reference_gap compute_reference(const parsed_call *call, const opmint_arg *args,
                                opmint_tensor *const *outputs, const opmint_device_info *device,
                                reference *computed);
void free_reference(reference *computed);

// The shape that a call's inputs broadcast to, if they do.
padded_shape broadcast_domain(const opmint_op_info *op, const opmint_arg *args);

// Whether the inputs are all random, and one has a value of its own for each element of the domain.
bool has_random_terms(const parsed_call *call);

#endif
