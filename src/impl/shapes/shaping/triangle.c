// The shape rule of tril, triu and their gradients.
#include "shape_rules.h"

opmint_status opmint_infer_tril_triu(const opmint_job *job, const opmint_tensor *x,
                                     opmint_tensor *out) {
  opmint_copy_shape(out, x);
  if (x->rank >= 2) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, but needs at least 2 dimensions",
                       opmint_input_name(job, x), opmint_show_shape(x).text);
}
