// The axes of a reduction, for its shape rule and for its kernels on any device.
#ifndef OPMINT_IMPL_SHAPES_AXES_H
#define OPMINT_IMPL_SHAPES_AXES_H

#include <opmint/call.h>

// A bit for each reduced dimension. The shape rule has checked `axis`.
static inline uint32_t opmint_axis_mask(int rank, opmint_ints axis, bool reduce_all) {
  if (reduce_all || axis.size == 0 || rank == 0) return (1U << rank) - 1;
  uint32_t mask = 0;
  for (size_t i = 0; i < axis.size; i++) {
    mask |= 1U << (axis.data[i] < 0 ? axis.data[i] + rank : axis.data[i]);
  }
  return mask;
}

// A view of a reduction's result that has a dimension of size 1 for each reduced one, so that it
// broadcasts to the tensor of `rank` dimensions that it came from.
static inline opmint_tensor opmint_restore_axes(const opmint_tensor *reduced, int rank,
                                                opmint_ints axis, bool keepdim, bool reduce_all) {
  opmint_tensor view = *reduced;
  if (keepdim) return view;
  uint32_t mask = opmint_axis_mask(rank, axis, reduce_all);
  view.rank = rank;
  for (int d = 0, kept = 0; d < rank; d++) {
    bool is_reduced = mask >> d & 1;
    view.shape[d] = is_reduced ? 1 : reduced->shape[kept];
    view.strides[d] = is_reduced ? 0 : reduced->strides[kept++];
  }
  return view;
}

#endif
