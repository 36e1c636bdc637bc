// Shape rules that refuse most calls.
#include "shape_rules.h"

opmint_status opmint_infer_needs_rows(const opmint_job *job, const opmint_tensor *x,
                                      opmint_tensor *out) {
  (void)job;
  if (x->rank < 6) return opmint_refuse("x needs six dimensions");
  opmint_copy_shape(out, x);
  return OPMINT_OK;
}

opmint_status opmint_infer_needs_pairs(const opmint_job *job, const opmint_tensor *x,
                                       const opmint_tensor *like, int64_t groups,
                                       opmint_tensor *out) {
  (void)job;
  if (x->rank != 3 || like->rank != 1) return opmint_refuse("the ranks must be 3 and 1");
  if (x->shape[2] % 2 || groups < 1) return opmint_refuse("x needs groups of pairs");
  opmint_copy_shape(out, x);
  out->dtype = OPMINT_INT64;
  return OPMINT_OK;
}

opmint_status opmint_infer_needs_seven(const opmint_job *job, const opmint_tensor *x,
                                       opmint_tensor *out) {
  (void)job;
  if (x->rank != 1 || x->shape[0] != 7) return opmint_refuse("x needs seven elements");
  opmint_copy_shape(out, x);
  return OPMINT_OK;
}
