// Shape rules of cumsum and its gradients.
#include "impl/shapes/index/axis.h"
#include "shape_rules.h"

static opmint_status shape_like(const opmint_job *job, const opmint_tensor *x, int64_t axis,
                                opmint_tensor *out) {
  opmint_copy_shape(out, x);
  return opmint_check_one_axis(job, x, axis);
}

opmint_status opmint_infer_cumsum(const opmint_job *job, const opmint_tensor *x, int64_t axis,
                                  opmint_tensor *out) {
  const bool counts = opmint_dtypes[x->dtype].kind < OPMINT_KIND_FLOAT;
  if (counts && x->dtype != OPMINT_UINT64) out->dtype = OPMINT_INT64;
  return shape_like(job, x, axis, out);
}

opmint_status opmint_infer_cumsum_grad(const opmint_job *job, const opmint_tensor *x,
                                       const opmint_tensor *out_grad, int64_t axis,
                                       opmint_tensor *x_grad) {
  if (!opmint_same_shape(out_grad, x)) {
    return opmint_refuse("%s has shape %s, but %s has shape %s", opmint_input_name(job, out_grad),
                         opmint_show_shape(out_grad).text, opmint_input_name(job, x),
                         opmint_show_shape(x).text);
  }
  return shape_like(job, x, axis, x_grad);
}
