// A device's `expand` kernel, used as its strided copy.
#ifndef OPMINT_RUNTIME_DEVICE_COPY_KERNEL_H
#define OPMINT_RUNTIME_DEVICE_COPY_KERNEL_H

#include "runtime/base/context.h"

// The kernel only moves bits, so it serves in any listed dtype whose elements tile those of the two
// tensors. This is the best such dtype on `device`, which is open, or else OPMINT_DTYPE_NONE.
opmint_dtype opmint_copy_kernel_dtype(const opmint_context *context, opmint_device device,
                                      const opmint_tensor *from, const opmint_tensor *to);

// The tensors are on one device and do not overlap. `ran` is false if the backend declines.
opmint_status opmint_launch_copy_kernel(opmint_context *context, opmint_dtype dtype,
                                        const opmint_tensor *from, const opmint_tensor *to,
                                        bool *ran);

#endif
