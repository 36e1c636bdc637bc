// Allocating, freeing and copying tensors; <opmint/tensor.h> declares the rest.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_STORAGE_H
#define OPMINT_RUNTIME_DISPATCH_CALL_STORAGE_H

#include <opmint/tensor.h>

// Where nothing more direct applies, the elements pass through a host temporary.
opmint_status opmint_copy_through_host(opmint_context *context, const opmint_tensor *from,
                                       const opmint_tensor *to);

#endif
