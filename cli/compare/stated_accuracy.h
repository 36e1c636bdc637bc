// What a backend has stated of its accuracy, as it applies to one call.
#ifndef OPMINT_CLI_COMPARE_STATED_ACCURACY_H
#define OPMINT_CLI_COMPARE_STATED_ACCURACY_H

#include "cli/compare/tolerance.h"
#include "cli/reference/reference.h"

typedef struct stated_limits {
  int statement;  // its number among the backend's, or -1 for none and for a composite
  error_bound bound;
  uint32_t differs_at;
} stated_limits;

// Statement number `index` of the device's backend, or NULL past the last. `op` gets the op whose
// kernel it is about, or NULL if that is unknown. `applies` says whether it is for this generation.
const opmint_stated_accuracy *statement_at(const opmint_context *context, opmint_device device,
                                           int index, const opmint_op **op, bool *applies);

// False for an op that only moves or compares values, whose bits must always match.
bool may_state_error(const opmint_op *op);

// For a composite, the loosest of its steps'.
stated_limits find_stated_limits(const opmint_context *context, opmint_device device,
                                 const opmint_op *op, opmint_dtype dtype, opmint_route route);

// Lets two results lie further apart by a stated bound. `scale` is the size of what may cancel.
tolerance widen_tolerance(tolerance allowed, error_bound bound, opmint_dtype dtype, double scale);

#endif
