// The scalars of arange as exact binary numbers, for its kernels on any device.
#ifndef OPMINT_IMPL_SHAPES_SHAPING_ARANGE_H
#define OPMINT_IMPL_SHAPES_SHAPING_ARANGE_H

#include <math.h>
#include <opmint/call.h>

__extension__ typedef __int128 opmint_int128;
__extension__ typedef unsigned __int128 opmint_uint128;

// magnitude * 2^exponent, with a sign. src/impl/xpu/shaping/arange.cl has the same struct.
typedef struct opmint_dyadic {
  uint64_t magnitude;
  int32_t exponent;
  int32_t negative;
} opmint_dyadic;

static inline double opmint_nearest_double(opmint_scalar real) {
  if (real.dtype == OPMINT_FLOAT64) return real.as.float64;
  return real.dtype == OPMINT_INT64 ? (double)real.as.int64 : (double)real.as.uint64;
}

// The magnitude is odd, or zero.
static inline opmint_dyadic opmint_dyadic_of(opmint_scalar real) {
  opmint_dyadic exact = {real.as.uint64, 0, opmint_nearest_double(real) < 0};
  if (real.dtype == OPMINT_FLOAT64) {
    exact.magnitude = (uint64_t)(frexp(fabs(real.as.float64), &exact.exponent) * 0x1p53);
    exact.exponent -= 53;
  } else if (exact.negative) {
    exact.magnitude = -exact.magnitude;
  }
  if (!exact.magnitude) return (opmint_dyadic){0, 0, 0};
  exact.exponent += __builtin_ctzll(exact.magnitude);
  exact.magnitude >>= __builtin_ctzll(exact.magnitude);
  return exact;
}

#endif
