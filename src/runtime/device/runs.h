// A strided copy as runs: the stretches of bytes that are contiguous in both tensors, each of which
// a backend can move in one call.
#ifndef OPMINT_RUNTIME_DEVICE_RUNS_H
#define OPMINT_RUNTIME_DEVICE_RUNS_H

#include "runtime/base/context.h"
#include "runtime/base/view.h"

// The two sides of a copy, with as few dimensions as their strides allow.
typedef struct opmint_runs {
  opmint_tensor from, to;
  int64_t count;
  int64_t bytes;  // in each
} opmint_runs;

// The tensors have one shape, with at least one element, and no two elements of `to` overlap.
void opmint_find_runs(const opmint_tensor *from, const opmint_tensor *to, opmint_runs *runs);

// Either tensor may be on the host. If neither is, they are on one device and do not overlap.
opmint_status opmint_copy_runs(opmint_context *context, const opmint_runs *runs);

#endif
