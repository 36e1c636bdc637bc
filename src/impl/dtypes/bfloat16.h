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

// The result is the upper half of each lane.
INLINE vu32 bfloat16_round_lanes(vf32 values) {
  vu32 bits = (vu32)values;
#ifdef HAS_MASK_REGISTERS
  return rounded_to_upper_halves(bits);
#else
  vu32 rounded = bits + 0x7fff + (bits >> 16 & 1);
  vi32 is_nan = values != values;  // NOLINT(misc-redundant-expression)
  return (vu32)select_lanes((vu8)is_nan, (vu8)(bits | FLOAT32_QUIET), (vu8)rounded);
#endif
}

INLINE void bfloat16_store_lanes(uint16_t *to, vf32 values) {
  store_upper_halves(to, bfloat16_round_lanes(values));
}

// The even elements of a whole vector of codes are one part, and the odd ones the other.
#define bfloat16_has_parts 1
INLINE vf32 bfloat16_load_part(const uint16_t *from, int part) {
  const vu32 codes = (vu32)load_vector(from);
  return (vf32)(part ? codes & 0xffff0000 : codes << 16);
}

// Rounding in lanes of 16 bits serves both parts at once, but could make a number of a NaN.
INLINE vu16 bfloat16_join_parts(vf32 even, vf32 odd) {
  if (__builtin_expect(any_nan_f32(even, odd), 0)) {
    return zip_upper_halves(bfloat16_round_lanes(even), bfloat16_round_lanes(odd));
  }
  const vu16 kept = zip_upper_halves((vu32)even, (vu32)odd);
  const vu16 dropped = zip_lower_halves((vu32)even, (vu32)odd);
  return kept - (vu16)((vi16)((dropped | (kept & 1)) ^ 0x8000) > 0);  // to nearest even
}

INLINE void bfloat16_store_parts(uint16_t *to, const vf32 *parts) {
  store_vector(to, (vu8)bfloat16_join_parts(parts[0], parts[1]));
}
#endif

#endif
