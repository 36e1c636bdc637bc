// Copying between a tensor and the pieces that it is cut into along one axis. A piece that has one
// dimension fewer than the whole stands for one that has size 1 on that axis.
#ifndef OPMINT_RUNTIME_CPU_MOVERS_PIECES_H
#define OPMINT_RUNTIME_CPU_MOVERS_PIECES_H

#include <opmint/call.h>
#include <opmint/context.h>

OPMINT_API void opmint_cpu_join(const opmint_context *context, opmint_tensors pieces, int axis,
                                const opmint_tensor *whole);

// `shapes` has every piece's shape, and `pieces` is NULL for those that are not wanted.
OPMINT_API void opmint_cpu_cut(const opmint_context *context, const opmint_tensor *whole, int axis,
                               opmint_tensors shapes, const opmint_tensor *const *pieces);

#endif
