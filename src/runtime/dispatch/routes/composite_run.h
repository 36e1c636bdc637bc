// Running a composite. Constants are 0-d CPU tensors, and each temporary is freed at its last use.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_RUN_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_RUN_H

#include "runtime/registry/job.h"

opmint_status opmint_run_composite(const opmint_job *job);

#endif
