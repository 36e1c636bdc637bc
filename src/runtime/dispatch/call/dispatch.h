// The entry of every call: the fast path if it applies, or else a plan and its execution.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_DISPATCH_H
#define OPMINT_RUNTIME_DISPATCH_CALL_DISPATCH_H

#include "runtime/registry/op.h"

// What each typed function calls. `args` and `outputs` are complete, and of the right types.
opmint_status opmint_dispatch(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                              opmint_tensor *const *outputs);

// The same, for an op whose table must have been attached to the context.
OPMINT_API opmint_status opmint_dispatch_attached(opmint_context *context,
                                                  const opmint_op_table *table, const opmint_op *op,
                                                  const opmint_arg *args,
                                                  opmint_tensor *const *outputs);

// The same, for a step of a composite.
opmint_status opmint_dispatch_step(opmint_context *context, const opmint_op *op,
                                   const opmint_arg *args, opmint_tensor *output);

#endif
