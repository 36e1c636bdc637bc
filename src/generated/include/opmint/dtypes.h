// Generated from the YAML files by codegen/. Do not edit.
#ifndef OPMINT_DTYPES_H
#define OPMINT_DTYPES_H

#include <stdint.h>

typedef int32_t opmint_dtype;

// These numbers never change.
enum {
  OPMINT_DTYPE_NONE = 0,
  OPMINT_BOOL = 1,
  OPMINT_INT8 = 2,
  OPMINT_UINT8 = 3,
  OPMINT_INT16 = 4,
  OPMINT_UINT16 = 5,
  OPMINT_INT32 = 6,
  OPMINT_UINT32 = 7,
  OPMINT_INT64 = 8,
  OPMINT_UINT64 = 9,
  OPMINT_FLOAT16 = 10,
  OPMINT_BFLOAT16 = 11,
  OPMINT_FLOAT32 = 12,
  OPMINT_FLOAT64 = 13,
  OPMINT_COMPLEX64 = 14,
  OPMINT_COMPLEX128 = 15,
  OPMINT_FLOAT8_E4M3FN = 16,
  OPMINT_FLOAT8_E5M2 = 17,
};

// One more than the last dtype of this release.
enum { OPMINT_DTYPE_COUNT = 18 };

// The bytes in an element, or 0 for a number that is no dtype.
static inline int32_t opmint_dtype_size(opmint_dtype dtype) {
  static const uint8_t sizes[] = {0, 1, 1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 8, 16, 1, 1};
  return dtype > 0 && dtype < (opmint_dtype)sizeof sizes ? sizes[dtype] : 0;
}

#endif
