// The `warn` of a formula op that has integer dtypes and numeric attributes.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_TRUNCATION_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_TRUNCATION_H

#include "runtime/registry/op.h"

// Tells the log, once for each op and dtype, of an attribute that an integer dtype cannot hold.
OPMINT_API void opmint_warn_of_truncation(const opmint_context *context, const opmint_op *op,
                                          opmint_dtype dtype, const opmint_arg *args);

// As `saturate` of opmint_op. `clamped` may be `args`.
OPMINT_API void opmint_saturate_bounds(const opmint_op *op, opmint_dtype dtype,
                                       const opmint_arg *args, opmint_arg *clamped);

#endif
