// The terms start + i * step of arange, without any rounding before the last.
#ifndef OPMINT_IMPL_CPU_SHAPING_PROGRESSION_H
#define OPMINT_IMPL_CPU_SHAPING_PROGRESSION_H

#include "impl/shapes/shaping/arange.h"

typedef struct progression {
  opmint_scalar start, step;
  opmint_dyadic exact_start, exact_step;
  bool fits_doubles;  // a double holds every term and every multiple of the step
  const opmint_tensor *out;
} progression;

static inline progression progression_of(opmint_scalar start, opmint_scalar step,
                                         const opmint_tensor *out) {
  progression terms = {start, step, opmint_dyadic_of(start), opmint_dyadic_of(step), .out = out};
  const double reach = fabs(opmint_nearest_double(start)) +
                       fabs(opmint_nearest_double(step)) * (double)out->shape[0];
  int unit = terms.exact_step.exponent;
  if (terms.exact_start.magnitude && terms.exact_start.exponent < unit)
    unit = terms.exact_start.exponent;
  terms.fits_doubles = reach < ldexp(1, 52 + unit);
  return terms;
}

static inline int bit_length(opmint_uint128 value) {
  if (value >> 64) return 128 - __builtin_clzll((uint64_t)(value >> 64));
  return value ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

// value * 2^by, rounded to odd: the last bit is set if any was lost. A later rounding to two bits
// fewer, or less, then gives what rounding the exact value would.
static inline opmint_uint128 scale_to_odd(opmint_uint128 value, int by) {
  if (by >= 0) return value ? value << by : 0;
  return by <= -128 ? value != 0 : value >> -by | (value << (128 + by) != 0);
}

typedef struct wide_term {
  opmint_uint128 magnitude;  // rounded to odd, at over 120 bits
  int exponent;
  bool negative;
} wide_term;

static inline wide_term term_at(const progression *terms, int64_t index) {
  const opmint_dyadic start = terms->exact_start;
  const opmint_dyadic step = terms->exact_step;
  opmint_uint128 first = start.magnitude;
  opmint_uint128 added = (opmint_uint128)step.magnitude * (uint64_t)index;
  const int first_top = start.exponent + bit_length(first);
  const int added_top = step.exponent + bit_length(added);
  const int exponent = (!added || (first && first_top > added_top) ? first_top : added_top) - 126;
  first = scale_to_odd(first, start.exponent - exponent);
  added = scale_to_odd(added, step.exponent - exponent);
  if (start.negative == step.negative) return (wide_term){first + added, exponent, start.negative};
  return first >= added ? (wide_term){first - added, exponent, start.negative && first > added}
                        : (wide_term){added - first, exponent, step.negative};
}

// To nearest, or else to odd, for a narrower float to round again.
static inline double term_as_double(wide_term term, bool to_nearest) {
  const int dropped = bit_length(term.magnitude) - (to_nearest ? 64 : 53);
  const uint64_t kept = (uint64_t)scale_to_odd(term.magnitude, -dropped);
  return ldexp(term.negative ? -(double)kept : (double)kept, term.exponent + dropped);
}

// Truncated and saturated, as `cast` does it. Gives the bits of an integer of `size` bytes.
static inline uint64_t term_as_integer(wide_term term, int size, bool is_signed) {
  const uint64_t largest = UINT64_MAX >> (64 - 8 * size + is_signed);
  const uint64_t limit = !term.negative ? largest : is_signed ? largest + 1 : 0;
  const int length = bit_length(term.magnitude) + term.exponent;
  uint64_t whole = 0;
  if (term.magnitude && length > 0) {
    whole = length > 64 ? limit : (uint64_t)(scale_to_odd(term.magnitude, term.exponent + 1) >> 1);
  }
  if (whole > limit) whole = limit;
  return term.negative ? -whole : whole;
}

#endif
