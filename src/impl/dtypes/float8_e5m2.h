// An 8-bit float with the exponent of a float16.
#ifndef OPMINT_IMPL_DTYPES_FLOAT8_E5M2_H
#define OPMINT_IMPL_DTYPES_FLOAT8_E5M2_H

#include "impl/dtypes/bits.h"

#define float8_e5m2_last_ordered 0x7c

INLINE float float8_e5m2_to_float32(uint8_t code) {
  return minifloat_decode((minifloat){5, 2, true}, code);
}

INLINE uint8_t float8_e5m2_from_float32(float value) {
  return (uint8_t)minifloat_encode((minifloat){5, 2, true}, value);
}

#endif
