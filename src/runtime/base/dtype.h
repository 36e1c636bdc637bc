// The table of dtypes, and sets of them.
#ifndef OPMINT_RUNTIME_BASE_DTYPE_H
#define OPMINT_RUNTIME_BASE_DTYPE_H

#include <opmint/tensor.h>

OPMINT_API const opmint_dtype_info opmint_dtypes[];  // indexed by dtype

#define OPMINT_BIT(dtype) ((opmint_dtype_set)1 << (dtype))

static inline bool opmint_is_dtype(opmint_dtype dtype) {
  return dtype > 0 && dtype < OPMINT_DTYPE_COUNT;
}

static inline bool opmint_has_dtype(opmint_dtype_set dtypes, opmint_dtype dtype) {
  return (uint32_t)dtype < 64 && (dtypes >> dtype & 1);
}

static inline int64_t opmint_size_of(opmint_dtype dtype) { return opmint_dtypes[dtype].size; }

// `from` and `to` are dense and aligned, and are either apart or the same.
typedef void (*opmint_converter)(int64_t count, const void *from, void *to);

// Indexed by the dtype converted to. A dtype has none to itself, but for bool, which gives 0 or 1.
typedef opmint_converter opmint_converter_row[OPMINT_DTYPE_COUNT];

#endif
