// The check of an attribute that names one axis.
#ifndef OPMINT_IMPL_SHAPES_INDEX_AXIS_H
#define OPMINT_IMPL_SHAPES_INDEX_AXIS_H

#include <inttypes.h>

#include "runtime/registry/job.h"
#include "runtime/views/indexing.h"

static inline opmint_status opmint_check_one_axis(const opmint_job *job, const opmint_tensor *x,
                                                  int64_t axis) {
  const int rank = x->rank ? x->rank : 1;  // a 0-d tensor takes 0 and -1
  if (axis >= -rank && axis < rank) return OPMINT_OK;
  return opmint_refuse("axis is %" PRId64 ", which is out of range for %s of shape %s", axis,
                       opmint_input_name(job, x), opmint_show_shape(x).text);
}

#endif
