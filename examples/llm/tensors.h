// Tensors that live as long as the model, and the views that it takes of them.
#ifndef LLM_TENSORS_H
#define LLM_TENSORS_H

#include "fail.h"

typedef struct tensor_pool {
  opmint_context *context;
  opmint_device device;
  opmint_dtype dtype;  // of the weights and activations
  struct pool_entry *entries;
} tensor_pool;

// An uninitialised tensor on the pool's device.
opmint_tensor pool_allocate(tensor_pool *pool, opmint_dtype dtype, opmint_ints shape);

// A CPU tensor in the pool's dtype and on its device: `host` itself if it is both, or else a copy.
opmint_tensor pool_convert(tensor_pool *pool, opmint_tensor host);

void pool_free(tensor_pool *pool);

static inline opmint_tensor slice(opmint_tensor x, int64_t axis, int64_t start, int64_t count) {
  check(opmint_view_slice(&x, OPMINT_INTS(axis), OPMINT_INTS(start), OPMINT_INTS(start + count),
                          OPMINT_NO_INTS, &x));
  return x;
}

static inline opmint_tensor rows(opmint_tensor x, int64_t start, int64_t count) {
  return slice(x, 0, start, count);
}

#endif
