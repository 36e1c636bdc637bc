// matmul and its gradients on a device. Each output is one product, and one launch.
#ifndef OPMINT_IMPL_XPU_MATMUL_LAUNCHERS_H
#define OPMINT_IMPL_XPU_MATMUL_LAUNCHERS_H

#include <string.h>

#include "impl/shapes/matmul/product.h"
#include "xpu/kernel.h"

enum {
  PRODUCT_FEW_ROWS = 4,  // each of which reads the right factor for itself
  PRODUCT_TILE = 64,     // these two as in tiles.cl
  PRODUCT_ITEM_ROWS = 8,
};

// As `product` in product.cl.
typedef struct xpu_product {
  int64_t offsets[PRODUCT_OPERANDS];
  int64_t terms, batches, segments;
  int64_t batch_rank, rank;
  int64_t across;
  product_axis rows, columns, depth;
  product_axis outer[OPMINT_MAX_RANK - 2];
} xpu_product;

// Chooses the kernel and the shape of its groups. A GPU wants many narrow work-items, and a CPU a
// few that fill its vectors.
static inline opmint_status product_choose_task(const xpu_job *job, const matrix_product *product,
                                                xpu_task *task, int64_t *across) {
  const bool is_cpu = job->services->hardware(job).is_cpu;
  const bool tiles = product->rows.size > PRODUCT_FEW_ROWS;
  const bool dots = !tiles && product_right_is_dense(&product->depth);
  task->width = is_cpu ? 16 : 4;
  task->entry = tiles ? "tiles" : dots ? "dots" : "streams";
  task->source[0] = opmint_xpu_matmul__product_cl;
  task->source[1] = tiles  ? opmint_xpu_matmul__tiles_cl
                    : dots ? opmint_xpu_matmul__dots_cl
                           : opmint_xpu_matmul__streams_cl;
  size_t largest = 0;
  OPMINT_TRY(job->services->largest_group(job, task, &largest));
  const int64_t wanted = tiles    ? PRODUCT_TILE / task->width * (PRODUCT_TILE / PRODUCT_ITEM_ROWS)
                         : is_cpu ? 16
                                  : 256;
  const int64_t group = opmint_min64(wanted, (int64_t)largest);
  *across = opmint_min64(group, tiles ? PRODUCT_TILE / task->width : is_cpu ? 16 : 8);
  const int64_t height = tiles ? group / *across * PRODUCT_ITEM_ROWS : 1;
  const int64_t width = dots ? *across : *across * task->width;
  task->local_size = (size_t)group;
  task->global_size = product->batches * opmint_divide_up(product->rows.size, height) *
                      opmint_divide_up(product->columns.size, width) * group;
  return OPMINT_OK;
}

static inline opmint_status product_run_on_device(const void *state, matrix_product *product) {
  const xpu_job *job = state;
  if (!product->terms) {
    const opmint_scalar zero = {.dtype = OPMINT_INT64};
    return job->services->fill(job, zero, product->tensors[PRODUCT_OUT]);
  }
  if (product->columns.size <= PRODUCT_FEW_ROWS && product->columns.size < product->rows.size)
    product_transpose(product);
  xpu_product sizes = {.terms = product->terms,
                       .batches = product->batches,
                       .segments = product->segments,
                       .batch_rank = product->batch_rank,
                       .rank = product->rank,
                       .rows = product->rows,
                       .columns = product->columns,
                       .depth = product->depth};
  memcpy(sizes.outer, product->outer, (size_t)product->rank * sizeof *sizes.outer);
  const xpu_scalar scalar = {sizeof sizes, &sizes};
  xpu_task task = {.tensor_count = PRODUCT_OPERANDS, .scalars = &scalar, .scalar_count = 1};
  const int64_t size = opmint_describe_dtype(job->call->dtype)->size;
  for (int i = 0; i < PRODUCT_OPERANDS; i++) {
    task.tensors[i] = product->tensors[i];
    sizes.offsets[i] = product->tensors[i]->byte_offset / size;
  }
  OPMINT_TRY(product_choose_task(job, product, &task, &sizes.across));
  return job->services->run(job, &task);
}

static inline opmint_status launch_matmul(const xpu_job *job, const opmint_tensor *x,
                                          const opmint_tensor *y, bool transpose_x,
                                          bool transpose_y, const opmint_tensor *out) {
  return product_forward((product_runner){product_run_on_device, job},
                         matmul_form_of(x, y, transpose_x, transpose_y), x, y, NULL, NULL, out);
}

static inline opmint_status launch_matmul_grad(const xpu_job *job, const opmint_tensor *x,
                                               const opmint_tensor *y,
                                               const opmint_tensor *out_grad, bool transpose_x,
                                               bool transpose_y, const opmint_tensor *x_grad,
                                               const opmint_tensor *y_grad) {
  return product_backward((product_runner){product_run_on_device, job},
                          matmul_form_of(x, y, transpose_x, transpose_y), x, y, out_grad, x_grad,
                          y_grad);
}

static inline opmint_status launch_matmul_double_grad(
    const xpu_job *job, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, bool transpose_x, bool transpose_y,
    const opmint_tensor *x_grad, const opmint_tensor *y_grad, const opmint_tensor *grad_out_grad) {
  const product_runner runner = {product_run_on_device, job};
  const matmul_form form = matmul_form_of(x, y, transpose_x, transpose_y);
  OPMINT_TRY(product_backward(runner, form, grad_x_grad, grad_y_grad, grad_out, x_grad, y_grad));
  return product_forward(runner, form, grad_x_grad, y, x, grad_y_grad, grad_out_grad);
}

#endif
