// transpose, reshape, slice and tile, and the gradients that only move elements. Each is a copy
// from or to a view.
#include "impl/shapes/shaping/repeat.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/views/geometry.h"

static inline opmint_status MOVER(transpose)(const opmint_job *job, const opmint_tensor *x,
                                             opmint_ints perm, const opmint_tensor *out) {
  opmint_tensor view;
  OPMINT_TRY(opmint_transposed(x, perm, &view));
  opmint_cpu_copy(job->context, &view, out);
  return OPMINT_OK;
}

static inline opmint_status MOVER(transpose_grad)(const opmint_job *job,
                                                  const opmint_tensor *out_grad, opmint_ints perm,
                                                  const opmint_tensor *x_grad) {
  opmint_tensor view;
  OPMINT_TRY(opmint_transposed(x_grad, perm, &view));
  opmint_cpu_copy(job->context, out_grad, &view);
  return OPMINT_OK;
}

static inline opmint_status MOVER(reshape)(const opmint_job *job, const opmint_tensor *x,
                                           const opmint_tensor *out) {
  opmint_tensor view;
  if (opmint_view_like(x, out, &view)) {
    opmint_cpu_copy(job->context, &view, out);
  } else if (opmint_view_like(out, x, &view)) {
    opmint_cpu_copy(job->context, x, &view);
  } else {
    void *dense = opmint_lease_scratch(job->context, opmint_count(x) * OF(size));
    if (!dense) return OPMINT_OUT_OF_MEMORY;
    view = opmint_tensor_view(dense, x->dtype, x->rank, x->shape);
    opmint_cpu_copy(job->context, x, &view);
    view = opmint_tensor_view(dense, x->dtype, out->rank, out->shape);
    opmint_cpu_copy(job->context, &view, out);
    opmint_return_scratch(job->context, dense);
  }
  return OPMINT_OK;
}

static inline opmint_status MOVER(slice)(const opmint_job *job, const opmint_tensor *x,
                                         opmint_ints axes, opmint_ints starts, opmint_ints ends,
                                         opmint_ints steps, const opmint_tensor *out) {
  opmint_tensor view;
  OPMINT_TRY(opmint_sliced(x, (opmint_slices){axes, starts, ends, steps}, &view));
  opmint_cpu_copy(job->context, &view, out);
  return OPMINT_OK;
}

static inline opmint_status MOVER(slice_grad)(const opmint_job *job, const opmint_tensor *out_grad,
                                              opmint_ints axes, opmint_ints starts,
                                              opmint_ints ends, opmint_ints steps,
                                              const opmint_tensor *x_grad) {
  opmint_tensor view;
  OPMINT_TRY(opmint_sliced(x_grad, (opmint_slices){axes, starts, ends, steps}, &view));
  T zero = 0;
  if (opmint_count(&view) < opmint_count(x_grad))
    opmint_cpu_copy(job->context, &(opmint_tensor){.data = &zero, .dtype = x_grad->dtype}, x_grad);
  if (opmint_count(&view)) opmint_cpu_copy(job->context, out_grad, &view);
  return OPMINT_OK;
}

static inline opmint_status MOVER(tile)(const opmint_job *job, const opmint_tensor *x,
                                        const opmint_tensor *out) {
  opmint_repeat_views views;
  for (int64_t part = 0; opmint_repeat_part(x, out, part, &views); part++)
    opmint_cpu_copy(job->context, &views.small, &views.large);
  return OPMINT_OK;
}
