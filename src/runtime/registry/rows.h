// The geometry of a row op's call, on any device.
#ifndef OPMINT_RUNTIME_REGISTRY_ROWS_H
#define OPMINT_RUNTIME_REGISTRY_ROWS_H

#include "runtime/base/layout.h"
#include "runtime/registry/job.h"

// A view of a tensor of the reduced shape that has a dimension of size 1 for each axis of the row,
// so that it broadcasts to the domain.
static inline opmint_tensor opmint_per_row_view(const opmint_tensor *reduced,
                                                const opmint_tensor *domain, uint32_t row_axes) {
  opmint_tensor view = *reduced;
  if (reduced->rank == domain->rank) return view;
  view.rank = domain->rank;
  for (int d = 0, kept = 0; d < domain->rank; d++) {
    const bool is_in_row = row_axes >> d & 1;
    view.shape[d] = is_in_row ? 1 : reduced->shape[kept];
    view.strides[d] = is_in_row ? 0 : reduced->strides[kept++];
  }
  return view;
}

// The domain with a size of 1 on all but these axes.
static inline void opmint_keep_axes(const opmint_tensor *domain, uint32_t axes,
                                    opmint_tensor *shape) {
  shape->rank = domain->rank;
  for (int d = 0; d < domain->rank; d++) shape->shape[d] = axes >> d & 1 ? domain->shape[d] : 1;
}

static inline int64_t opmint_count_along(const opmint_tensor *domain, uint32_t axes) {
  int64_t count = 1;
  for (int d = 0; d < domain->rank; d++) count *= axes >> d & 1 ? domain->shape[d] : 1;
  return count;
}

// The loop nests of a call that has rows. Empty rows are laid out as one element.
typedef struct opmint_row_layouts {
  opmint_layout along;   // one row
  opmint_layout across;  // the rows
  bool interleaved;      // neighbours in the memory of the largest tensor belong to different rows
} opmint_row_layouts;

// Each of `count` tensors is NULL or broadcasts to the domain. A row is walked as it lies in memory
// or, if the formula `uses_index`, in the order of that, for which `tensors` needs room for one
// more.
OPMINT_API void opmint_lay_out_rows(opmint_row_layouts *layouts, const opmint_tensor *domain,
                                    uint32_t row_axes, const opmint_tensor **tensors, int count,
                                    bool uses_index);

// One nest from two, without the dimensions of size 1. Returns how many are from `inner`.
OPMINT_API int opmint_join_layouts(opmint_layout *joined, const opmint_layout *inner,
                                   const opmint_layout *outer);

#endif
