// Single elements of a tensor whose memory the host can address. `index` counts in row-major order,
// whatever the strides.
#ifndef ELEMENTS_H
#define ELEMENTS_H

#include <opmint/backend.h>

#define FLOAT_DTYPES                                                      \
  (OPMINT_DTYPE_BIT(OPMINT_FLOAT16) | OPMINT_DTYPE_BIT(OPMINT_BFLOAT16) | \
   OPMINT_DTYPE_BIT(OPMINT_FLOAT32) | OPMINT_DTYPE_BIT(OPMINT_FLOAT64))

// The dtypes that the functions below can read and write.
#define ELEMENT_DTYPES                                                             \
  (FLOAT_DTYPES | OPMINT_DTYPE_BIT(OPMINT_BOOL) | OPMINT_DTYPE_BIT(OPMINT_INT32) | \
   OPMINT_DTYPE_BIT(OPMINT_INT64))

static inline bool is_float(opmint_dtype dtype) { return opmint_dtype_in(dtype, FLOAT_DTYPES); }

// An op that only moves data, such as `expand`, must keep every bit, so it copies between these
// addresses with memmove().
void *element_at(const opmint_tensor *tensor, int64_t index);

// A float gives `as.float64`, and anything else `as.int64`. A bool gives 0 or 1.
opmint_scalar load(const opmint_tensor *tensor, int64_t index);

// Converts as `cast` does: it rounds once, wraps an integer, and saturates a float.
void store(const opmint_tensor *tensor, int64_t index, opmint_scalar value);

// The value that store() and then load() would give for a tensor of `dtype`.
opmint_scalar convert(opmint_scalar value, opmint_dtype dtype);

#endif
