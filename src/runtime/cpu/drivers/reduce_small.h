// A reduction that is one block of row-major memory, which needs no plan.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_SMALL_H
#define OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_SMALL_H

#include "runtime/cpu/vector/tables.h"

// `reducer` takes the dtype of `from`. False, with nothing done, for any other reduction.
bool opmint_try_small_reduction(const opmint_context *context, const opmint_tensor *from,
                                const opmint_reducer *reducer, const opmint_tensor *to);

#endif
