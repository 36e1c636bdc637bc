#include "cli/reference/array.h"

#include <stdlib.h>

#include "cli/reference/primitives.h"
#include "cli/tensors/elements.h"

padded_shape shape_of(const opmint_tensor *tensor) {
  padded_shape shape;
  const int padding = OPMINT_MAX_RANK - (tensor ? tensor->rank : 0);
  for (int d = 0; d < OPMINT_MAX_RANK; d++) {
    shape.sizes[d] = tensor && d >= padding ? tensor->shape[d - padding] : 1;
  }
  return shape;
}

padded_shape broadcast_shapes(const padded_shape *a, const padded_shape *b) {
  padded_shape shape;
  for (int d = 0; d < OPMINT_MAX_RANK; d++) {
    shape.sizes[d] = b->sizes[d] == 1 ? a->sizes[d] : b->sizes[d];
  }
  return shape;
}

double element_count(const padded_shape *shape) {
  double count = 1;
  for (int d = 0; d < OPMINT_MAX_RANK; d++) count *= (double)shape->sizes[d];
  return count;
}

bool array_create(const padded_shape *shape, array *created) {
  const int64_t count = (int64_t)element_count(shape);
  *created = (array){*shape, count, calloc((size_t)count + 1, sizeof(estimate))};
  return created->elements;
}

estimate read_estimate(const arithmetic *rules, const void *element, opmint_dtype dtype) {
  opmint_scalar read;
  (void)opmint_scalar_read(element, dtype, &read);
  if (computes_integers(rules)) return (estimate){.integer = wrap_to(rules->dtype, read.as.uint64)};
  if (dtype != OPMINT_BOOL && read.dtype == OPMINT_INT64) return exact_index(read.as.int64);
  estimate result = exactly(dtype == OPMINT_BOOL ? (double)read.as.int64 : read.as.float64);
  if (rules->flushed >> dtype & 1) admit_flushing(&result, dtype);
  if (rules->flushed >> rules->dtype & 1) admit_flushing(&result, rules->dtype);
  return result;
}

bool array_from_tensor(const arithmetic *rules, const opmint_tensor *host, array *created) {
  const padded_shape shape = shape_of(host);
  if (!array_create(&shape, created)) return false;
  for (int64_t i = 0; i < created->count; i++) {
    created->elements[i] = read_estimate(rules, element_at(host, i), host->dtype);
  }
  return true;
}

void array_free(array *freed) {
  free(freed->elements);
  freed->elements = NULL;
}

int64_t source_index(const array *source, const array *broadcast, int64_t index) {
  if (source->count == broadcast->count) return index;
  if (source->count == 1) return 0;
  int64_t offset = 0;
  int64_t stride = 1;
  for (int d = OPMINT_MAX_RANK - 1; index > 0; index /= broadcast->shape.sizes[d--]) {
    if (source->shape.sizes[d] > 1) offset += index % broadcast->shape.sizes[d] * stride;
    stride *= source->shape.sizes[d];
  }
  return offset;
}
