// Running and counting a job that is not simply the CPU kernel's.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_RUN_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_RUN_H

#include "runtime/registry/job.h"

// It takes `route`, or a later one if the backend declines.
opmint_status opmint_run_route(const opmint_job *job, opmint_route route);

// The same, for the composite that opmint_choose_forced_route() chose.
opmint_status opmint_run_forced_route(const opmint_job *job, opmint_route route);

#endif
