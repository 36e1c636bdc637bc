// Checking a call's arguments, and starting a job from them.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_ARGUMENTS_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_ARGUMENTS_H

#include "runtime/registry/job.h"

// Room for what a job points to.
typedef struct opmint_job_storage {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor results[OPMINT_MAX_OUTPUTS];
} opmint_job_storage;

typedef enum opmint_input_checks {
  OPMINT_CHECK_INPUTS,
  OPMINT_TRUST_INPUTS,  // the caller has seen that each is there, with a valid dtype and shape
} opmint_input_checks;

// Checks the arguments, resolves `invoke`, and picks the kernel's dtype. It sets the whole job, as
// one on the CPU that has no outputs yet. `context` may be NULL.
opmint_status opmint_start_job(opmint_job *job, opmint_job_storage *storage,
                               opmint_context *context, const opmint_op *op, const opmint_arg *args,
                               opmint_input_checks checks);

opmint_status opmint_check_attributes(const opmint_op *op, const opmint_arg *args);

// Puts the op's name before the error message, and returns `status`.
opmint_status opmint_prefix_with_op(const opmint_op *op, opmint_status status);

#endif
