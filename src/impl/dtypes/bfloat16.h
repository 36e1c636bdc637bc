// bfloat16: the upper half of a float32.
#ifndef OPMINT_IMPL_DTYPES_BFLOAT16_H
#define OPMINT_IMPL_DTYPES_BFLOAT16_H

#include "impl/dtypes/bits.h"

#define bfloat16_last_ordered 0x7f80

INLINE float bfloat16_to_float32(uint16_t code) { return float_of((uint32_t)code << 16); }

INLINE uint16_t bfloat16_from_float32(float value) {
  uint32_t bits = bits_of(value);
  uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);  // to nearest even
  return (uint16_t)((value != value ? bits | FLOAT32_QUIET : rounded) >> 16);
}

#ifdef VECTOR_BYTES
#define bfloat16_has_lanes 1
INLINE vf32 bfloat16_load_lanes(const uint16_t *from) { return (vf32)(load_widened(from) << 16); }

INLINE void bfloat16_store_lanes(uint16_t *to, vf32 values) {
  vu32 bits = (vu32)values;
#ifdef HAS_MASK_REGISTERS
  store_upper_halves(to, rounded_to_upper_halves(bits));
#else
  vu32 rounded = bits + 0x7fff + (bits >> 16 & 1);
  vi32 is_nan = values != values;  // NOLINT(misc-redundant-expression)
  store_upper_halves(to,
                     (vu32)select_lanes((vu8)is_nan, (vu8)(bits | FLOAT32_QUIET), (vu8)rounded));
#endif
}
#endif

#endif
