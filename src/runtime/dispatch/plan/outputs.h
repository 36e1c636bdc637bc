// Deciding where each output is written.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_OUTPUTS_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_OUTPUTS_H

#include "runtime/registry/job.h"

static inline bool opmint_fits_result(const opmint_tensor *output, const opmint_tensor *result) {
  return output->dtype == result->dtype && opmint_same_shape(output, result);
}

static inline opmint_status opmint_refuse_mismatch(const opmint_tensor *output,
                                                   const opmint_tensor *result, const char *name) {
  if (output->dtype != result->dtype) {
    return opmint_refuse("%s is %s, but the result is %s", name, opmint_show_dtype(output->dtype),
                         opmint_show_dtype(result->dtype));
  }
  return opmint_refuse("%s has shape %s, but the result has shape %s", name,
                       opmint_show_shape(output).text, opmint_show_shape(result).text);
}

static inline opmint_status opmint_check_output(const opmint_tensor *output,
                                                const opmint_tensor *result, const char *name,
                                                opmint_span *span) {
  OPMINT_TRY(opmint_check_shape(output, name));
  if (!opmint_fits_result(output, result)) return opmint_refuse_mismatch(output, result, name);
  OPMINT_TRY(opmint_check_storage(output, name, span));
  return opmint_check_writable(output, name);
}

// Checks the storage of inputs and outputs, and sets job->storage and job->outputs. An output that
// the caller did not give, or that overlaps an input, points at a result that has no storage yet.
opmint_status opmint_bind_outputs(opmint_job *job, opmint_tensor *const *outputs);

#endif
