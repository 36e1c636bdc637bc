// Shape rules of the ops whose attributes name the result.
#include "shape_rules.h"

opmint_status opmint_infer_cast(const opmint_job *job, const opmint_tensor *x, opmint_dtype dtype,
                                opmint_tensor *out) {
  (void)job;
  opmint_copy_shape(out, x);
  out->dtype = dtype;
  return OPMINT_OK;
}

opmint_status opmint_infer_create(const opmint_job *job, opmint_ints shape, opmint_tensor *out) {
  const char *name = opmint_ints_name(job, shape);
  if (shape.size > OPMINT_MAX_RANK) {
    return opmint_refuse("%s has %zu dimensions, more than %d", name, shape.size, OPMINT_MAX_RANK);
  }
  out->rank = (int32_t)shape.size;
  for (size_t d = 0; d < shape.size; d++) out->shape[d] = shape.data[d];
  return OPMINT_OK;
}
