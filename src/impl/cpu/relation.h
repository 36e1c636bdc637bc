// The relations, and how 16-bit floats are compared without widening them: giving each magnitude
// its sign makes integers in the same order, with both zeros at 0.
#ifndef OPMINT_IMPL_CPU_RELATION_H
#define OPMINT_IMPL_CPU_RELATION_H

#include "runtime/cpu/kernel.h"

typedef enum relation { EQUAL, UNEQUAL, LESS, LESS_OR_EQUAL } relation;

// A mask of the lanes where the relation holds or, for UNEQUAL, does not. Magnitudes above
// `last_ordered` are NaNs.
INLINE vi16 relate_halves(relation kind, int16_t last_ordered, const uint16_t *x,
                          const uint16_t *y) {
  vi16 a = (vi16)load_vector(x);
  vi16 b = (vi16)load_vector(y);
  vi16 unordered = max_i16(a & INT16_MAX, b & INT16_MAX) > last_ordered;
  a = with_sign_i16(a & INT16_MAX, a);
  b = with_sign_i16(b & INT16_MAX, b);
  return ~unordered & (kind == LESS ? a < b : kind == LESS_OR_EQUAL ? ~(a > b) : a == b);
}

#ifdef HAS_MASK_REGISTERS
// The same, with a bit for each lane.
INLINE uint32_t relate_halves_to_bits(relation kind, int16_t last_ordered, const uint16_t *x,
                                      const uint16_t *y) {
  vi16 a = (vi16)load_vector(x);
  vi16 b = (vi16)load_vector(y);
  const uint32_t unordered =
      greater_bits(max_i16(a & INT16_MAX, b & INT16_MAX), (vi16){0} + last_ordered);
  a = with_sign_i16(a & INT16_MAX, a);
  b = with_sign_i16(b & INT16_MAX, b);
  const uint32_t above = greater_bits(a, b), below = greater_bits(b, a);
  return ~unordered & (kind == LESS ? below : kind == LESS_OR_EQUAL ? ~above : ~(above | below));
}
#endif

#endif
