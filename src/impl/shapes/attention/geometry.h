// The sizes of a call of attention, as its CPU and device kernels see them.
#ifndef OPMINT_IMPL_SHAPES_ATTENTION_GEOMETRY_H
#define OPMINT_IMPL_SHAPES_ATTENTION_GEOMETRY_H

#include <math.h>

#include "runtime/base/dtype.h"
#include "runtime/base/view.h"

// The query heads that share a key head are computed as one stack, so that they share its reads.
// Row r of a stack is query r / stacked of its head r % stacked. xpu/attention/tiles.cl has the
// same fields.
typedef struct attention_sizes {
  int64_t batch, heads, key_heads, queries, keys, size, value_size;
  int64_t sharing;  // query heads for each key head
  int64_t stacked;  // heads in a stack: `sharing`, or 1 where the heads must stay apart
  int64_t lead;     // query i sees the keys up to i + lead
} attention_sizes;

static inline attention_sizes attention_sizes_of(const opmint_tensor *q, const opmint_tensor *v,
                                                 bool causal) {
  const int64_t sharing = v->shape[1] ? q->shape[1] / v->shape[1] : 0;
  return (attention_sizes){
      .batch = q->shape[0],
      .heads = q->shape[1],
      .key_heads = v->shape[1],
      .queries = q->shape[2],
      .keys = v->shape[2],
      .size = q->shape[3],
      .value_size = v->shape[3],
      .sharing = sharing,
      .stacked = sharing,
      .lead = v->shape[2] - (causal ? q->shape[2] : 0),
  };
}

static inline double attention_scale(const opmint_tensor *q, double scale) {
  return scale != 0 ? scale : 1 / sqrt((double)opmint_max64(q->shape[3], 1));
}

// The size and the stride of one of the four axes, for a tensor that may broadcast to them.
static inline int64_t attention_extent(const opmint_tensor *tensor, int axis) {
  const int own = axis - (4 - tensor->rank);
  return own < 0 ? 1 : tensor->shape[own];
}

static inline int64_t attention_stride(const opmint_tensor *tensor, int axis) {
  return attention_extent(tensor, axis) > 1 ? tensor->strides[axis - (4 - tensor->rank)] : 0;
}

#endif
