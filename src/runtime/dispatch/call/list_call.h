// Calls of the ops that have lists of tensors.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_LIST_CALL_H
#define OPMINT_RUNTIME_DISPATCH_CALL_LIST_CALL_H

#include "runtime/registry/op.h"

// What a typed function calls. `args` and `singles` are complete, and of the right types. `list` is
// the list output, if the op has one, and must have the length that the arguments give it.
OPMINT_API opmint_status opmint_dispatch_lists(opmint_context *context, const opmint_op *op,
                                               const opmint_arg *args,
                                               opmint_tensor *const *singles,
                                               opmint_tensor *const *list, size_t length);

// The generic call and inference, with complete `args`. Trailing outputs may be left out.
opmint_status opmint_call_lists(opmint_context *context, const opmint_op *op,
                                const opmint_arg *args, opmint_tensor *const *outputs,
                                size_t output_count);
opmint_status opmint_infer_lists(const opmint_op *op, const opmint_arg *args,
                                 opmint_tensor *const *outputs, size_t output_count);

#endif
