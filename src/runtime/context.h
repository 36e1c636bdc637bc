#ifndef OPMINT_RUNTIME_CONTEXT_H
#define OPMINT_RUNTIME_CONTEXT_H

#include <opmint/context.h>
#include <stdatomic.h>

#include "runtime/op.h"

#define OPMINT_MAX_THREADS 1024

// What a context keeps about one op.
typedef struct opmint_op_state {
  bool black_listed;
  _Atomic uint64_t calls[OPMINT_ROUTE_NONE];  // on devices, by route
  _Atomic uint64_t fallback_bytes;
} opmint_op_state;

struct opmint_context {
  opmint_context_options options;  // with every default filled in, and without the strings
  opmint_isa isa;
  bool takes_short_cut;  // no option needs to see each call
  struct opmint_attachment *backends;
  struct opmint_trace *trace;
  opmint_op_state ops[];  // indexed as opmint_ops
};

extern const char *const opmint_isa_names[OPMINT_ISA_COUNT];

// Host memory from the context's allocator, aligned to a cache line. NULL, with the error message
// set, when there is none.
void *opmint_allocate(const opmint_context *context, size_t bytes);
void opmint_release(const opmint_context *context, void *memory);

#endif
