// sum, its gradient, and the gradient of a broadcast. The arithmetic is in accumulate.h.
#include "impl/shapes/axes.h"

// Whether summing the elements as they are gives what casting them to `dtype` first would.
// Integers wrap alike before and after the sum, and widening a narrow float is exact.
INLINE bool KERNEL(needs_no_cast)(opmint_dtype dtype) {
  opmint_dtype_kind kind = opmint_dtypes[dtype].kind;
  bool to_integer = kind == OPMINT_KIND_SIGNED || kind == OPMINT_KIND_UNSIGNED;
  if ((IS_BOOL || IS_INTEGER) && to_integer) return true;
  return dtype == OF(dtype) || (IS_NARROW && dtype == OPMINT_FLOAT32);
}

static inline opmint_status KERNEL(sum)(const opmint_job *job, const opmint_tensor *x,
                                        opmint_ints axis, bool keepdim, const opmint_tensor *out) {
  opmint_tensor totals = opmint_restore_axes(out, x->rank, axis, keepdim, false);
  opmint_dtype summed = KERNEL(needs_no_cast)(out->dtype) ? OF(dtype) : out->dtype;
  opmint_cpu_reduce_to(job->context, x, summed, opmint_sum_for(job->context, summed), &totals);
  return OPMINT_OK;
}

static inline opmint_status KERNEL(sum_grad)(const opmint_job *job, const opmint_tensor *out_grad,
                                             opmint_ints axis, bool keepdim, bool reduce_all,
                                             const opmint_tensor *x_grad) {
  opmint_tensor spread = opmint_restore_axes(out_grad, x_grad->rank, axis, keepdim, reduce_all);
  opmint_cpu_cast(job->context, &spread, x_grad);
  return OPMINT_OK;
}

static inline opmint_status KERNEL(sum_to_shape)(const opmint_job *job,
                                                 const opmint_tensor *out_grad,
                                                 const opmint_tensor *x_grad) {
  opmint_cpu_reduce_to(job->context, out_grad, OF(dtype), opmint_sum_for(job->context, OF(dtype)),
                       x_grad);
  return OPMINT_OK;
}
