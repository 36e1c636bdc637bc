// The shape rule of every row formula.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_ROW_SHAPES_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_ROW_SHAPES_H

#include "runtime/registry/job.h"

// Sets the job's `row_axes` and the shapes of its results, given its domain.
OPMINT_API opmint_status opmint_infer_row_shapes(opmint_job *job);

#endif
