#ifndef OPMINT_RUNTIME_CONTEXT_H
#define OPMINT_RUNTIME_CONTEXT_H

#include <opmint/context.h>
#include <stdatomic.h>

#include "runtime/op.h"

#define OPMINT_MAX_THREADS 1024

// What a context keeps about one op.
typedef struct opmint_op_state {
  _Atomic uint64_t calls[OPMINT_ROUTE_NONE];  // on devices, by route
  _Atomic uint64_t fallback_bytes;
} opmint_op_state;

struct opmint_context {
  opmint_context_options options;  // with every default filled in; of the strings, only black_list
  opmint_isa isa;
  bool takes_short_cut;  // no option needs to see each call
  bool has_overrides;
  const struct opmint_hooks *hooks;  // NULL until something is attached
  struct opmint_attachment *backends;
  struct opmint_extension *extensions;  // the newest first
  struct opmint_tracer *trace;
  opmint_op_state ops[];  // indexed as opmint_ops
};

// The op that has overridden `op` in the context, or else `op`. `context` may be NULL.
const opmint_op *opmint_find_override(const opmint_context *context, const opmint_op *op);
static inline const opmint_op *opmint_in_force(const opmint_context *context, const opmint_op *op) {
  return context && context->has_overrides ? opmint_find_override(context, op) : op;
}

extern const char *const opmint_isa_names[OPMINT_ISA_COUNT];

// Host memory from the context's allocator, aligned to a cache line. NULL, with the error message
// set, when there is none.
void *opmint_allocate(const opmint_context *context, size_t bytes);
void opmint_release(const opmint_context *context, void *memory);

#endif
