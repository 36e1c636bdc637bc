// The parts of a tensor that concat, stack and split copy, for their kernels on any device. A piece
// that has one dimension fewer than the whole stands for one that has size 1 on the axis.
#ifndef OPMINT_RUNTIME_VIEWS_PIECES_H
#define OPMINT_RUNTIME_VIEWS_PIECES_H

#include <opmint/call.h>

#include "runtime/base/view.h"

// The shape rule has checked `axis`.
static inline int opmint_axis_of(const opmint_tensor *whole, int64_t axis) {
  return (int)(axis < 0 ? axis + whole->rank : axis);
}

static inline int64_t opmint_piece_size(const opmint_tensor *whole, const opmint_tensor *piece,
                                        int axis) {
  return piece->rank < whole->rank ? 1 : piece->shape[axis];
}

// The view of `whole` that has the shape of `piece` and begins at `start`, which it moves past it.
// `whole` has elements.
static inline opmint_tensor opmint_next_piece(const opmint_tensor *whole,
                                              const opmint_tensor *piece, int axis,
                                              int64_t *start) {
  opmint_tensor view = *whole;
  opmint_copy_shape(&view, piece);
  for (int d = axis; piece->rank < whole->rank && d < piece->rank; d++)
    view.strides[d] = whole->strides[d + 1];
  if (*start < whole->shape[axis])
    view.byte_offset += *start * whole->strides[axis] * opmint_describe_dtype(whole->dtype)->size;
  *start += opmint_piece_size(whole, piece, axis);
  return view;
}

// What the section of -1 comes to, in valid `sections` of `size`.
static inline int64_t opmint_remaining_section(opmint_ints sections, int64_t size) {
  for (size_t i = 0; i < sections.size; i++) size -= opmint_max64(sections.data[i], 0);
  return size;
}

#endif
