// Running any kernel. Elementwise passes and reductions are built on this.
#ifndef OPMINT_XPU_LAUNCH_H
#define OPMINT_XPU_LAUNCH_H

#include "xpu/program.h"

// The kernel takes the buffers, then the scalars, and last a `long first_group`. A range that is
// too large for the device runs in several parts, so the kernel must find its place with GROUP_ID
// or GLOBAL_ID of prelude.cl, which add that number.
typedef struct xpu_launch {
  const xpu_source *source;
  const cl_mem *buffers;  // a NULL one arrives as a null pointer
  int buffer_count;
  const xpu_scalar *scalars;
  int scalar_count;
  int64_t global_size;  // work-items; it is rounded up to whole groups
  size_t local_size;    // at most what opmint_xpu_largest_group() gives; 0 for just that
} xpu_launch;

// Compiles the source on its first use, and queues the kernel.
opmint_status opmint_xpu_launch(const xpu_job *job, const xpu_launch *launch);

// The largest local size for a source: a power of two.
opmint_status opmint_xpu_largest_group(const xpu_job *job, const xpu_source *source, size_t *size);

#endif
