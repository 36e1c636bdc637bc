// A job as a backend sees it, with its attributes normalised as <opmint/backend.h> promises.
#ifndef OPMINT_RUNTIME_DEVICE_BACKEND_CALL_H
#define OPMINT_RUNTIME_DEVICE_BACKEND_CALL_H

#include "runtime/device/backends.h"
#include "runtime/registry/job.h"

// It points into itself, so it cannot be copied.
typedef struct opmint_normalized_call {
  opmint_backend_call call;
  opmint_arg args[OPMINT_MAX_ARGS];
  int64_t axes[OPMINT_MAX_RANK];
} opmint_normalized_call;

// `args` stand in for the job's own.
void opmint_normalize_call(const opmint_job *job, const opmint_arg *args, opmint_target target,
                           opmint_normalized_call *normalized);

// Whether the backend's `supports`, if it has one, takes the call. If not, `reason` says why.
bool opmint_backend_supports(opmint_target target, const opmint_backend_call *call,
                             opmint_backend_error *reason);

// Makes whatever a backend has written, or has not, a message.
const char *opmint_backend_message(opmint_backend_error *error);

#endif
