// Copying a band of diagonals of each matrix, with zeros around it.
#ifndef OPMINT_RUNTIME_CPU_MOVERS_BAND_H
#define OPMINT_RUNTIME_CPU_MOVERS_BAND_H

#include <opmint/context.h>
#include <opmint/tensor.h>

// Keeps the elements whose column less their row is in [begin, end). The tensors have one shape, of
// rank 2 or more and with elements, and are either disjoint or the same.
OPMINT_API void opmint_cpu_copy_band(const opmint_context *context, const opmint_tensor *from,
                                     int64_t begin, int64_t end, const opmint_tensor *to);

#endif
