// An 8-bit float that reaches 448 and has no infinity: anything larger becomes NaN.
#ifndef OPMINT_IMPL_DTYPES_FLOAT8_E4M3FN_H
#define OPMINT_IMPL_DTYPES_FLOAT8_E4M3FN_H

#include "impl/dtypes/bits.h"

#define float8_e4m3fn_last_ordered 0x7e

INLINE float float8_e4m3fn_to_float32(uint8_t code) {
  return minifloat_decode((minifloat){4, 3, false}, code);
}

INLINE uint8_t float8_e4m3fn_from_float32(float value) {
  return (uint8_t)minifloat_encode((minifloat){4, 3, false}, value);
}

#endif
