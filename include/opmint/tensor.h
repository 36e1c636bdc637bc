// Dtypes, devices and tensors.
#ifndef OPMINT_TENSOR_H
#define OPMINT_TENSOR_H

#include <opmint/base.h>
#include <opmint/dtypes.h>

#define OPMINT_MAX_RANK 16

typedef enum opmint_dtype_kind {
  OPMINT_KIND_NONE = 0,
  OPMINT_KIND_BOOL = 1,
  OPMINT_KIND_SIGNED = 2,
  OPMINT_KIND_UNSIGNED = 3,
  OPMINT_KIND_FLOAT = 4,
  OPMINT_KIND_COMPLEX = 5,
} opmint_dtype_kind;

typedef struct opmint_dtype_info {
  size_t struct_size;
  const char *name;  // NumPy's
  opmint_dtype_kind kind;
  int32_t size;           // bytes in an element
  int32_t precision;      // significant bits of a float or complex type, the hidden one included
  int32_t min_exponent;   // the smallest normal number is 2 to this power
  opmint_dtype computed;  // the dtype that its arithmetic is done in
} opmint_dtype_info;

// Bit d is set where dtype d is a member.
typedef uint64_t opmint_dtype_set;

// NULL for OPMINT_DTYPE_NONE and for any number that is no dtype. Dtypes are numbered from 1
// without gaps, so the first NULL ends a walk over them.
OPMINT_API const opmint_dtype_info *opmint_describe_dtype(opmint_dtype dtype);

// Ignores letter case. OPMINT_DTYPE_NONE for an unknown name.
OPMINT_API opmint_dtype opmint_find_dtype(const char *name);

// One generation of a backend's hardware, such as xpu:kl2; see registry.h.
typedef struct opmint_generation opmint_generation;

// All zeros is the CPU.
typedef struct opmint_device {
  const opmint_generation *generation;
  int32_t ordinal;
} opmint_device;

// A plain view, which owns nothing. Element (i, j, ...) lies at
//   byte_offset + (i * strides[0] + j * strides[1] + ...) * element size.
// The data needs no alignment on the CPU. Its layout is fixed: it will not grow.
typedef struct opmint_tensor {
  void *data;           // a host address, or the backend's handle of a device buffer
  int64_t byte_offset;  // from `data` to element (0, 0, ...)
  opmint_dtype dtype;
  int32_t rank;  // 0 to OPMINT_MAX_RANK
  opmint_device device;
  int64_t shape[OPMINT_MAX_RANK];
  int64_t strides[OPMINT_MAX_RANK];  // in elements; may be zero or negative
} opmint_tensor;

// A row-major view of host memory. A rank out of range is kept, for the next call to refuse.
OPMINT_API opmint_tensor opmint_tensor_view(void *data, opmint_dtype dtype, int32_t rank,
                                            const int64_t *shape);

// The number of elements, or -1 where the rank or shape is invalid.
OPMINT_API int64_t opmint_tensor_count(const opmint_tensor *tensor);

// Gives a tensor whose dtype, shape and device are set new, uninitialised, row-major storage.
OPMINT_API opmint_status opmint_tensor_allocate(opmint_context *context, opmint_tensor *tensor);

// Releases storage that this context allocated, for an output or by opmint_tensor_allocate(), and
// clears the tensor. A cleared tensor and NULL are ignored.
OPMINT_API void opmint_tensor_free(opmint_context *context, opmint_tensor *tensor);

// Copies between two tensors of one shape and dtype, with any strides and on any two devices. It
// moves only their elements. Where a device without an `expand` kernel makes that too slow, it
// takes a detour through the host, which is a fallback of `expand`: logged, counted, or forbidden.
OPMINT_API opmint_status opmint_tensor_copy(opmint_context *context, const opmint_tensor *from,
                                            const opmint_tensor *to);

#endif
