// The stretch of memory that a tensor of a calls file takes up.
#ifndef OPMINT_CLI_COMMON_EXTENT_H
#define OPMINT_CLI_COMMON_EXTENT_H

#include "cli/common/registry.h"

// In bytes from an aligned address, and in doubles, which cannot overflow. `low` is the tensor's
// byte_offset, since a line's `offset` is that of the lowest element.
typedef struct tensor_extent {
  double low, high;
  double origin;  // of the element whose indices are all zero
} tensor_extent;

static inline tensor_extent extent_of(const opmint_tensor *tensor) {
  const bool has_elements = opmint_tensor_count(tensor) > 0;
  const double size = (double)opmint_dtype_size(tensor->dtype);
  const double low = (double)tensor->byte_offset;
  tensor_extent extent = {low, has_elements ? low + size : low, low};
  for (int d = 0; has_elements && d < tensor->rank; d++) {
    const double reach = (double)(tensor->shape[d] - 1) * (double)tensor->strides[d] * size;
    extent.high += reach < 0 ? -reach : reach;
    if (reach < 0) extent.origin -= reach;
  }
  return extent;
}

static inline bool lies_within(const opmint_tensor *inner, const opmint_tensor *outer) {
  const tensor_extent part = extent_of(inner);
  const tensor_extent whole = extent_of(outer);
  return inner->dtype == outer->dtype && part.low >= whole.low && part.high <= whole.high;
}

static inline bool same_layout(const opmint_tensor *a, const opmint_tensor *b) {
  return same_dtype_and_shape(a, b) && a->byte_offset == b->byte_offset &&
         memcmp(a->strides, b->strides, sizeof a->strides) == 0;
}

#endif
