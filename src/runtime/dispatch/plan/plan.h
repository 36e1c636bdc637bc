// Planning a call: every check and every choice. It allocates nothing and writes no output.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_PLAN_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_PLAN_H

#include "runtime/dispatch/plan/arguments.h"

// It points into itself, so it cannot be copied.
typedef struct opmint_call_plan {
  opmint_job job;
  opmint_route route;
  opmint_job_storage storage;
} opmint_call_plan;

opmint_status opmint_plan_call(opmint_call_plan *plan, opmint_context *context, const opmint_op *op,
                               const opmint_arg *args, opmint_tensor *const *outputs, bool is_step);

#endif
