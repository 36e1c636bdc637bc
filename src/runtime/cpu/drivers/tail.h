// The last elements of a loop that works in whole vectors.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_TAIL_H
#define OPMINT_RUNTIME_CPU_DRIVERS_TAIL_H

#include "runtime/registry/op.h"

// A loop that works in whole vectors of `lanes` elements, each of `size` bytes unless it is a bool
// or an index, which is an int64.
typedef struct opmint_tail {
  opmint_loop loop;
  int32_t lanes;
  int32_t size;
  int32_t input_count;
  int32_t operand_count;
  uint32_t bools;  // a bit for each operand
  uint32_t indices;
} opmint_tail;

static inline int64_t opmint_tail_size(const opmint_tail *tail, int index) {
  return tail->bools >> index & 1 ? 1 : tail->indices >> index & 1 ? 8 : tail->size;
}

// Runs such a loop on elements [done, count), padded to one vector. The tail so goes through the
// same arithmetic as the body, and nothing is read past a buffer.
OPMINT_API void opmint_cpu_tail(const opmint_tail *tail, int64_t done, int64_t count,
                                void *const *data, const opmint_arg *args);

#endif
