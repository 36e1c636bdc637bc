// Running a planned call. The caller gets new tensors only if it succeeds.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_EXECUTE_H
#define OPMINT_RUNTIME_DISPATCH_CALL_EXECUTE_H

#include "runtime/dispatch/plan/plan.h"

// `outputs` are those that the call was planned with.
opmint_status opmint_execute(opmint_call_plan *plan, opmint_tensor *const *outputs);

#endif
