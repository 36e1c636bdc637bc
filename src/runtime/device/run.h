#ifndef OPMINT_RUNTIME_DEVICE_RUN_H
#define OPMINT_RUNTIME_DEVICE_RUN_H

#include "runtime/hooks.h"

// Runs a job that is not simply the CPU's by `route`, or by a later one if the backend declines,
// and counts it.
opmint_status opmint_take_route(const opmint_job *job, opmint_route route);

// The same, through the hooks.
static inline opmint_status opmint_run_by_route(const opmint_job *job, opmint_route route) {
  return opmint_hooks_for(job)->run(job, route);
}

#endif
