#ifndef OPMINT_RUNTIME_CPU_RUN_H
#define OPMINT_RUNTIME_CPU_RUN_H

#include "runtime/registry/job.h"

// Runs the CPU kernel of a job whose op has one for its dtype.
opmint_status opmint_run_on_cpu(const opmint_job *job);

#endif
