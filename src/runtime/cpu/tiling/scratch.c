#include "runtime/cpu/tiling/scratch.h"

#include <string.h>

#include "runtime/base/context.h"

// A larger slab goes back to the allocator, so that one huge call does not hold memory for ever.
#define LARGEST_POOLED ((int64_t)64 << 20)

typedef struct opmint_slab {
  int64_t bytes;
  _Alignas(64) char memory[];
} opmint_slab;

void *opmint_lease_scratch(opmint_context *context, int64_t bytes) {
  opmint_slab *slab = NULL;
  for (int i = 0; !slab && i < OPMINT_POOLED_SLABS; i++) {
    if (context->slabs[i]) slab = atomic_exchange(&context->slabs[i], NULL);
  }
  if (slab && slab->bytes >= bytes) return slab->memory;
  opmint_release(context, slab);
  // With room to spare, a row that grows by one token a call seldom needs a new slab.
  if (bytes < LARGEST_POOLED / 2) bytes += bytes / 2;
  slab = opmint_allocate(context, sizeof *slab + (size_t)bytes);
  if (!slab) return NULL;
  slab->bytes = bytes;
  return memset(slab->memory, 0, (size_t)bytes);
}

void opmint_return_scratch(opmint_context *context, void *scratch) {
  opmint_slab *slab = (opmint_slab *)((char *)scratch - offsetof(opmint_slab, memory));
  for (int i = 0; slab->bytes <= LARGEST_POOLED && i < OPMINT_POOLED_SLABS; i++) {
    opmint_slab *empty = NULL;
    if (atomic_compare_exchange_strong(&context->slabs[i], &empty, slab)) return;
  }
  opmint_release(context, slab);
}
