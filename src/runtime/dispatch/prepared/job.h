// Running a prepared call as a job, which serves every op, layout and device.
#ifndef OPMINT_RUNTIME_DISPATCH_PREPARED_JOB_H
#define OPMINT_RUNTIME_DISPATCH_PREPARED_JOB_H

#include "runtime/dispatch/prepared/record.h"

// `tensors` are the prepared ones, with this run's data and offsets. `outputs` has room for the
// call's outputs, and for OPMINT_MAX_OUTPUTS at least. An error's message names the op.
opmint_status opmint_run_prepared_job(const opmint_prepared_call *prepared, opmint_context *context,
                                      opmint_tensor *tensors, opmint_tensor **outputs);

#endif
