// The device's kernels, as the generator lists them, and how they are run.
#ifndef OPMINT_XPU_LAUNCH_H
#define OPMINT_XPU_LAUNCH_H

#include "xpu/pass.h"

extern const xpu_kernel opmint_xpu_kernels[];  // sorted by op
extern const size_t opmint_xpu_kernel_count;

// Refuses a tensor that reaches past its buffer, and declines one that is not aligned.
opmint_status opmint_xpu_check_buffers(const xpu_job *job, const xpu_kernel *kernel);

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel);

extern const xpu_services opmint_xpu_services;

#endif
