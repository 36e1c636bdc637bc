// tile as a broadcast, for its kernels on any device. Each dimension of the large tensor is cut in
// two: the repeats, along which the small tensor is broadcast, and one copy.
#ifndef OPMINT_IMPL_SHAPES_SHAPING_REPEAT_H
#define OPMINT_IMPL_SHAPES_SHAPING_REPEAT_H

#include "runtime/base/view.h"

typedef struct opmint_repeat_views {
  opmint_tensor small;  // it broadcasts to `large`
  opmint_tensor large;
} opmint_repeat_views;

static inline void opmint_add_repeat_dimension(opmint_repeat_views *views, int64_t small_size,
                                               int64_t small_stride, int64_t large_size,
                                               int64_t large_stride) {
  const int d = views->small.rank++;
  views->large.rank++;
  views->small.shape[d] = small_size;
  views->small.strides[d] = small_stride;
  views->large.shape[d] = large_size;
  views->large.strides[d] = large_stride;
}

// Both tensors have elements. Sets the views of part number `part`, or returns false past the last.
// There is one part, unless the cut gives more dimensions than a tensor can have. Then each part
// fixes an index of the first dimensions of `small`, so no sum is ever split between parts.
static inline bool opmint_repeat_part(const opmint_tensor *small, const opmint_tensor *large,
                                      int64_t part, opmint_repeat_views *views) {
  const int added = large->rank - small->rank;
  int excess = -OPMINT_MAX_RANK;
  for (int d = 0; d < large->rank; d++) {
    const int64_t size = d < added ? 1 : small->shape[d - added];
    excess += (size > 1) + (large->shape[d] > size);
  }
  *views = (opmint_repeat_views){*small, *large};
  views->small.rank = views->large.rank = 0;
  const int64_t bytes = opmint_describe_dtype(small->dtype)->size;
  for (int d = 0; d < large->rank; d++) {
    const int64_t size = d < added ? 1 : small->shape[d - added];
    const int64_t stride = large->strides[d];
    if (large->shape[d] > size)
      opmint_add_repeat_dimension(views, 1, 0, large->shape[d] / size, stride * size);
    if (size == 1) continue;
    if (excess-- <= 0) {
      opmint_add_repeat_dimension(views, size, small->strides[d - added], size, stride);
      continue;
    }
    views->small.byte_offset += part % size * small->strides[d - added] * bytes;
    views->large.byte_offset += part % size * stride * bytes;
    part /= size;
  }
  return part == 0;
}

#endif
