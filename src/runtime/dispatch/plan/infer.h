// Inferring a job's device, and the shapes and dtypes of its results. No data is read.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_INFER_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_INFER_H

#include "runtime/dispatch/plan/arguments.h"

// Starts a job, and infers both. `outputs` is read only for the device, and may be NULL.
opmint_status opmint_infer_job(opmint_job *job, opmint_job_storage *storage,
                               opmint_context *context, const opmint_op *op, const opmint_arg *args,
                               opmint_tensor *const *outputs);

// The device alone, for any job that has started. `outputs` has each tensor of a list as one.
opmint_status opmint_choose_device(opmint_job *job, opmint_tensor *const *outputs);

// The results alone, for a job that has its device. Their sizes are not yet held to the limits.
opmint_status opmint_infer_results(opmint_job *job);

// What opmint_infer() tells its caller of a result.
static inline void opmint_report_result(const opmint_tensor *result, opmint_tensor *output) {
  *output = opmint_tensor_view(NULL, result->dtype, result->rank, result->shape);
  output->device = result->device;
}

#endif
