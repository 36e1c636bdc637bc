#include "tensors.h"

struct pool_entry {
  opmint_tensor tensor;
  struct pool_entry *next;
};

static opmint_tensor keep(tensor_pool *pool, opmint_tensor tensor) {
  struct pool_entry *entry = allocate(1, sizeof *entry);
  *entry = (struct pool_entry){tensor, pool->entries};
  pool->entries = entry;
  return tensor;
}

opmint_tensor pool_allocate(tensor_pool *pool, opmint_dtype dtype, opmint_ints shape) {
  opmint_tensor tensor = opmint_tensor_view(NULL, dtype, (int32_t)shape.size, shape.data);
  tensor.device = pool->device;
  check(opmint_tensor_allocate(pool->context, &tensor));
  return keep(pool, tensor);
}

opmint_tensor pool_convert(tensor_pool *pool, opmint_tensor host) {
  opmint_tensor cast = {0};
  if (host.dtype != pool->dtype) check(opmint_cast(pool->context, &host, pool->dtype, &cast));
  if (!pool->device.generation) return cast.dtype ? keep(pool, cast) : host;
  const opmint_tensor placed =
      pool_allocate(pool, pool->dtype, (opmint_ints){host.shape, (size_t)host.rank});
  check(opmint_tensor_copy(pool->context, cast.dtype ? &cast : &host, &placed));
  opmint_tensor_free(pool->context, &cast);
  return placed;
}

void pool_free(tensor_pool *pool) {
  while (pool->entries) {
    struct pool_entry *entry = pool->entries;
    pool->entries = entry->next;
    opmint_tensor_free(pool->context, &entry->tensor);
    free(entry);
  }
}
