// The elementwise driver: broadcasting, strides, conversions and threads around an inner loop.
#ifndef OPMINT_RUNTIME_CPU_MAP_H
#define OPMINT_RUNTIME_CPU_MAP_H

#include "runtime/cpu/pass.h"

// Outputs of at least this many bytes are written past the cache, where that pays.
#define OPMINT_STREAMING_BYTES ((int64_t)24 << 20)

// Each output has as many elements as the domain.
OPMINT_API void opmint_cpu_map(const opmint_pass *pass);

// These broadcast `from` to the shape of `to`. The first keeps every bit, in one dtype.
OPMINT_API void opmint_cpu_copy(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);
OPMINT_API void opmint_cpu_cast(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);

#endif
