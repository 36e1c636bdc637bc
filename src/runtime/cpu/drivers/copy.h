// Copies and casts between tensors: passes of the elementwise driver that have no loop.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_COPY_H
#define OPMINT_RUNTIME_CPU_DRIVERS_COPY_H

#include <opmint/context.h>
#include <opmint/tensor.h>

// These broadcast `from` to the shape of `to`. The first keeps every bit, in one dtype.
OPMINT_API void opmint_cpu_copy(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);
OPMINT_API void opmint_cpu_cast(const opmint_context *context, const opmint_tensor *from,
                                const opmint_tensor *to);

#endif
