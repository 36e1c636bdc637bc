// The host's side of the shaping ops. Most are copies from or to a view.
#ifndef OPMINT_IMPL_XPU_SHAPING_LAUNCHERS_H
#define OPMINT_IMPL_XPU_SHAPING_LAUNCHERS_H

#include "impl/shapes/shaping/arange.h"
#include "impl/shapes/shaping/repeat.h"
#include "impl/shapes/shaping/triangle.h"
#include "runtime/base/error.h"
#include "runtime/views/geometry.h"
#include "runtime/views/pieces.h"
#include "xpu/kernel.h"

extern const char opmint_xpu_shaping__arange_cl[], opmint_xpu_shaping__band_cl[];

static inline opmint_status launch_transpose(const xpu_job *job, const opmint_tensor *x,
                                             opmint_ints perm, const opmint_tensor *out) {
  opmint_tensor view;
  OPMINT_TRY(opmint_transposed(x, perm, &view));
  return job->services->copy(job, &view, out);
}

static inline opmint_status launch_transpose_grad(const xpu_job *job, const opmint_tensor *out_grad,
                                                  opmint_ints perm, const opmint_tensor *x_grad) {
  opmint_tensor view;
  OPMINT_TRY(opmint_transposed(x_grad, perm, &view));
  return job->services->copy(job, out_grad, &view);
}

static inline opmint_status launch_reshape(const xpu_job *job, const opmint_tensor *x,
                                           const opmint_tensor *out) {
  opmint_tensor view;
  if (opmint_view_like(x, out, &view)) return job->services->copy(job, &view, out);
  if (opmint_view_like(out, x, &view)) return job->services->copy(job, x, &view);
  opmint_tensor dense = opmint_tensor_view(NULL, x->dtype, x->rank, x->shape);
  OPMINT_TRY(job->services->allocate(job, &dense));
  opmint_view_like(&dense, out, &view);
  opmint_status status = job->services->copy(job, x, &dense);
  if (status == OPMINT_OK) status = job->services->copy(job, &view, out);
  job->services->release(&dense);
  return status;
}

static inline opmint_status launch_slice(const xpu_job *job, const opmint_tensor *x,
                                         opmint_ints axes, opmint_ints starts, opmint_ints ends,
                                         opmint_ints steps, const opmint_tensor *out) {
  opmint_tensor view;
  OPMINT_TRY(opmint_sliced(x, (opmint_slices){axes, starts, ends, steps}, &view));
  return job->services->copy(job, &view, out);
}

static inline opmint_status launch_slice_grad(const xpu_job *job, const opmint_tensor *out_grad,
                                              opmint_ints axes, opmint_ints starts,
                                              opmint_ints ends, opmint_ints steps,
                                              const opmint_tensor *x_grad) {
  opmint_tensor view;
  OPMINT_TRY(opmint_sliced(x_grad, (opmint_slices){axes, starts, ends, steps}, &view));
  if (opmint_count(&view) < opmint_count(x_grad))
    OPMINT_TRY(job->services->fill(job, opmint_scalar_int(0), x_grad));
  return opmint_count(&view) ? job->services->copy(job, out_grad, &view) : OPMINT_OK;
}

static inline opmint_status launch_tile(const xpu_job *job, const opmint_tensor *x,
                                        const opmint_tensor *out) {
  opmint_repeat_views views;
  for (int64_t part = 0; opmint_repeat_part(x, out, part, &views); part++)
    OPMINT_TRY(job->services->copy(job, &views.small, &views.large));
  return OPMINT_OK;
}

static inline opmint_status launch_tile_grad(const xpu_job *job, const opmint_tensor *out_grad,
                                             const opmint_tensor *x_grad) {
  if (!opmint_count(out_grad)) return job->services->fill(job, opmint_scalar_int(0), x_grad);
  opmint_repeat_views views;
  for (int64_t part = 0; opmint_repeat_part(x_grad, out_grad, part, &views); part++)
    OPMINT_TRY(job->services->reduce_to(job, &views.large, &views.small, XPU_SUM));
  return OPMINT_OK;
}

static inline opmint_status launch_concat(const xpu_job *job, opmint_tensors x, int64_t axis,
                                          const opmint_tensor *out) {
  int64_t start = 0;
  for (size_t i = 0; i < x.size; i++) {
    const opmint_tensor part =
        opmint_next_piece(out, &x.data[i], opmint_axis_of(out, axis), &start);
    if (opmint_count(&part)) OPMINT_TRY(job->services->copy(job, &x.data[i], &part));
  }
  return OPMINT_OK;
}

static inline opmint_status launch_concat_grad(const xpu_job *job, opmint_tensors x,
                                               const opmint_tensor *out_grad, int64_t axis,
                                               const opmint_tensor *const *x_grad,
                                               size_t x_grad_count) {
  const int along = opmint_axis_of(out_grad, axis);
  int64_t start = 0;
  for (size_t i = 0; i < x_grad_count; i++) {
    const opmint_tensor part = opmint_next_piece(out_grad, &x.data[i], along, &start);
    if (x_grad[i] && opmint_count(&part)) OPMINT_TRY(job->services->copy(job, &part, x_grad[i]));
  }
  return OPMINT_OK;
}

static inline opmint_status launch_split(const xpu_job *job, const opmint_tensor *x,
                                         opmint_ints sections, int64_t axis,
                                         const opmint_tensor *const *out, size_t out_count) {
  const int along = opmint_axis_of(x, axis);
  const int64_t rest = opmint_remaining_section(sections, x->shape[along]);
  opmint_tensor piece = *x;
  int64_t start = 0;
  for (size_t i = 0; i < out_count; i++) {
    piece.shape[along] = sections.data[i] < 0 ? rest : sections.data[i];
    const opmint_tensor part = opmint_next_piece(x, &piece, along, &start);
    if (out[i] && opmint_count(&part)) OPMINT_TRY(job->services->copy(job, &part, out[i]));
  }
  return OPMINT_OK;
}

// A tensor's buffer as bytes, so that its dtype does not ask for a program of its own.
static inline opmint_tensor shaping_buffer(const opmint_tensor *tensor) {
  return (opmint_tensor){.data = tensor->data, .dtype = OPMINT_UINT8};
}

static inline opmint_status shaping_copy_band(const xpu_job *job, const opmint_tensor *x,
                                              opmint_band band, const opmint_tensor *out) {
  const int32_t size = opmint_describe_dtype(x->dtype)->size;
  struct {
    int64_t shape[OPMINT_MAX_RANK], from_strides[OPMINT_MAX_RANK], to_strides[OPMINT_MAX_RANK];
    int64_t from_offset, to_offset;
    opmint_band band;
    int64_t rank, count;
  } task = {.from_offset = x->byte_offset / size,
            .to_offset = out->byte_offset / size,
            .band = band,
            .count = opmint_count(x)};
  for (int d = x->rank - 1; d >= 0; d--) {
    if (task.rank >= 2 && x->shape[d] == 1) continue;
    task.shape[task.rank] = x->shape[d];
    task.from_strides[task.rank] = x->strides[d];
    task.to_strides[task.rank++] = out->strides[d];
  }
  const opmint_tensor buffers[] = {shaping_buffer(x), shaping_buffer(out)};
  return job->services->run(job, &(xpu_task){.source = {opmint_xpu_shaping__band_cl},
                                             .entry = "copy_band",
                                             .dtype = OPMINT_UINT8,
                                             .width = (uint8_t)size,
                                             .tensors = {&buffers[0], &buffers[1]},
                                             .tensor_count = 2,
                                             .scalars = &(xpu_scalar){sizeof task, &task},
                                             .scalar_count = 1,
                                             .global_size = task.count});
}

static inline opmint_status launch_tril(const xpu_job *job, const opmint_tensor *x,
                                        int64_t diagonal, const opmint_tensor *out) {
  return shaping_copy_band(job, x, opmint_triangle_band(diagonal, true), out);
}

static inline opmint_status launch_triu(const xpu_job *job, const opmint_tensor *x,
                                        int64_t diagonal, const opmint_tensor *out) {
  return shaping_copy_band(job, x, opmint_triangle_band(diagonal, false), out);
}

static inline opmint_status launch_arange(const xpu_job *job, opmint_scalar start,
                                          opmint_scalar step, const opmint_tensor *out) {
  const opmint_dtype_info *info = opmint_describe_dtype(out->dtype);
  // The kernel writes IEEE's layout, which an 8-bit float may not have.
  if (info->precision && info->size == 1) {
    opmint_append(&(opmint_text){job->error->text, sizeof job->error->text, 0},
                  "the kernel cannot write %s", info->name);
    return OPMINT_NO_KERNEL;
  }
  const opmint_dyadic exact[] = {opmint_dyadic_of(start), opmint_dyadic_of(step)};
  const int32_t format[] = {info->size, info->precision, info->min_exponent,
                            info->kind == OPMINT_KIND_SIGNED};
  const int32_t wraps =
      !info->precision && start.dtype != OPMINT_FLOAT64 && step.dtype != OPMINT_FLOAT64;
  const xpu_scalar scalars[] = {
      {sizeof(int64_t), &out->byte_offset},
      {sizeof(int64_t), out->strides},
      {sizeof(int64_t), out->shape},
      {sizeof *exact, &exact[0]},
      {sizeof *exact, &exact[1]},
      {sizeof format, format},
      {sizeof wraps, &wraps},
  };
  const opmint_tensor buffer = shaping_buffer(out);
  return job->services->run(job, &(xpu_task){.source = {opmint_xpu_shaping__arange_cl},
                                             .entry = "arange",
                                             .dtype = OPMINT_UINT8,
                                             .tensors = {&buffer},
                                             .tensor_count = 1,
                                             .scalars = scalars,
                                             .scalar_count = sizeof scalars / sizeof *scalars,
                                             .global_size = out->shape[0]});
}

#endif
