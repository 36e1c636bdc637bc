// The elementwise driver: broadcasting, strides, conversions and threads around an inner loop.
#ifndef OPMINT_RUNTIME_CPU_MAP_H
#define OPMINT_RUNTIME_CPU_MAP_H

#include "runtime/cpu/pass.h"

// A pass over this many bytes, inputs included, writes its outputs past the cache.
#define OPMINT_STREAMING_BYTES ((int64_t)24 << 20)

// Each output has as many elements as the domain.
OPMINT_API void opmint_cpu_map(const opmint_pass *pass);

// A loop that works in whole vectors of `lanes` elements, each of `size` bytes unless it is a bool.
typedef struct opmint_tail {
  opmint_loop loop;
  int32_t lanes;
  int32_t size;
  int32_t input_count;
  int32_t operand_count;
  uint32_t bools;  // a bit for each operand
} opmint_tail;

// Runs such a loop on elements [done, count), padded to one vector. The tail so goes through the
// same arithmetic as the body, and nothing is read past a buffer.
OPMINT_API void opmint_cpu_tail(const opmint_tail *tail, int64_t done, int64_t count,
                                void *const *data, const opmint_arg *args);

// These broadcast `from` to the shape of `to`. The first keeps every bit, in one dtype.
OPMINT_API void opmint_cpu_copy(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);
OPMINT_API void opmint_cpu_cast(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);

#endif
