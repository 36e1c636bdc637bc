// The record behind a context. Its pointers to the higher layers' state are opaque here.
#ifndef OPMINT_RUNTIME_BASE_CONTEXT_H
#define OPMINT_RUNTIME_BASE_CONTEXT_H

#include <opmint/context.h>
#include <opmint/registry.h>
#include <stdatomic.h>

#include "runtime/base/isa.h"

#define OPMINT_MAX_THREADS 1024
#define OPMINT_POOLED_SLABS \
  16  // of scratch memory; more calls at once than this allocate their own

// How one op's calls have run in a context.
typedef struct opmint_op_counters {
  _Atomic uint64_t calls[OPMINT_ROUTE_NONE];  // on devices, by route
  _Atomic uint64_t fallback_bytes;
  _Atomic opmint_dtype_set truncations;  // of attributes, that the log has been told of
} opmint_op_counters;

// What prepared calls hold in place of their context, since they may outlive it. It is from
// malloc(), because the host's allocator may be gone by then too.
typedef struct opmint_context_link {
  opmint_context *context;  // NULL once that is destroyed
  _Atomic size_t references;
} opmint_context_link;

struct opmint_context {
  opmint_context_options options;  // with every default filled in; of the strings, only black_list
  opmint_isa isa;
  bool allows_fast_path;  // no option needs to see each call
  bool has_overrides;
  const struct opmint_hooks *hooks;  // NULL until something is attached
  struct opmint_attached_backend *backends;
  struct opmint_attached_ops *tables;  // of out-of-tree ops, the newest first
  struct opmint_tracer *trace;
  _Atomic(opmint_context_link *) link;  // NULL until a call is prepared
  _Atomic(struct opmint_slab *) slabs[OPMINT_POOLED_SLABS];
  opmint_op_counters ops[];  // indexed as opmint_ops
};

// Host memory from the context's allocator, aligned to a cache line. NULL, with the error message
// set, when there is none.
void *opmint_allocate_with(const opmint_context_options *options, size_t bytes);
static inline void *opmint_allocate(const opmint_context *context, size_t bytes) {
  return opmint_allocate_with(&context->options, bytes);
}

void opmint_release(const opmint_context *context, void *memory);

// Gives up one reference.
void opmint_release_link(opmint_context_link *link);

#endif
