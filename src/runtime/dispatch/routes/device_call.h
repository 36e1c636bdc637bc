// The two routes that copy a job's operands between the host and its device.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_DEVICE_CALL_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_DEVICE_CALL_H

#include "runtime/registry/job.h"

// Runs the device's own kernel. When the backend declines the job, the status is OPMINT_NO_KERNEL
// and `error` has the reason.
opmint_status opmint_run_natively(const opmint_job *job, opmint_backend_error *error);

// Runs the CPU's kernel on copies, and adds the bytes that it moved to `bytes`.
opmint_status opmint_run_fallback(const opmint_job *job, uint64_t *bytes);

#endif
