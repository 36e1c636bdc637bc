// The generic call and shape inference: tagged arguments, completed with their defaults.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_GENERIC_H
#define OPMINT_RUNTIME_DISPATCH_CALL_GENERIC_H

#include "runtime/registry/op.h"

typedef struct opmint_completed_call {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];  // of no use for an op with lists
} opmint_completed_call;

// Checks the counts and the tags, and fills in what is left out.
opmint_status opmint_complete_call(const opmint_op *op, const opmint_arg *args, size_t arg_count,
                                   opmint_tensor *const *outputs, size_t output_count,
                                   opmint_completed_call *call);

#endif
