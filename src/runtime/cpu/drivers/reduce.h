// The map-reduce driver. A producer fills a block, and blocks combine in a tree that the layout
// alone decides: it needs no full-size temporary, and threads do not change the bits.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_H
#define OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_H

#include "runtime/cpu/tiling/pass.h"
#include "runtime/cpu/vector/tables.h"

// Reduces the values of the pass's only output along the dimensions in which it is broadcast.
// `reducer` takes the dtype that the values have.
OPMINT_API void opmint_cpu_reduce(const opmint_pass *pass, const opmint_reducer *reducer);

// Reduces `from`, converted to `dtype`, to the shape of `to`, which broadcasts to it.
OPMINT_API void opmint_cpu_reduce_to(const opmint_context *context, const opmint_tensor *from,
                                     opmint_dtype dtype, const opmint_reducer *reducer,
                                     const opmint_tensor *to);

#endif
