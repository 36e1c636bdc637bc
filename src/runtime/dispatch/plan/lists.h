// Checking a call of an op that has lists of tensors, and inferring its results.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_LISTS_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_LISTS_H

#include "runtime/dispatch/plan/arguments.h"

// It points into itself, so it cannot be copied.
typedef struct opmint_list_job {
  opmint_job job;
  opmint_arg args[OPMINT_MAX_ARGS];  // as they were given, but an empty list's data is NULL
  opmint_job_storage storage;
} opmint_list_job;

// As opmint_start_job(), and it counts the outputs too.
opmint_status opmint_start_list_job(opmint_list_job *started, opmint_context *context,
                                    const opmint_op *op, const opmint_arg *args);

// Picks the device, and runs the shape rule. First give job->results room for one more than the
// flat outputs, unless they are fewer than OPMINT_MAX_OUTPUTS. `outputs` may be NULL.
opmint_status opmint_infer_list_job(opmint_job *job, opmint_tensor *const *outputs);

#endif
