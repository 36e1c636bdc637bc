// Finding ops by name; <opmint/registry.h> declares the queries.
#ifndef OPMINT_RUNTIME_REGISTRY_LOOKUP_H
#define OPMINT_RUNTIME_REGISTRY_LOOKUP_H

#include "runtime/base/context.h"
#include "runtime/registry/op.h"

// The op that has overridden `op` in the context, or else `op`. `context` may be NULL.
const opmint_op *opmint_find_override(const opmint_context *context, const opmint_op *op);
static inline const opmint_op *opmint_effective_op(const opmint_context *context,
                                                   const opmint_op *op) {
  return context && context->has_overrides ? opmint_find_override(context, op) : op;
}

#endif
