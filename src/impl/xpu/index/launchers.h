// The launchers of the index and scan ops. Each has the name and the arguments of its CPU kernel.
#ifndef OPMINT_IMPL_XPU_INDEX_LAUNCHERS_H
#define OPMINT_IMPL_XPU_INDEX_LAUNCHERS_H

#include "impl/xpu/index/indexing.h"
#include "impl/xpu/index/rows.h"

static inline opmint_status launch_embedding(const xpu_job *job, const opmint_tensor *x,
                                             const opmint_tensor *weight, int64_t padding_idx,
                                             const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_rows(weight, x, padding_idx, out);
  return xpu_gather(job, &indexing);
}

static inline opmint_status launch_embedding_grad(const xpu_job *job, const opmint_tensor *x,
                                                  const opmint_tensor *out_grad,
                                                  int64_t padding_idx,
                                                  const opmint_tensor *weight_grad) {
  const opmint_indexing indexing = opmint_index_rows(weight_grad, x, padding_idx, out_grad);
  return xpu_scatter_add(job, &indexing);
}

static inline opmint_status launch_index_select(const xpu_job *job, const opmint_tensor *x,
                                                const opmint_tensor *index, int64_t axis,
                                                const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_slices(x, index, axis, out);
  return xpu_gather(job, &indexing);
}

static inline opmint_status launch_index_select_grad(const xpu_job *job, const opmint_tensor *index,
                                                     const opmint_tensor *out_grad, int64_t axis,
                                                     const opmint_tensor *x_grad) {
  const opmint_indexing indexing = opmint_index_slices(x_grad, index, axis, out_grad);
  return xpu_scatter_add(job, &indexing);
}

static inline opmint_status launch_take_along_axis(const xpu_job *job, const opmint_tensor *arr,
                                                   const opmint_tensor *indices, int64_t axis,
                                                   const opmint_tensor *out) {
  const opmint_indexing indexing = opmint_index_along(arr, indices, axis, out);
  return xpu_gather(job, &indexing);
}

static inline opmint_status launch_take_along_axis_grad(const xpu_job *job,
                                                        const opmint_tensor *indices,
                                                        const opmint_tensor *out_grad, int64_t axis,
                                                        const opmint_tensor *arr_grad) {
  const opmint_indexing indexing = opmint_index_along(arr_grad, indices, axis, out_grad);
  return xpu_scatter_add(job, &indexing);
}

static inline opmint_status launch_argmax(const xpu_job *job, const opmint_tensor *x, int64_t axis,
                                          const opmint_tensor *out) {
  return xpu_find_first(job, x, axis, OPMINT_FALLING_NAN_FIRST, out);
}

static inline opmint_status launch_argmin(const xpu_job *job, const opmint_tensor *x, int64_t axis,
                                          const opmint_tensor *out) {
  return xpu_find_first(job, x, axis, OPMINT_RISING_NAN_FIRST, out);
}

static inline opmint_status launch_topk(const xpu_job *job, const opmint_tensor *x, int64_t axis,
                                        bool largest, const opmint_tensor *out,
                                        const opmint_tensor *indices) {
  const opmint_ranking order = largest ? OPMINT_FALLING_NAN_FIRST : OPMINT_RISING_NAN_LAST;
  return xpu_rank_rows(job, x, opmint_front_axis(x, axis), order, out, indices);
}

static inline opmint_status launch_cumsum(const xpu_job *job, const opmint_tensor *x, int64_t axis,
                                          const opmint_tensor *out) {
  return xpu_scan_rows(job, x, opmint_front_axis(x, axis), out);
}

static inline opmint_status launch_cumsum_grad(const xpu_job *job, const opmint_tensor *out_grad,
                                               int64_t axis, const opmint_tensor *x_grad) {
  const int d = opmint_front_axis(out_grad, axis);
  const opmint_tensor from = opmint_reversed(out_grad, d);
  const opmint_tensor to = opmint_reversed(x_grad, d);
  return xpu_scan_rows(job, &from, d, &to);
}

#endif
