// Moving tensors of any strides between the host and a device, whose backend moves only bytes.
// Both tensors have one shape, with at least one element. The bytes that cross are added to
// `moved`.
#ifndef OPMINT_RUNTIME_DEVICE_TRANSFER_H
#define OPMINT_RUNTIME_DEVICE_TRANSFER_H

#include <opmint/context.h>
#include <opmint/tensor.h>

// Reads all that `tensor` spans into a new host tensor with the same strides.
opmint_status opmint_download_span(opmint_context *context, const opmint_tensor *tensor,
                                   opmint_tensor *mirror, uint64_t *moved);

opmint_status opmint_download(opmint_context *context, const opmint_tensor *from,
                              const opmint_tensor *to, uint64_t *moved);
opmint_status opmint_upload(opmint_context *context, const opmint_tensor *from,
                            const opmint_tensor *to, uint64_t *moved);

#endif
