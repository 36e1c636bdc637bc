// The host's side of nest.cl.
#ifndef OPMINT_IMPL_XPU_INDEX_NEST_H
#define OPMINT_IMPL_XPU_INDEX_NEST_H

#include "runtime/views/indexing.h"
#include "xpu/kernel.h"

extern const char opmint_xpu_index__nest_cl[], opmint_xpu_index__sums_cl[];

// A nest joins up to three layouts, each of which has a dimension even where it needs none.
enum { XPU_NEST_RANK = OPMINT_MAX_RANK + 2 };

typedef struct xpu_loop_nest {
  int64_t shape[XPU_NEST_RANK];
  int64_t strides[3][XPU_NEST_RANK];
  int64_t offsets[3];
} xpu_loop_nest;

// A nest with no dimensions yet. A tensor may be NULL.
static inline xpu_loop_nest xpu_start_nest(const opmint_tensor *const tensors[3]) {
  xpu_loop_nest nest = {0};
  for (int i = 0; i < 3; i++) {
    if (!tensors[i]) continue;
    nest.offsets[i] = tensors[i]->byte_offset / opmint_describe_dtype(tensors[i]->dtype)->size;
  }
  return nest;
}

// Adds a layout's dimensions after the first `rank`, and returns the new rank.
static inline int64_t xpu_extend_nest(xpu_loop_nest *nest, int64_t rank,
                                      const opmint_layout *layout) {
  for (int d = 0; d < layout->rank; d++, rank++) {
    nest->shape[rank] = layout->shape[d];
    for (int i = 0; i < layout->operand_count; i++) nest->strides[i][rank] = layout->strides[i][d];
  }
  return rank;
}

// The nest over the rows of tensors[0] along `axis`. Returns its rank.
static inline int64_t xpu_nest_of_rows(xpu_loop_nest *nest, const opmint_tensor *const tensors[3],
                                       int axis) {
  const opmint_tensor starts = opmint_row_starts(tensors[0], axis);
  opmint_layout layout;
  opmint_layout_init(&layout, &starts, tensors, 3, 0);
  *nest = xpu_start_nest(tensors);
  return xpu_extend_nest(nest, 0, &layout);
}

// How many work-items to give each of `rows` rows: a power of two up to `most`, and no more than
// keep the device busy.
static inline int64_t xpu_items_per_row(const xpu_job *job, int64_t rows, int64_t most) {
  const xpu_hardware hardware = job->services->hardware(job);
  const int64_t busy = (int64_t)hardware.compute_units * (hardware.is_cpu ? 4 : 1024);
  int64_t items = 1;
  while (2 * items <= most && items * rows < busy) items *= 2;
  return items;
}

// The work-items of these kernels are long and few. A processor runs a group on one core.
static inline size_t xpu_group_for_long_items(const xpu_job *job) {
  return job->services->hardware(job).is_cpu ? 1 : 0;
}

// The greatest power of two whose square is at most `count`, or 1.
static inline int64_t xpu_rough_root(int64_t count) {
  return count > 1 ? (int64_t)1 << (63 - __builtin_clzll((uint64_t)count)) / 2 : 1;
}

#endif
