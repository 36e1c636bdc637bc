// The check that the gradients of the shaping ops share.
#ifndef OPMINT_IMPL_SHAPES_SHAPING_GRADIENT_H
#define OPMINT_IMPL_SHAPES_SHAPING_GRADIENT_H

#include "runtime/registry/job.h"

// `out` has the shape that the forward op gives.
static inline opmint_status opmint_check_gradient(const opmint_job *job,
                                                  const opmint_tensor *out_grad,
                                                  const opmint_tensor *out) {
  if (opmint_same_shape(out_grad, out)) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, but the forward op's result has shape %s",
                       opmint_input_name(job, out_grad), opmint_show_shape(out_grad).text,
                       opmint_show_shape(out).text);
}

#endif
