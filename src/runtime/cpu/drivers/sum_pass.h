// The `sum` of an op whose loop has an output smaller than its domain.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_SUM_PASS_H
#define OPMINT_RUNTIME_CPU_DRIVERS_SUM_PASS_H

#include "runtime/cpu/tiling/pass.h"

OPMINT_API void opmint_sum_pass(const opmint_pass *pass, opmint_dtype values);

#endif
