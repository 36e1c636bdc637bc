// Elementary functions on a vector of float32 or float64, without tables, so that they inline into
// a fused loop. Subnormals, infinities and NaN come out as libm's do.
#include "impl/cpu/elementary/coefficients.h"

#if OF(size) == 4
#define BY_WIDTH(single, twice) single
#else
#define BY_WIDTH(single, twice) twice
#endif
#define BITS BY_WIDTH(vu32, vu64)
#define FMA BY_WIDTH(fma_f32, fma_f64)
#define LESSER BY_WIDTH(lesser_f32, lesser_f64)
#define GREATER BY_WIDTH(greater_f32, greater_f64)
#define FRACTION_BITS BY_WIDTH(23, 52)
#define POLYNOMIAL(terms, x) OF(polynomial)(OF(terms), sizeof OF(terms) / sizeof(T), x)

// Adding this to a small number rounds it to an integer, which then stands in the sum's low bits.
#define ROUNDER SPLAT(BY_WIDTH(0x1.8p23, 0x1.8p52))
// Past this size, exp(-size) rounds to zero.
#define UNDERFLOW SPLAT(BY_WIDTH(105, 747))
// log(2), split so that the first part times any exponent is exact.
#define LN2_HIGH SPLAT(BY_WIDTH(0x1.62ep-1, 0x1.62e42fefap-1))
#define LN2_LOW SPLAT(BY_WIDTH(0x1.0bfbe8p-15, 0x1.cf79abc9e3b3ap-40))

INLINE V OF(polynomial)(const T *terms, size_t count, V x) {
  V sum = SPLAT(terms[0]);
#pragma GCC unroll 32
  for (size_t i = 1; i < count; i++) sum = FMA(sum, x, SPLAT(terms[i]));
  return sum;
}

INLINE V OF(at_most)(V x, V bound) { return LESSER(bound, x); }
INLINE V OF(at_least)(V x, V bound) { return GREATER(bound, x); }

INLINE V OF(with_sign_of)(V magnitude, V x) {
  return (V)((BITS)magnitude | ((BITS)x & (BITS)SPLAT(-0.0)));
}

// 2 to the power of an integer that has had ROUNDER added.
INLINE V OF(power_of_two)(V rounded) {
  return (V)(((BITS)rounded << FRACTION_BITS) + (BITS)SPLAT(1));
}

// Writes x + tiny as n log(2) + r. Returns exp(r) - 1, and sets `rounded` to n + ROUNDER.
INLINE V OF(reduced_expm1)(V x, V tiny, V *rounded) {
  *rounded = FMA(x, SPLAT(1.4426950408889634), ROUNDER);
  V n = *rounded - ROUNDER;
  V r = FMA(n, -LN2_LOW, FMA(n, -LN2_HIGH, x) + tiny);
  return FMA(POLYNOMIAL(exp_terms, r), r * r, r);
}

// y * 2^n, where n may be past the normal exponents.
INLINE V OF(times_power_of_two)(V y, V rounded) {
#ifdef HAS_EXPONENT_INSTRUCTIONS
  return BY_WIDTH(scale_f32, scale_f64)(y, rounded - ROUNDER);
#else
  V half = FMA(rounded - ROUNDER, SPLAT(0.5), ROUNDER);
  return y * OF(power_of_two)(half) * OF(power_of_two)((V)((BITS)rounded - (BITS)half));
#endif
}

// Beyond these bounds, exp(x) is zero or infinite.
INLINE V OF(exp_argument)(V x) { return LESSER(SPLAT(BY_WIDTH(89, 710)), GREATER(-UNDERFLOW, x)); }

INLINE V OF(exp)(V x) {
  V rounded;
  V fraction = OF(reduced_expm1)(OF(exp_argument)(x), SPLAT(-0.0), &rounded);
  return OF(times_power_of_two)(fraction + 1, rounded);
}

// It works with half of 2^n, which is finite wherever the result is.
INLINE V OF(expm1)(V x) {
  V rounded;
  V clamped = LESSER(SPLAT(BY_WIDTH(89, 710)), GREATER(SPLAT(BY_WIDTH(-20, -40)), x));
  V fraction = OF(reduced_expm1)(clamped, SPLAT(-0.0), &rounded);
  V scale = OF(power_of_two)(rounded - 1);
  V half = FMA(fraction, scale, scale - SPLAT(0.5));
  return OF(where)(OF(abs)(x) < SPLAT(BY_WIDTH(0x1p-25, 0x1p-54)), x, half + half);
}

// exp(tiny - size) for size >= 0. That cannot overflow, so a fixed factor keeps 2^n normal.
INLINE V OF(decay)(V size, V tiny) {
  V rounded;
  V fraction = OF(reduced_expm1)(GREATER(-UNDERFLOW, -size), tiny, &rounded);
#ifdef HAS_EXPONENT_INSTRUCTIONS
  return OF(times_power_of_two)(fraction + 1, rounded);
#else
  V scale = (V)(((BITS)rounded << FRACTION_BITS) + (BITS)SPLAT(0x1p64));
  return FMA(fraction, scale, scale) * SPLAT(0x1p-64);
#endif
}

// The generator spells sigmoid(x) as sigmoid_given(x, exp_of_negative(abs(x))), so that sigmoid(x)
// and sigmoid(-x) share their exponential.
INLINE V OF(exp_of_negative)(V size) { return OF(decay)(size, SPLAT(-0.0)); }
INLINE V OF(sigmoid_given)(V x, V small) {
  return BY_WIDTH(by_sign_f32, by_sign_f64)(x, small, SPLAT(1)) / (small + 1);
}

// t / (t + 2) with t = exp(2 |x|) - 1, which does not cancel near zero.
INLINE V OF(tanh)(V x) {
  V rounded;
  V size = LESSER(SPLAT(BY_WIDTH(10, 20)), OF(abs)(x));
  V fraction = OF(reduced_expm1)(size + size, SPLAT(-0.0), &rounded);
  V scale = OF(power_of_two)(rounded);
  V t = FMA(fraction, scale, scale - 1);
  return OF(with_sign_of)(t / (t + 2), x);
}

// Writes a positive x as 2^n (1 + f), with 1 + f within sqrt(2) of 1, and returns f.
INLINE V OF(split_exponent)(V x, V *n) {
#ifdef HAS_EXPONENT_INSTRUCTIONS
  V mantissa = BY_WIDTH(mantissa_f32, mantissa_f64)(x);
  V exponent = BY_WIDTH(exponent_f32, exponent_f64)(x);
  MASK is_high = mantissa >= SPLAT(2 * 0.7071067811865476);
  *n = OF(where)(is_high, exponent + 1, exponent);
  return FMA(mantissa, OF(where)(is_high, SPLAT(0.5), SPLAT(1)), SPLAT(-1));
#else
  const V shift = SPLAT(BY_WIDTH(0x1p25, 0x1p54));
  const BITS lowest = (BITS)SPLAT(0.7071067811865476);
  MASK is_subnormal = x < SPLAT(BY_WIDTH(0x1p-126, 0x1p-1022));
  BITS bits = (BITS)OF(where)(is_subnormal, x * shift, x);
  BITS exponent = (bits + ((BITS)SPLAT(1) - lowest)) >> FRACTION_BITS;
  *n = (V)(exponent | (BITS)ROUNDER) -
       (ROUNDER +
        OF(where)(is_subnormal, SPLAT(BY_WIDTH(127 + 25, 1023 + 54)), SPLAT(BY_WIDTH(127, 1023))));
  return (V)(bits - (exponent << FRACTION_BITS) + (BITS)SPLAT(1)) - 1;
#endif
}

// log(1 + f) = 2 atanh(s) for s = f / (2 + f). Since 2 s = f - s f, the leading term is f itself,
// which is exact.
INLINE V OF(log)(V x) {
  V n;
  V f = OF(split_exponent)(x, &n);
  V s = f / (f + 2);
  V z = s * s;
  V rest = FMA(s, FMA(z, POLYNOMIAL(log_terms, z), -f), n * LN2_LOW);
  V result = FMA(n, LN2_HIGH, f + rest);
#ifdef HAS_EXPONENT_INSTRUCTIONS
  return BY_WIDTH(with_special_logs_f32, with_special_logs_f64)(result, x);
#else
  result = OF(where)(x < SPLAT(INFINITY), result, x);
  return OF(where)(x == 0, SPLAT(-INFINITY), OF(where)(x < 0, SPLAT(-NAN), result));
#endif
}

// What rounding took from 1 + x is put back, to first order.
INLINE V OF(log1p)(V x) {
  V sum = x + 1;
  V lost = (V)((MASK)((x - (sum - 1)) / sum) & (sum > 0) & (sum < SPLAT(INFINITY)));
  return OF(where)(sum == 1, x, OF(log)(sum) + lost);
}

// For x >= 0. The square is split into an exact part and a tiny one, or exp would magnify its
// error.
INLINE V OF(erfc_of_positive)(V x) {
  x = LESSER(SPLAT(BY_WIDTH(10.1, 27.3)), x);
  V high = (V)((BITS)x >> BY_WIDTH(12, 27) << BY_WIDTH(12, 27));
  V gaussian = OF(decay)(high * high, (high - x) * (high + x));
  return POLYNOMIAL(erfc_terms, (x - 3) / (x + 3)) / (x + SPLAT(0.5)) * gaussian;
}

INLINE V OF(erfc)(V x) {
  V tail = OF(erfc_of_positive)(OF(abs)(x));
  return OF(where)(x < 0, 2 - tail, tail);
}

INLINE V OF(erf)(V x) {
  V size = OF(abs)(x);
  V far = OF(with_sign_of)(1 - OF(erfc_of_positive)(size), x);
  return OF(where)(size < 1, x * POLYNOMIAL(erf_terms, x * x), far);
}

INLINE V OF(sqrt)(V x) {
  T roots[LANE_COUNT];
  EACH_LANE roots[lane] = BY_WIDTH(__builtin_sqrtf, __builtin_sqrt)(x[lane]);
  return OF(load)(roots);
}

// Adding 2 ** FRACTION_BITS rounds a smaller number to an integer, and a larger one is an integer.
INLINE V OF(floor)(V x) {
  const V whole = SPLAT(BY_WIDTH(0x1p23, 0x1p52));
  const V nearest = OF(with_sign_of)((OF(abs)(x) + whole) - whole, x);
  return OF(where)(OF(abs)(x) < whole, OF(where)(nearest > x, nearest - 1, nearest), x);
}

#include "impl/cpu/elementary/power.h"
#include "impl/cpu/elementary/trigonometric.h"
#if OF(size) == 4
#include "impl/cpu/elementary/rough.h"
#endif

#undef LN2_LOW
#undef LN2_HIGH
#undef UNDERFLOW
#undef ROUNDER
#undef POLYNOMIAL
#undef FRACTION_BITS
#undef GREATER
#undef LESSER
#undef FMA
#undef BITS
#undef BY_WIDTH
