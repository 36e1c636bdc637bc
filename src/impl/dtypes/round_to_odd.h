// A value on its way to a narrow float passes through float32. Rounding that first step to odd
// (truncating, and setting the last bit if anything was lost) makes the two steps round as one.
#ifndef OPMINT_IMPL_DTYPES_ROUND_TO_ODD_H
#define OPMINT_IMPL_DTYPES_ROUND_TO_ODD_H

#include "impl/dtypes/bits.h"

INLINE float odd_from_float(float value) { return value; }

INLINE float odd_from_double(double value) {
  float nearest = (float)value;
  uint32_t overshot = __builtin_fabs((double)nearest) > __builtin_fabs(value);
  uint32_t inexact = (double)nearest != value;
  return float_of((bits_of(nearest) - overshot) | inexact);
}

// Past 2^53, the low bits that a double cannot hold are gathered into one that it can.
INLINE float odd_from_uint64(uint64_t value) {
  uint64_t gathered = (value | ((value & 0x7ff) + 0x7ff)) & ~(uint64_t)0x7ff;
  return odd_from_double((double)(value >> 53 ? gathered : value));
}

INLINE float odd_from_int64(int64_t value) {
  float magnitude = odd_from_uint64(value < 0 ? -(uint64_t)value : (uint64_t)value);
  return value < 0 ? -magnitude : magnitude;
}

#endif
