// Shape rules of the reductions.
#include <inttypes.h>

#include "impl/shapes/axes.h"
#include "shape_rules.h"

static opmint_status check_axes(const opmint_job *job, const opmint_tensor *x, opmint_ints axis) {
  int rank = x->rank ? x->rank : 1;  // a 0-d tensor takes 0 and -1
  uint32_t seen = 0;
  for (size_t i = 0; i < axis.size; i++) {
    int64_t given = axis.data[i];
    if (given < -rank || given >= rank) {
      return opmint_refuse("%s has %" PRId64 ", which is out of range for %s of shape %s",
                           opmint_ints_name(job, axis), given, opmint_input_name(job, x),
                           opmint_show_shape(x).text);
    }
    int d = (int)(given < 0 ? given + rank : given);
    if (seen >> d & 1) {
      return opmint_refuse("%s %s names dimension %d twice", opmint_ints_name(job, axis),
                           opmint_show_ints(axis.data, axis.size).text, d);
    }
    seen |= 1U << d;
  }
  return OPMINT_OK;
}

static opmint_status reduce_shape(const opmint_job *job, const opmint_tensor *x, opmint_ints axis,
                                  bool keepdim, bool reduce_all, opmint_tensor *out) {
  if (!reduce_all) OPMINT_TRY(check_axes(job, x, axis));
  uint32_t mask = opmint_axis_mask(x->rank, axis, reduce_all);
  out->rank = 0;
  for (int d = 0; d < x->rank; d++) {
    bool is_reduced = mask >> d & 1;
    if (!is_reduced || keepdim) out->shape[out->rank++] = is_reduced ? 1 : x->shape[d];
  }
  return OPMINT_OK;
}

opmint_status opmint_infer_truth_raw(const opmint_job *job, const opmint_tensor *x,
                                     opmint_ints axis, bool keepdim, bool reduce_all,
                                     opmint_tensor *out) {
  out->dtype = OPMINT_BOOL;
  return reduce_shape(job, x, axis, keepdim, reduce_all, out);
}

opmint_status opmint_infer_truth(const opmint_job *job, const opmint_tensor *x, opmint_ints axis,
                                 bool keepdim, opmint_tensor *out) {
  return opmint_infer_truth_raw(job, x, axis, keepdim, false, out);
}

opmint_status opmint_infer_sum(const opmint_job *job, const opmint_tensor *x, opmint_ints axis,
                               opmint_dtype dtype, bool keepdim, opmint_tensor *out) {
  bool counts = opmint_dtypes[x->dtype].kind < OPMINT_KIND_FLOAT;
  if (counts && x->dtype != OPMINT_UINT64) out->dtype = OPMINT_INT64;
  if (dtype) out->dtype = dtype;
  return reduce_shape(job, x, axis, keepdim, false, out);
}

opmint_status opmint_infer_sum_grad(const opmint_job *job, const opmint_tensor *x,
                                    const opmint_tensor *out_grad, opmint_ints axis, bool keepdim,
                                    bool reduce_all, opmint_tensor *x_grad) {
  if (!opmint_is_dtype(x->dtype)) {
    return opmint_refuse("%s has no known dtype (%d)", opmint_input_name(job, x), x->dtype);
  }
  opmint_tensor sum;
  OPMINT_TRY(reduce_shape(job, x, axis, keepdim, reduce_all, &sum));
  if (!opmint_same_shape(out_grad, &sum)) {
    return opmint_refuse("%s has shape %s, but the sum has shape %s",
                         opmint_input_name(job, out_grad), opmint_show_shape(out_grad).text,
                         opmint_show_shape(&sum).text);
  }
  x_grad->dtype = x->dtype;
  opmint_copy_shape(x_grad, x);
  return OPMINT_OK;
}
