// Running an elementwise kernel.
#ifndef OPMINT_XPU_LOOP_H
#define OPMINT_XPU_LOOP_H

#include "runtime/registry/operands.h"
#include "xpu/pass.h"

// A pass with the kernel's attributes and the types of its operands, but no tensors yet.
xpu_pass opmint_xpu_formula_pass(const xpu_job *job, const xpu_kernel *kernel,
                                 const opmint_operands *operands, opmint_dtype dtype);

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel,
                                  const opmint_operands *operands);

#endif
