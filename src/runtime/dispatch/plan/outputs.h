// Deciding where each output is written.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_OUTPUTS_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_OUTPUTS_H

#include "runtime/registry/job.h"

static inline bool opmint_fits_result(const opmint_tensor *output, const opmint_tensor *result) {
  return output->dtype == result->dtype && opmint_same_shape(output, result);
}

// Checks the storage of inputs and outputs, and sets job->storage and job->outputs. An output that
// the caller did not give, or that overlaps an input, points at a result that has no storage yet.
opmint_status opmint_bind_outputs(opmint_job *job, opmint_tensor *const *outputs);

#endif
