// DLPack's binary layout. Distributions still ship a header that predates bool and version 1.
#ifndef OPMINT_RUNTIME_BASE_DLPACK_H
#define OPMINT_RUNTIME_BASE_DLPACK_H

#include <stdint.h>

enum { DLPACK_MAJOR = 1, DLPACK_MINOR = 1, DLPACK_READ_ONLY = 1, DLPACK_IS_COPIED = 2 };
enum { DLPACK_CPU = 1, DLPACK_CUDA_PINNED = 3, DLPACK_ROCM_PINNED = 11 };

typedef struct dlpack_dtype {
  uint8_t code;
  uint8_t bits;
  uint16_t lanes;
} dlpack_dtype;

typedef struct dlpack_tensor {
  void *data;
  int32_t device_type;
  int32_t device_id;
  int32_t rank;
  dlpack_dtype dtype;
  int64_t *shape;
  int64_t *strides;  // in elements; NULL is row-major
  uint64_t byte_offset;
} dlpack_tensor;

struct DLManagedTensor {
  dlpack_tensor tensor;
  void *manager;
  void (*deleter)(struct DLManagedTensor *self);
};

// Only the fields before `flags` keep their places across major versions.
struct DLManagedTensorVersioned {
  uint32_t major;
  uint32_t minor;
  void *manager;
  void (*deleter)(struct DLManagedTensorVersioned *self);
  uint64_t flags;
  dlpack_tensor tensor;
};

#endif
