// Deciding where each output of an op with lists is written, by the rules of plan/outputs.c. The
// overlaps are found by sorting, since there may be thousands of tensors.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_LIST_OUTPUTS_H
#define OPMINT_RUNTIME_DISPATCH_CALL_LIST_OUTPUTS_H

#include "runtime/registry/job.h"

// The bytes that a tensor spans in some memory.
typedef struct opmint_extent {
  uintptr_t memory;
  uintptr_t begin, end;
  ptrdiff_t output;  // its number, or -1 for an input
} opmint_extent;

// Checks the storage of inputs and outputs. Sets each of `written` to the caller's tensor, or to
// the job's result if the caller's has no storage or overlaps an input. `extents` is working
// memory, with room for every tensor of the call.
opmint_status opmint_bind_list_outputs(const opmint_job *job, opmint_tensor *const *outputs,
                                       const opmint_tensor **written, opmint_extent *extents);

#endif
