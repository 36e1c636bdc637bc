// The elementwise driver: broadcasting, strides, conversions and threads around an inner loop.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_MAP_H
#define OPMINT_RUNTIME_CPU_DRIVERS_MAP_H

#include "runtime/cpu/tiling/pass.h"

// A pass over this many bytes, inputs included, writes its outputs past the cache.
#define OPMINT_STREAMING_BYTES ((int64_t)24 << 20)

// Each output has as many elements as the domain.
OPMINT_API void opmint_cpu_map(const opmint_pass *pass);

#endif
