#ifndef OPMINT_RUNTIME_DEVICE_RUN_H
#define OPMINT_RUNTIME_DEVICE_RUN_H

#include "runtime/job.h"

// Runs a job that is not simply the CPU's by `route`, or by a later one if the backend declines,
// and counts it.
opmint_status opmint_run_by_route(const opmint_job *job, opmint_route route);

#endif
