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

// So many units in the last place, plus `absolute`. Zeros state nothing.
typedef struct error_bound {
  double ulps, absolute;
} error_bound;

static inline bool is_stated(error_bound bound) { return bound.ulps > 0 || bound.absolute > 0; }

typedef struct reference {
  arithmetic rules;
  array outputs[OPMINT_MAX_OUTPUTS];  // each with the count and the order of the call's
} reference;

// `args` are those of a valid call, with data on the host. `outputs` is NULL for each that is not
// wanted. `each_step` adds to the usual errors. The result must be freed even if there is a gap.
reference_gap compute_reference(const parsed_call *call, const opmint_arg *args,
                                opmint_tensor *const *outputs, const opmint_device_info *device,
                                error_bound each_step, reference *computed);
void free_reference(reference *computed);

// The shape that a call's inputs broadcast to, if they do.
padded_shape broadcast_domain(const opmint_op_info *op, const opmint_arg *args);

// Whether each element of the output comes from just one element of each input. If so, the second
// function gives a view of an input in which that element has the same row-major number.
bool is_pointwise(const parsed_call *call, const opmint_tensor *output);
opmint_tensor broadcast_to_domain(const parsed_call *call, const opmint_tensor *input);

// Whether the inputs are all random, and one has a value of its own for each element of the domain.
bool has_random_terms(const parsed_call *call);

#endif
