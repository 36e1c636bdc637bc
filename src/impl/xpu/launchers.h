// The host's side of the device kernels that are not plain loops. Each has the name and the
// arguments of its CPU kernel.
#ifndef OPMINT_IMPL_XPU_LAUNCHERS_H
#define OPMINT_IMPL_XPU_LAUNCHERS_H

#include "impl/shapes/axes.h"
#include "xpu/kernel.h"

static inline opmint_status launch_assign(const xpu_job *job, const opmint_tensor *x,
                                          const opmint_tensor *out) {
  return job->services->copy(job, x, out);
}

static inline opmint_status launch_cast(const xpu_job *job, const opmint_tensor *x,
                                        const opmint_tensor *out) {
  return job->services->cast(job, x, out);
}

static inline opmint_status launch_full(const xpu_job *job, opmint_scalar value,
                                        const opmint_tensor *out) {
  return job->services->fill(job, value, out);
}

static inline opmint_status launch_sum(const xpu_job *job, const opmint_tensor *x, opmint_ints axis,
                                       bool keepdim, const opmint_tensor *out) {
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, keepdim, false);
  return job->services->reduce_to(job, x, &totals, XPU_SUM);
}

static inline opmint_status launch_sum_grad(const xpu_job *job, const opmint_tensor *out_grad,
                                            opmint_ints axis, bool keepdim, bool reduce_all,
                                            const opmint_tensor *x_grad) {
  opmint_tensor spread = opmint_restore_axes(out_grad, x_grad->rank, axis, keepdim, reduce_all);
  return job->services->cast(job, &spread, x_grad);
}

static inline opmint_status launch_sum_to_shape(const xpu_job *job, const opmint_tensor *out_grad,
                                                const opmint_tensor *x_grad) {
  return job->services->reduce_to(job, out_grad, x_grad, XPU_SUM);
}

static inline opmint_status launch_all_raw(const xpu_job *job, const opmint_tensor *x,
                                           opmint_ints axis, bool keepdim, bool reduce_all,
                                           const opmint_tensor *out) {
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, keepdim, reduce_all);
  return job->services->reduce_to(job, x, &totals, XPU_EVERY);
}

// A sum of bools is their `or`.
static inline opmint_status launch_any(const xpu_job *job, const opmint_tensor *x, opmint_ints axis,
                                       bool keepdim, const opmint_tensor *out) {
  return launch_sum(job, x, axis, keepdim, out);
}

#endif
