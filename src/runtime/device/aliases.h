// Device buffers that have different handles but share memory, as OpenCL's sub-buffers do.
#ifndef OPMINT_RUNTIME_DEVICE_ALIASES_H
#define OPMINT_RUNTIME_DEVICE_ALIASES_H

#include "runtime/registry/job.h"

// Whether the spans of two tensors on one device meet, through one handle or two.
opmint_status opmint_device_spans_meet(opmint_context *context, const opmint_tensor *a,
                                       const opmint_tensor *b, bool *meet);

// Of the caller's `outputs`, refuses two that meet through different handles, and sets a bit of
// `aliased` for each that meets an input in that way.
opmint_status opmint_find_aliases(const opmint_job *job, opmint_tensor *const *outputs,
                                  uint32_t *aliased);

#endif
