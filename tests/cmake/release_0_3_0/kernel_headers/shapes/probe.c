#include "shape_rules.h"

#include "helpers.h"
#include "impl/shapes/axes.h"

opmint_status opmint_infer_probe(const opmint_job *job, const opmint_tensor *x, opmint_ints axis,
                                 opmint_tensor *out) {
  REQUIRE(check_helpers());
  REQUIRE(check_axes());
  if (axis.size != 1 || axis.data[0] != -1 || x->rank == 0) {
    return opmint_refuse("%s must be the last dimension of %s", opmint_ints_name(job, axis),
                         opmint_input_name(job, x));
  }
  opmint_copy_shape(out, x);
  out->rank--;
  return OPMINT_OK;
}
