// Floats as bits, and the conversions of small IEEE-like formats. All are free of branches, so
// that loops over them vectorise. This file and each dtype's are compiled as OpenCL C too.
#ifndef OPMINT_IMPL_DTYPES_BITS_H
#define OPMINT_IMPL_DTYPES_BITS_H

#include "runtime/cpu/vector/simd.h"

#define FLOAT32_MAGNITUDE 0x7fffffff
#define FLOAT32_INFINITY 0x7f800000
#define FLOAT32_QUIET 0x00400000

#ifdef __OPENCL_VERSION__
#define bits_of as_uint
#define float_of as_float
#else
INLINE uint32_t bits_of(float value) {
  uint32_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

INLINE float float_of(uint32_t bits) {
  float value = 0;
  memcpy(&value, &bits, sizeof value);
  return value;
}
#endif

INLINE float power_of_two(int exponent) { return float_of((uint32_t)(exponent + 127) << 23); }

// A format with a sign, `exponent` bits and `fraction` bits. One without an infinity spends those
// codes on numbers, and has a single NaN, to which it also overflows.
typedef struct minifloat {
  int exponent;
  int fraction;
  bool has_infinity;
} minifloat;

INLINE int minifloat_bias(minifloat format) { return (1 << (format.exponent - 1)) - 1; }

// The magnitude just above the largest number: infinity, or the NaN.
INLINE int32_t minifloat_overflow(minifloat format) {
  int32_t all = (1 << (format.exponent + format.fraction)) - 1;
  return format.has_infinity ? all >> format.fraction << format.fraction : all;
}

INLINE float minifloat_decode(minifloat format, uint32_t code) {
  int width = format.exponent + format.fraction;
  int bias = minifloat_bias(format);
  int32_t magnitude = (int32_t)code & ((1 << width) - 1);
  uint32_t shifted = (uint32_t)magnitude << (23 - format.fraction);
  uint32_t subnormal = bits_of((float)magnitude * power_of_two(1 - bias - format.fraction));
  bool is_nan = magnitude + !format.has_infinity > minifloat_overflow(format);
  uint32_t bits = shifted + ((uint32_t)(127 - bias) << 23);
  bits = magnitude < 1 << format.fraction ? subnormal : bits;
  bits = magnitude >= minifloat_overflow(format) ? shifted | FLOAT32_INFINITY : bits;
  bits = is_nan ? bits | FLOAT32_QUIET : bits;
  return float_of(bits | code >> width << 31);
}

INLINE uint32_t minifloat_encode(minifloat format, float value) {
  int bias = minifloat_bias(format);
  int dropped = 23 - format.fraction;
  uint32_t magnitude = bits_of(value) & FLOAT32_MAGNITUDE;
  // Adding just under half a unit, and the unit's own low bit, rounds to nearest even.
  uint32_t rounded = magnitude + (1U << (dropped - 1)) - 1 + (magnitude >> dropped & 1);
  int32_t code = (int32_t)(rounded >> dropped) - ((127 - bias) << format.fraction);
  // The hardware rounds a subnormal, in a sum whose last place is the format's smallest step.
  float anchor = power_of_two(24 - bias - format.fraction);
  int32_t subnormal = (int32_t)(bits_of(float_of(magnitude) + anchor) - bits_of(anchor));
  int32_t overflow = minifloat_overflow(format);
  int32_t payload =
      (int32_t)((magnitude | FLOAT32_QUIET) >> dropped) & ((1 << format.fraction) - 1);
  code = (int32_t)magnitude < (128 - bias) << 23 ? subnormal : code;
  code = code < overflow ? code : overflow;
  code = (int32_t)magnitude > FLOAT32_INFINITY ? overflow | payload : code;
  return (uint32_t)code | bits_of(value) >> 31 << (format.exponent + format.fraction);
}

#endif
