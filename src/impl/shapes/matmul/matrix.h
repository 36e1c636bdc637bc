// The tensors of matmul and its gradients, each seen as a batch of matrices.
#ifndef OPMINT_IMPL_SHAPES_MATMUL_MATRIX_H
#define OPMINT_IMPL_SHAPES_MATMUL_MATRIX_H

#include "runtime/base/view.h"

typedef struct matmul_form {
  bool has_rows, has_columns;  // the result lacks the axis where x, or y, is a vector
  bool transpose_x, transpose_y;
} matmul_form;

typedef struct matrix_view {
  const opmint_tensor *tensor;  // NULL for an absent one
  int batch_rank;
  int64_t rows, columns;
  int64_t row_stride, column_stride;
} matrix_view;

static inline matmul_form matmul_form_of(const opmint_tensor *x, const opmint_tensor *y,
                                         bool transpose_x, bool transpose_y) {
  return (matmul_form){x->rank > 1, y->rank > 1, transpose_x && x->rank > 1,
                       transpose_y && y->rank > 1};
}

static inline matrix_view matrix_of(const opmint_tensor *tensor, bool has_rows, bool has_columns) {
  matrix_view view = {tensor, tensor ? tensor->rank : 0, 1, 1, 0, 0};
  if (tensor && has_columns) {
    view.columns = tensor->shape[--view.batch_rank];
    view.column_stride = tensor->strides[view.batch_rank];
  }
  if (tensor && has_rows) {
    view.rows = tensor->shape[--view.batch_rank];
    view.row_stride = tensor->strides[view.batch_rank];
  }
  return view;
}

static inline matrix_view matrix_transposed(matrix_view view) {
  return (matrix_view){view.tensor, view.batch_rank,    view.columns,
                       view.rows,   view.column_stride, view.row_stride};
}

// A tensor that has the shape of x, of y or of the result, as it stands in the product.
static inline matrix_view matrix_like_x(matmul_form form, const opmint_tensor *tensor) {
  const matrix_view view = matrix_of(tensor, form.has_rows, true);
  return form.transpose_x ? matrix_transposed(view) : view;
}

static inline matrix_view matrix_like_y(matmul_form form, const opmint_tensor *tensor) {
  const matrix_view view = matrix_of(tensor, true, form.has_columns);
  return form.transpose_y ? matrix_transposed(view) : view;
}

static inline matrix_view matrix_like_out(matmul_form form, const opmint_tensor *tensor) {
  return matrix_of(tensor, form.has_rows, form.has_columns);
}

// Batch axes count from the innermost, which is 0. One that a view lacks has size 1.
static inline int64_t matrix_batch_size(const matrix_view *view, int axis) {
  return axis < view->batch_rank ? view->tensor->shape[view->batch_rank - 1 - axis] : 1;
}

static inline int64_t matrix_batch_stride(const matrix_view *view, int axis) {
  return matrix_batch_size(view, axis) == 1 ? 0
                                            : view->tensor->strides[view->batch_rank - 1 - axis];
}

#endif
