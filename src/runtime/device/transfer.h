// Moving tensors of any strides to, from and within a device, whose backend moves only ranges of
// bytes. Both tensors have one shape, with at least one element.
//
// Only the elements move, as runs or through the device's copy kernel. Where there is no such
// kernel and the runs are too many and too short, a transfer makes a detour: it moves the gaps
// between the elements too, or takes a copy within a device through the host.
#ifndef OPMINT_RUNTIME_DEVICE_TRANSFER_H
#define OPMINT_RUNTIME_DEVICE_TRANSFER_H

#include <opmint/context.h>
#include <opmint/tensor.h>

typedef struct opmint_transfer {
  opmint_context *context;
  bool forbids_detour;   // then one gives OPMINT_NO_KERNEL, with no message and nothing written
  opmint_device detour;  // the device that has needed one, or else the CPU
  uint64_t moved;        // the bytes that have crossed between the host and a device
} opmint_transfer;

// Reads `tensor` into a new host tensor, whose dimensions lie in the same order.
opmint_status opmint_download_new(opmint_transfer *transfer, const opmint_tensor *tensor,
                                  opmint_tensor *copy);

opmint_status opmint_download(opmint_transfer *transfer, const opmint_tensor *from,
                              const opmint_tensor *to);
opmint_status opmint_upload(opmint_transfer *transfer, const opmint_tensor *from,
                            const opmint_tensor *to);

// For tensors on two devices, between which the host is the only way.
opmint_status opmint_copy_between_devices(opmint_transfer *transfer, const opmint_tensor *from,
                                          const opmint_tensor *to);
opmint_status opmint_copy_within_device(opmint_transfer *transfer, const opmint_tensor *from,
                                        const opmint_tensor *to, bool overlap);

#endif
