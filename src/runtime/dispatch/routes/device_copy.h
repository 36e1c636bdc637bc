// opmint_tensor_copy(), once it has checked the tensors, where either is on a device.
#ifndef OPMINT_RUNTIME_DISPATCH_ROUTES_DEVICE_COPY_H
#define OPMINT_RUNTIME_DISPATCH_ROUTES_DEVICE_COPY_H

#include <opmint/context.h>
#include <opmint/tensor.h>

opmint_status opmint_device_copy(opmint_context *context, const opmint_tensor *from,
                                 const opmint_tensor *to);

#endif
