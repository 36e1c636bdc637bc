#include "shape_rules.h"

opmint_status opmint_infer_manual_rms_norm(const opmint_job *job, const opmint_tensor *x,
                                           const opmint_tensor *weight, double epsilon,
                                           opmint_tensor *out) {
  (void)job;
  if (x->rank == 0) return opmint_refuse("x needs a dimension to normalise");
  if (!(epsilon >= 0)) return opmint_refuse("epsilon is %g, not zero or more", epsilon);
  bool fits = weight->rank <= x->rank;
  for (int d = 1; fits && d <= weight->rank; d++) {
    int64_t size = weight->shape[weight->rank - d];
    fits = size == 1 || size == x->shape[x->rank - d];
  }
  if (!fits) {
    return opmint_refuse("weight has shape %s, which does not broadcast to x's %s",
                         opmint_show_shape(weight).text, opmint_show_shape(x).text);
  }
  opmint_copy_shape(out, x);
  return OPMINT_OK;
}
