// How indices pick elements from a table. Gathers and their gradients all take this form, on any
// device. The tensors have passed their op's shape rule.
#ifndef OPMINT_RUNTIME_VIEWS_INDEXING_H
#define OPMINT_RUNTIME_VIEWS_INDEXING_H

#include "runtime/base/layout.h"
#include "runtime/base/view.h"

// The operands of an indexing's layouts, in this order.
enum { OPMINT_PICKED, OPMINT_INDICES, OPMINT_TABLE, OPMINT_INDEXING_OPERANDS };

// Each element of `picked` belongs to the element of `table` that it broadcasts from, moved on by
// `stride` times its index.
typedef struct opmint_indexing {
  const opmint_tensor *picked;
  opmint_tensor indices;  // it broadcasts to `picked` too
  opmint_tensor table;    // the entry at index 0
  int64_t size, stride;   // of the table's indexed axis
  int64_t lowest;         // the least valid index: 0, or -size if it counts from the end
  int64_t padding;        // an index that stands for zeros, or -1

  const opmint_tensor *whole_table;
  const opmint_tensor *given_indices;
} opmint_indexing;

// A valid axis, counted from the front. A 0-d tensor has the one axis 0.
static inline int opmint_front_axis(const opmint_tensor *tensor, int64_t axis) {
  return tensor->rank ? (int)(axis < 0 ? axis + tensor->rank : axis) : 0;
}

static inline int64_t opmint_axis_size(const opmint_tensor *tensor, int axis) {
  return tensor->rank ? tensor->shape[axis] : 1;
}

// An axis of one element may have any stride, which must not be scaled.
static inline int64_t opmint_axis_stride(const opmint_tensor *tensor, int axis) {
  return tensor->rank && tensor->shape[axis] > 1 ? tensor->strides[axis] : 0;
}

// The first element of each row along `axis`.
static inline opmint_tensor opmint_row_starts(const opmint_tensor *tensor, int axis) {
  opmint_tensor view = *tensor;
  view.shape[axis] = 1;
  return view;
}

// A view of `reduced`, which lacks `axis`, that has it with size 1.
static inline opmint_tensor opmint_with_axis(const opmint_tensor *reduced, int axis) {
  opmint_tensor view = *reduced;
  for (int d = view.rank++; d > axis; d--) {
    view.shape[d] = view.shape[d - 1];
    view.strides[d] = view.strides[d - 1];
  }
  view.shape[axis] = 1;
  view.strides[axis] = 0;
  return view;
}

static inline opmint_tensor opmint_reversed(const opmint_tensor *tensor, int axis) {
  opmint_tensor view = *tensor;
  view.byte_offset += (opmint_axis_size(tensor, axis) - 1) * opmint_axis_stride(tensor, axis) *
                      opmint_describe_dtype(tensor->dtype)->size;
  view.strides[axis] = -opmint_axis_stride(tensor, axis);
  return view;
}

// `indices` has the rank of the table.
static inline opmint_indexing opmint_index_along(const opmint_tensor *table,
                                                 const opmint_tensor *indices, int64_t axis,
                                                 const opmint_tensor *picked) {
  const int d = opmint_front_axis(table, axis);
  const int64_t size = opmint_axis_size(table, d);
  return (opmint_indexing){.picked = picked,
                           .indices = *indices,
                           .table = opmint_row_starts(table, d),
                           .size = size,
                           .stride = opmint_axis_stride(table, d),
                           .lowest = -size,
                           .padding = -1,
                           .whole_table = table,
                           .given_indices = indices};
}

// `indices` is 1-d, and each picks a whole slice.
static inline opmint_indexing opmint_index_slices(const opmint_tensor *table,
                                                  const opmint_tensor *indices, int64_t axis,
                                                  const opmint_tensor *picked) {
  opmint_indexing indexing = opmint_index_along(table, indices, axis, picked);
  indexing.indices.rank = table->rank - opmint_front_axis(table, axis);
  for (int d = 1; d < indexing.indices.rank; d++) indexing.indices.shape[d] = 1;
  return indexing;
}

// The table is 2-d, and `indices`, of any shape, picks its rows.
static inline opmint_indexing opmint_index_rows(const opmint_tensor *table,
                                                const opmint_tensor *indices, int64_t padding,
                                                const opmint_tensor *picked) {
  opmint_indexing indexing = opmint_index_along(table, indices, 0, picked);
  indexing.indices = opmint_with_axis(indices, indices->rank);
  indexing.lowest = 0;
  indexing.padding = padding;
  return indexing;
}

// A bit for each dimension of `picked` along which `tensor` has more than one element.
static inline uint32_t opmint_varying_dims(const opmint_indexing *indexing,
                                           const opmint_tensor *tensor) {
  uint32_t dims = 0;
  for (int own = tensor->rank - 1, d = indexing->picked->rank - 1; own >= 0 && d >= 0; own--, d--)
    dims |= (uint32_t)(tensor->shape[own] != 1) << d;
  return dims;
}

// The loop nest over some dimensions of `picked`, which has elements. Returns its count.
static inline int64_t opmint_lay_out_indexing(opmint_layout *layout,
                                              const opmint_indexing *indexing, uint32_t dims,
                                              int lead) {
  opmint_tensor domain = *indexing->picked;
  for (int d = 0; d < domain.rank; d++) {
    if (!(dims >> d & 1)) domain.shape[d] = 1;
  }
  const opmint_tensor *const tensors[] = {indexing->picked, &indexing->indices, &indexing->table};
  opmint_layout_init(layout, &domain, tensors, OPMINT_INDEXING_OPERANDS, lead);
  return opmint_count(&domain);
}

#endif
