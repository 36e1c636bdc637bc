// The one computation behind each output of matmul and its gradients, on any device:
//
//   out[batch, i, j] = the sum of left[i, k] * right[k, j] over terms, segments and k
//
// A gradient has several *segments* where its operand was broadcast over batches, and a second
// gradient has two *terms*, each with a left and a right of its own.
#ifndef OPMINT_IMPL_SHAPES_MATMUL_PRODUCT_H
#define OPMINT_IMPL_SHAPES_MATMUL_PRODUCT_H

#include "impl/shapes/matmul/matrix.h"
#include "runtime/base/error.h"

// Term t has the operands PRODUCT_LEFT + 2 t and PRODUCT_RIGHT + 2 t.
enum { PRODUCT_OUT, PRODUCT_LEFT, PRODUCT_RIGHT, PRODUCT_OPERANDS = 5 };

typedef struct product_axis {
  int64_t size;
  int64_t strides[PRODUCT_OPERANDS];  // in elements; 0 for an operand that lacks the axis
} product_axis;

typedef struct matrix_product {
  const opmint_tensor *tensors[PRODUCT_OPERANDS];  // a lone term stands in both places
  int terms;                                       // 0 if nothing is summed, and out is zeros
  int64_t batches, segments;
  product_axis rows, columns, depth;
  int batch_rank, rank;  // of `outer`, which has the batches' axes, and then the segments'
  product_axis outer[OPMINT_MAX_RANK - 2];
} matrix_product;

// Makes `outer` part of `inner`, if every operand's elements then stay evenly spaced.
static inline bool product_merge(product_axis *inner, const product_axis *outer) {
  for (int i = 0; inner->size != 1 && i < PRODUCT_OPERANDS; i++) {
    if (outer->strides[i] != inner->strides[i] * inner->size) return false;
  }
  const int64_t size = inner->size * outer->size;
  if (inner->size == 1) *inner = *outer;
  inner->size = size;
  return true;
}

static inline bool product_lacks(const product_axis *axis, int side) {
  return !axis->strides[side] && !axis->strides[side + 2];
}

// Adds the batch axes that are summed, or else the others. One large product is faster than many
// small ones, so an axis joins the rows, the columns or the depth where it can.
static inline int64_t product_add_axes(matrix_product *product, const matrix_view *views,
                                       bool summed) {
  const int first = product->rank;
  const int rank =
      (int)opmint_max64(views[PRODUCT_LEFT].batch_rank, views[PRODUCT_RIGHT].batch_rank);
  int64_t count = 1;
  for (int d = 0; d < rank; d++) {
    product_axis axis = {.size = 1};
    for (int i = 0; i < PRODUCT_OPERANDS; i++) {
      if (axis.size == 1) axis.size = matrix_batch_size(&views[i], d);
      axis.strides[i] = matrix_batch_stride(&views[i], d);
    }
    if (axis.size == 1 || summed != (matrix_batch_size(&views[PRODUCT_OUT], d) == 1)) continue;
    if (summed
            ? product_merge(&product->depth, &axis)
            : (product_lacks(&axis, PRODUCT_RIGHT) && product_merge(&product->rows, &axis)) ||
                  (product_lacks(&axis, PRODUCT_LEFT) && product_merge(&product->columns, &axis)))
      continue;
    count *= axis.size;
    if (product->rank == first || !product_merge(&product->outer[product->rank - 1], &axis))
      product->outer[product->rank++] = axis;
  }
  return count;
}

// Turns out = left * right into out' = right' * left', which has the same elements.
static inline void product_transpose(matrix_product *product) {
  const matrix_product old = *product;
  for (int i = 0; i < PRODUCT_OPERANDS; i++) {
    const int other = i == PRODUCT_OUT ? i : i % 2 ? i + 1 : i - 1;
    product->tensors[i] = old.tensors[other];
    product->rows.strides[i] = old.columns.strides[other];
    product->columns.strides[i] = old.rows.strides[other];
    product->depth.strides[i] = old.depth.strides[other];
    for (int d = 0; d < old.rank; d++) product->outer[d].strides[i] = old.outer[d].strides[other];
  }
  product->rows.size = old.columns.size;
  product->columns.size = old.rows.size;
}

// Whether each term's right operand has its elements side by side along `axis`.
static inline bool product_right_is_dense(const product_axis *axis) {
  return axis->strides[PRODUCT_RIGHT] == 1 && axis->strides[PRODUCT_RIGHT + 2] == 1;
}

// What computes products: the CPU's kernels for a dtype, or a device.
typedef struct product_runner {
  opmint_status (*run)(const void *state, matrix_product *product);
  const void *state;
} product_runner;

// `views` has out, and then each term's left and right. A term with an absent factor is left out.
static inline opmint_status product_run(product_runner runner,
                                        matrix_view views[PRODUCT_OPERANDS]) {
  if (!views[PRODUCT_OUT].tensor || !opmint_count(views[PRODUCT_OUT].tensor)) return OPMINT_OK;
  bool present[2];
  for (int i = PRODUCT_LEFT; i < PRODUCT_OPERANDS; i += 2) {
    present[i / 2] = views[i].tensor && views[i + 1].tensor && opmint_count(views[i].tensor) &&
                     opmint_count(views[i + 1].tensor);
  }
  matrix_product product;
  product.terms = present[0] + present[1];
  product.tensors[PRODUCT_OUT] = views[PRODUCT_OUT].tensor;
  if (!product.terms) return runner.run(runner.state, &product);
  for (int i = PRODUCT_LEFT; product.terms == 1 && i <= PRODUCT_RIGHT; i++)
    views[present[0] ? i + 2 : i] = views[present[0] ? i : i + 2];

  const matrix_view *out = &views[PRODUCT_OUT];
  product.rows = (product_axis){out->rows, {out->row_stride}};
  product.columns = (product_axis){out->columns, {out->column_stride}};
  product.depth = (product_axis){.size = views[PRODUCT_LEFT].columns};
  for (int i = PRODUCT_LEFT; i < PRODUCT_OPERANDS; i++) {
    product.tensors[i] = views[i].tensor;
    if (views[i].rows > 1)
      (i % 2 ? &product.rows : &product.depth)->strides[i] = views[i].row_stride;
    if (views[i].columns > 1)
      (i % 2 ? &product.depth : &product.columns)->strides[i] = views[i].column_stride;
  }
  // The stride of a lone element means nothing, and may be any number.
  if (out->rows == 1) product.rows.strides[PRODUCT_OUT] = 0;
  if (out->columns == 1) product.columns.strides[PRODUCT_OUT] = 0;
  product.rank = 0;
  product.batches = product_add_axes(&product, views, false);
  product.batch_rank = product.rank;
  product.segments = product_add_axes(&product, views, true);
  return runner.run(runner.state, &product);
}

// out = x * y + other_x * other_y
static inline opmint_status product_forward(product_runner runner, matmul_form form,
                                            const opmint_tensor *x, const opmint_tensor *y,
                                            const opmint_tensor *other_x,
                                            const opmint_tensor *other_y,
                                            const opmint_tensor *out) {
  matrix_view views[] = {matrix_like_out(form, out), matrix_like_x(form, x), matrix_like_y(form, y),
                         matrix_like_x(form, other_x), matrix_like_y(form, other_y)};
  return product_run(runner, views);
}

// x_grad = out_grad * y', and y_grad = x' * out_grad
static inline opmint_status product_backward(product_runner runner, matmul_form form,
                                             const opmint_tensor *x, const opmint_tensor *y,
                                             const opmint_tensor *out_grad,
                                             const opmint_tensor *x_grad,
                                             const opmint_tensor *y_grad) {
  const matrix_view incoming = matrix_like_out(form, out_grad);
  matrix_view of_x[PRODUCT_OPERANDS] = {matrix_like_x(form, x_grad), incoming,
                                        matrix_transposed(matrix_like_y(form, y))};
  matrix_view of_y[PRODUCT_OPERANDS] = {matrix_like_y(form, y_grad),
                                        matrix_transposed(matrix_like_x(form, x)), incoming};
  OPMINT_TRY(product_run(runner, of_x));
  return product_run(runner, of_y);
}

#endif
