// Finding storage for a job's results, and handing them to the caller only when it succeeds.
#ifndef OPMINT_RUNTIME_OUTPUTS_H
#define OPMINT_RUNTIME_OUTPUTS_H

#include "runtime/job.h"

// Checks the storage of inputs and outputs, and points job->outputs at the caller's tensors. Where
// the caller gave none, or one that an input needs, it points at a result that lacks storage yet.
opmint_status opmint_bind_outputs(opmint_job *job, opmint_tensor *const *outputs);

opmint_status opmint_allocate_results(opmint_job *job);

// After a kernel that ended with `status`: delivers the results, or else releases them.
opmint_status opmint_deliver_results(opmint_job *job, opmint_tensor *const *outputs,
                                     opmint_status status);

#endif
