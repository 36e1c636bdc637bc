// Working memory for CPU kernels. Threads share a context, so each call leases a slab of its own
// from the context's pool, before it writes any output.
#ifndef OPMINT_RUNTIME_CPU_TILING_SCRATCH_H
#define OPMINT_RUNTIME_CPU_TILING_SCRATCH_H

#include <opmint/context.h>

// At least `bytes`, aligned to a cache line, that hold zeros or what an earlier call left. It
// allocates only if the slab must grow, and gives NULL, with the error message set, if it cannot.
OPMINT_API void *opmint_lease_scratch(opmint_context *context, int64_t bytes);
OPMINT_API void opmint_return_scratch(opmint_context *context, void *scratch);

#endif
