// Generated from the YAML files by codegen/. Do not edit.
// The shape rules that are written in C, in shapes/.
#ifndef OPMINT_SHAPE_RULES_H
#define OPMINT_SHAPE_RULES_H

#include "runtime/registry/job.h"

OPMINT_API opmint_status opmint_infer_arange(const opmint_job *job, opmint_scalar start,
                                             opmint_scalar end, opmint_scalar step,
                                             opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_arg_min_max(const opmint_job *job, const opmint_tensor *x,
                                                  int64_t axis, bool keepdims, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_attention(const opmint_job *job, const opmint_tensor *q,
                                                const opmint_tensor *k, const opmint_tensor *v,
                                                const opmint_tensor *mask, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_attention_grad(const opmint_job *job, const opmint_tensor *q,
                                                     const opmint_tensor *k, const opmint_tensor *v,
                                                     const opmint_tensor *mask,
                                                     const opmint_tensor *out_grad,
                                                     opmint_tensor *q_grad, opmint_tensor *k_grad,
                                                     opmint_tensor *v_grad,
                                                     opmint_tensor *mask_grad);
OPMINT_API opmint_status opmint_infer_cast(const opmint_job *job, const opmint_tensor *x,
                                           opmint_dtype dtype, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_concat(const opmint_job *job, opmint_tensors x, int64_t axis,
                                             opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_concat_grad(const opmint_job *job, opmint_tensors x,
                                                  const opmint_tensor *out_grad, int64_t axis,
                                                  opmint_tensor *x_grad, size_t x_grad_count);
OPMINT_API opmint_status opmint_infer_create(const opmint_job *job, opmint_ints shape,
                                             opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_cumsum(const opmint_job *job, const opmint_tensor *x,
                                             int64_t axis, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_cumsum_grad(const opmint_job *job, const opmint_tensor *x,
                                                  const opmint_tensor *out_grad, int64_t axis,
                                                  opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_embedding(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *weight, int64_t padding_idx,
                                                opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_embedding_grad(const opmint_job *job, const opmint_tensor *x,
                                                     const opmint_tensor *weight,
                                                     const opmint_tensor *out_grad,
                                                     int64_t padding_idx,
                                                     opmint_tensor *weight_grad);
OPMINT_API opmint_status opmint_infer_expand(const opmint_job *job, const opmint_tensor *x,
                                             opmint_ints shape, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_expand_as(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *y, opmint_ints target_shape,
                                                opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_index_select(const opmint_job *job, const opmint_tensor *x,
                                                   const opmint_tensor *index, int64_t axis,
                                                   opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_index_select_grad(const opmint_job *job,
                                                        const opmint_tensor *x,
                                                        const opmint_tensor *index,
                                                        const opmint_tensor *out_grad, int64_t axis,
                                                        opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_matmul(const opmint_job *job, const opmint_tensor *x,
                                             const opmint_tensor *y, bool transpose_x,
                                             bool transpose_y, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_matmul_double_grad(const opmint_job *job,
                                                         const opmint_tensor *x,
                                                         const opmint_tensor *y,
                                                         const opmint_tensor *grad_out,
                                                         const opmint_tensor *grad_x_grad,
                                                         const opmint_tensor *grad_y_grad,
                                                         bool transpose_x, bool transpose_y,
                                                         opmint_tensor *x_grad,
                                                         opmint_tensor *y_grad,
                                                         opmint_tensor *grad_out_grad);
OPMINT_API opmint_status opmint_infer_matmul_grad(const opmint_job *job, const opmint_tensor *x,
                                                  const opmint_tensor *y,
                                                  const opmint_tensor *out_grad, bool transpose_x,
                                                  bool transpose_y, opmint_tensor *x_grad,
                                                  opmint_tensor *y_grad);
OPMINT_API opmint_status opmint_infer_reshape(const opmint_job *job, const opmint_tensor *x,
                                              opmint_ints shape, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_reshape_grad(const opmint_job *job, const opmint_tensor *x,
                                                   const opmint_tensor *out_grad,
                                                   opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_rope(const opmint_job *job, const opmint_tensor *x,
                                           const opmint_tensor *cos, const opmint_tensor *sin,
                                           opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_rope_double_grad(const opmint_job *job,
                                                       const opmint_tensor *x,
                                                       const opmint_tensor *cos,
                                                       const opmint_tensor *sin,
                                                       const opmint_tensor *grad_out,
                                                       const opmint_tensor *grad_x_grad,
                                                       const opmint_tensor *grad_cos_grad,
                                                       const opmint_tensor *grad_sin_grad,
                                                       opmint_tensor *x_grad,
                                                       opmint_tensor *cos_grad,
                                                       opmint_tensor *sin_grad,
                                                       opmint_tensor *grad_out_grad);
OPMINT_API opmint_status opmint_infer_rope_grad(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *cos, const opmint_tensor *sin,
                                                const opmint_tensor *out_grad,
                                                opmint_tensor *x_grad, opmint_tensor *cos_grad,
                                                opmint_tensor *sin_grad);
OPMINT_API opmint_status opmint_infer_slice(const opmint_job *job, const opmint_tensor *x,
                                            opmint_ints axes, opmint_ints starts, opmint_ints ends,
                                            opmint_ints steps, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_slice_grad(const opmint_job *job, const opmint_tensor *x,
                                                 const opmint_tensor *out_grad, opmint_ints axes,
                                                 opmint_ints starts, opmint_ints ends,
                                                 opmint_ints steps, opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_split(const opmint_job *job, const opmint_tensor *x,
                                            opmint_ints sections, int64_t axis, opmint_tensor *out,
                                            size_t out_count);
OPMINT_API opmint_status opmint_infer_stack(const opmint_job *job, opmint_tensors x, int64_t axis,
                                            opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_stack_grad(const opmint_job *job, opmint_tensors x,
                                                 const opmint_tensor *out_grad, int64_t axis,
                                                 opmint_tensor *x_grad, size_t x_grad_count);
OPMINT_API opmint_status opmint_infer_sum(const opmint_job *job, const opmint_tensor *x,
                                          opmint_ints axis, opmint_dtype dtype, bool keepdim,
                                          opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_sum_grad(const opmint_job *job, const opmint_tensor *x,
                                               const opmint_tensor *out_grad, opmint_ints axis,
                                               bool keepdim, bool reduce_all,
                                               opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_sum_to_shape(const opmint_job *job, const opmint_tensor *x,
                                                   const opmint_tensor *out_grad,
                                                   opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_take_along_axis(const opmint_job *job,
                                                      const opmint_tensor *arr,
                                                      const opmint_tensor *indices, int64_t axis,
                                                      opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_take_along_axis_grad(const opmint_job *job,
                                                           const opmint_tensor *arr,
                                                           const opmint_tensor *indices,
                                                           const opmint_tensor *out_grad,
                                                           int64_t axis, opmint_tensor *arr_grad);
OPMINT_API opmint_status opmint_infer_tile(const opmint_job *job, const opmint_tensor *x,
                                           opmint_ints repeat_times, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_tile_grad(const opmint_job *job, const opmint_tensor *x,
                                                const opmint_tensor *out_grad,
                                                opmint_ints repeat_times, opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_top_k(const opmint_job *job, const opmint_tensor *x,
                                            int64_t k, int64_t axis, opmint_tensor *out,
                                            opmint_tensor *indices);
OPMINT_API opmint_status opmint_infer_transpose(const opmint_job *job, const opmint_tensor *x,
                                                opmint_ints perm, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_transpose_grad(const opmint_job *job,
                                                     const opmint_tensor *out_grad,
                                                     opmint_ints perm, opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_tril_triu(const opmint_job *job,
                                                const opmint_tensor *out_grad,
                                                opmint_tensor *x_grad);
OPMINT_API opmint_status opmint_infer_truth(const opmint_job *job, const opmint_tensor *x,
                                            opmint_ints axis, bool keepdim, opmint_tensor *out);
OPMINT_API opmint_status opmint_infer_truth_raw(const opmint_job *job, const opmint_tensor *x,
                                                opmint_ints axis, bool keepdim, bool reduce_all,
                                                opmint_tensor *out);

#endif
