// Choosing a job's route, or refusing it with the reasons.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_ROUTE_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_ROUTE_H

#include "runtime/registry/job.h"

// `declined` is why the backend would not run the job natively, or NULL if it has not been asked.
opmint_status opmint_choose_route(const opmint_job *job, const char *declined, opmint_route *route);

// The same, for a context that forces composites and has nothing attached.
opmint_status opmint_choose_forced_route(const opmint_job *job, const char *declined,
                                         opmint_route *route);

// The same as the first, but it reaches every route other than the CPU's kernel through the hooks.
opmint_status opmint_route_job(const opmint_job *job, opmint_route *route);

#endif
