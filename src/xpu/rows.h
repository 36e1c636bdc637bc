// Running a row formula; rows.cl has the kernel.
#ifndef OPMINT_XPU_ROWS_H
#define OPMINT_XPU_ROWS_H

#include "runtime/registry/operands.h"
#include "xpu/kernel.h"

opmint_status opmint_xpu_run_rows(const xpu_job *job, const xpu_kernel *kernel,
                                  const opmint_operands *operands);

#endif
