// XPU_BLACK_LIST. It is kept as text, since the ops that it names may be attached later.
#ifndef OPMINT_RUNTIME_DEVICE_BLACK_LIST_H
#define OPMINT_RUNTIME_DEVICE_BLACK_LIST_H

#include "runtime/base/context.h"
#include "runtime/registry/op.h"

// `op` invokes no other. `context` may be NULL.
bool opmint_is_black_listed(const opmint_context *context, const opmint_op *op);

// Paddle reads the same variable, so a name that is no op here is logged and not refused.
void opmint_check_black_list(const opmint_context *context);

#endif
