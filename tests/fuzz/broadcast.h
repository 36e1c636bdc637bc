// The size of the shape that a call's inputs broadcast to, which bounds its work.
#ifndef OPMINT_TESTS_FUZZ_BROADCAST_H
#define OPMINT_TESTS_FUZZ_BROADCAST_H

#include <opmint/opmint.h>

// The largest size so far in each dimension, counted from the last; 0 where there is none.
typedef struct broadcast_shape {
  int64_t sizes[OPMINT_MAX_RANK];
} broadcast_shape;

// An input that is empty or invalid adds nothing.
static inline void broadcast_with(broadcast_shape *shape, const opmint_tensor *input) {
  if (opmint_tensor_count(input) <= 0) return;
  for (int d = 0; d < input->rank; d++) {
    int64_t *size = &shape->sizes[input->rank - 1 - d];
    if (*size < input->shape[d]) *size = input->shape[d];
  }
}

static inline double broadcast_count(const broadcast_shape *shape) {
  double count = 1;
  for (int d = 0; d < OPMINT_MAX_RANK; d++) count *= shape->sizes[d] ? (double)shape->sizes[d] : 1;
  return count;
}

#endif
