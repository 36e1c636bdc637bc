// The row driver, which runs the generated loops of a row formula on any shape and strides.
#ifndef OPMINT_RUNTIME_CPU_ROWS_DRIVER_H
#define OPMINT_RUNTIME_CPU_ROWS_DRIVER_H

#include "runtime/cpu/rows/stages.h"
#include "runtime/registry/job.h"

// It fails only for lack of scratch memory, before anything is written.
OPMINT_API opmint_status opmint_cpu_rows(const opmint_job *job, const opmint_row_kernel *kernel);

#endif
