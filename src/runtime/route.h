// Choosing how a call runs, and saying why.
#ifndef OPMINT_RUNTIME_ROUTE_H
#define OPMINT_RUNTIME_ROUTE_H

#include "runtime/job.h"

// The first route from `first` on that can run the job, or else an error that gives the reasons.
// `declined` is the backend's word on why the native route did not work out, or NULL.
opmint_status opmint_choose_route(const opmint_job *job, opmint_route first, const char *declined,
                                  opmint_route *route);

// The same, but it reaches all routes other than the CPU's kernel through the hooks.
opmint_status opmint_route_job(const opmint_job *job, opmint_route first, const char *declined,
                               opmint_route *route);

// Whether this build can run the job on the CPU.
bool opmint_cpu_has_kernel(const opmint_job *job);

// The reasons for a job's route, for the log.
void opmint_explain_job(const opmint_job *job, const char *declined, opmint_text *text);

#endif
