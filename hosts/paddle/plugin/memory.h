// Device memory, by address. Paddle cuts tensors out of chunks with pointer arithmetic, while a
// device buffer is an opaque handle. So each chunk reserves a range of addresses that stands for
// it.
#ifndef OPMINT_PADDLE_MEMORY_H
#define OPMINT_PADDLE_MEMORY_H

#include "context.h"

namespace opmint {

// Null if the memory has run out.
void *allocate_chunk(opmint_device device, size_t bytes);
void release_chunk(void *address);
size_t allocated_bytes(opmint_device device);

// Sets the tensor's data, offset and device. An address in no chunk is the host's.
void locate(const void *address, opmint_tensor *tensor);

// The bytes at an address, as a tensor.
opmint_tensor bytes_at(const void *address, size_t count);

}  // namespace opmint

#endif
