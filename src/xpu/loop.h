// Running an elementwise kernel.
#ifndef OPMINT_XPU_LOOP_H
#define OPMINT_XPU_LOOP_H

#include "runtime/registry/operands.h"
#include "xpu/kernel.h"

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel,
                                  const opmint_operands *operands);

#endif
