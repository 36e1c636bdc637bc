// IEEE binary16. The plain conversions give the bits that the instructions do, NaNs included.
#ifndef OPMINT_IMPL_DTYPES_FLOAT16_H
#define OPMINT_IMPL_DTYPES_FLOAT16_H

#include "impl/dtypes/bits.h"

#define float16_last_ordered 0x7c00

#ifdef __OPENCL_VERSION__
INLINE float float16_to_float32(uint16_t code) { return vload_half(0, (const half *)&code); }

INLINE uint16_t float16_from_float32(float value) {
  uint16_t code = 0;
  vstore_half_rte(value, 0, (half *)&code);
  return code;
}
#else
INLINE float float16_to_float32(uint16_t code) {
  return minifloat_decode((minifloat){5, 10, true}, code);
}

INLINE uint16_t float16_from_float32(float value) {
  return (uint16_t)minifloat_encode((minifloat){5, 10, true}, value);
}
#endif

#ifdef HAS_FLOAT16_INSTRUCTIONS
#define float16_has_lanes 1
#define float16_load_lanes load_float16
#define float16_store_lanes store_float16
#endif

#endif
