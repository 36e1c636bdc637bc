// Shape rules of argmax, argmin and topk.
#include "impl/shapes/index/axis.h"
#include "shape_rules.h"

opmint_status opmint_infer_arg_min_max(const opmint_job *job, const opmint_tensor *x, int64_t axis,
                                       bool keepdims, opmint_tensor *out) {
  OPMINT_TRY(opmint_check_one_axis(job, x, axis));
  const int along = opmint_front_axis(x, axis);
  if (!opmint_axis_size(x, along)) {
    return opmint_refuse("%s has shape %s, so its rows along axis %d are empty and have no index",
                         opmint_input_name(job, x), opmint_show_shape(x).text, along);
  }
  out->dtype = OPMINT_INT64;
  out->rank = 0;
  for (int d = 0; d < x->rank; d++) {
    if (d != along || keepdims) out->shape[out->rank++] = d == along ? 1 : x->shape[d];
  }
  return OPMINT_OK;
}

opmint_status opmint_infer_top_k(const opmint_job *job, const opmint_tensor *x, int64_t k,
                                 int64_t axis, opmint_tensor *out, opmint_tensor *indices) {
  OPMINT_TRY(opmint_check_one_axis(job, x, axis));
  const int along = opmint_front_axis(x, axis);
  const int least = !x->rank;
  if (k < least || k > opmint_axis_size(x, along)) {
    return opmint_refuse("k is %" PRId64 ", but must be from %d to %" PRId64
                         " for axis %d of %s, which has shape %s",
                         k, least, opmint_axis_size(x, along), along, opmint_input_name(job, x),
                         opmint_show_shape(x).text);
  }
  opmint_copy_shape(out, x);
  if (x->rank) out->shape[along] = k;
  opmint_copy_shape(indices, out);
  indices->dtype = OPMINT_INT64;
  return OPMINT_OK;
}
