// The path that release 0.3.0 installed this header under.
#ifndef OPMINT_RUNTIME_JOB_H
#define OPMINT_RUNTIME_JOB_H

#include "runtime/registry/job.h"

#endif
