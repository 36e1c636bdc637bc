// Which of a composite's steps one call needs, given the inputs it has and the outputs it wants.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_PLAN_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_COMPOSITE_PLAN_H

#include "runtime/registry/composite.h"
#include "runtime/registry/job.h"

typedef struct opmint_planned_step {
  int32_t value;  // the step whose value this one has: itself, an earlier one, or -1 if absent
  int32_t operands[3];  // the steps that really make them
  int32_t last_use;     // the last step that reads it; itself for an output; -1 if it is not run
} opmint_planned_step;

void opmint_plan_composite(const opmint_job *job, opmint_planned_step *plan);

#endif
