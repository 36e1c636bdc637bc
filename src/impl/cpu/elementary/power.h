// Powers, as exp(y log(x)). Part of elementary.h. exp() magnifies the error of its argument, so the
// logarithm is carried as a pair of numbers, of which the second holds what rounding took from the
// first. A power that the dtype can hold then comes out exactly.

// libm's results, in the lanes of the mask. The exponent is y + y_low.
RARE V OF(with_special_powers)(V result, MASK is_special, V x, V y, V y_low) {
  EACH_LANE if (is_special[lane]) {
    result[lane] = y_low[lane] == 0 ? BY_WIDTH(powf, pow)(x[lane], y[lane])
                                    : (T)pow(x[lane], (double)y[lane] + y_low[lane]);
  }
  return result;
}

#ifdef HAS_FMA

#define PAIR OF(pair)
typedef struct {
  V high, low;
} PAIR;

// For |a| >= |b|, or a of zero.
INLINE PAIR OF(exact_sum)(V a, V b) { return (PAIR){a + b, (a - (a + b)) + b}; }

INLINE PAIR OF(pair_product)(PAIR a, PAIR b) {
  const V high = a.high * b.high;
  return (PAIR){high, FMA(a.high, b.low, FMA(a.low, b.high, FMA(a.high, b.high, -high)))};
}

// n log(2) + 2 s + s^3 (2/3 + ...), as in log().
INLINE PAIR OF(pair_log)(V x) {
  V n;
  const V f = OF(split_exponent)(x, &n);
  const PAIR divisor = OF(exact_sum)(SPLAT(2), f);
  const V inverse = 1 / divisor.high;
  PAIR s = {f * inverse, {0}};
  s.low = FMA(-s.high, divisor.low, FMA(-s.high, divisor.high, f)) * inverse;
  const PAIR z = OF(pair_product)(s, s);
  PAIR factor = OF(exact_sum)(SPLAT(2.0 / 3), z.high * POLYNOMIAL(log_rest_terms, z.high));
  factor.low += SPLAT(BY_WIDTH(-0x1.555556p-26, 0x1.5555555555555p-55));
  const PAIR rest = OF(pair_product)(OF(pair_product)(z, s), factor);
  const PAIR series = OF(exact_sum)(s.high + s.high, rest.high);
  const PAIR sum = OF(exact_sum)(n * LN2_HIGH, series.high);
  const V lows = (sum.low + series.low) + FMA(s.low, SPLAT(2), rest.low);
  return OF(exact_sum)(sum.high, FMA(n, LN2_LOW, lows));
}

INLINE V OF(pair_exp)(PAIR x) {
  const V rounded = FMA(x.high, SPLAT(1.4426950408889634), ROUNDER);
  const V n = rounded - ROUNDER;
  const V exact = FMA(n, -LN2_HIGH, x.high), tiny = FMA(n, -LN2_LOW, x.low);
  const V r = exact + tiny;
  const PAIR start = OF(exact_sum)(SPLAT(1), exact);
  const V rest = FMA(POLYNOMIAL(exp_terms, r), r * r, start.low + tiny);
  return (start.high + rest) * OF(power_of_two)(rounded);
}

// A negative x takes a whole y. What is left to libm is rare: a result near or past the ends of the
// range, and an operand that is not finite.
INLINE V OF(any_power)(V x, V y, V y_low) {
  const V size = OF(abs)(x), whole = y + ROUNDER;
  const PAIR logarithm = OF(pair_product)(OF(pair_log)(size), (PAIR){y, y_low});
  const MASK is_zero = (x == 0) & (y > 0);
  const V magnitude = OF(where)(is_zero, size, OF(pair_exp)(logarithm));
  const V result = (V)((BITS)magnitude ^ ((BITS)x & (BITS)whole << (8 * sizeof(T) - 1)));
  const MASK is_whole =
      (whole - ROUNDER == y) & (OF(abs)(y) < SPLAT(BY_WIDTH(0x1p22, 0x1p51))) & (y_low == 0);
  const MASK is_in_range =
      (OF(abs)(logarithm.high) < SPLAT(BY_WIDTH(87, 708))) & (size > 0) & (size < SPLAT(INFINITY));
  const MASK is_special = ~((is_in_range | is_zero) & (((MASK)x >= 0) | is_whole));
  if (!any_lane((vu8)is_special)) return result;
  return OF(with_special_powers)(result, is_special, x, y, y_low);
}

#undef PAIR

#else

// The pairs need a fused multiply-add.
INLINE V OF(any_power)(V x, V y, V y_low) {
  return OF(with_special_powers)(x, ~(MASK){0}, x, y, y_low);
}

#endif

INLINE V OF(pow)(V x, double exponent) {
  const T high = (T)exponent;
  return OF(any_power)(x, SPLAT(high), SPLAT(isfinite(high) ? exponent - high : 0));
}

// A square is the commonest power by far, and one multiplication rounds it correctly.
INLINE V OF(power)(V x, V y) {
  if (!any_lane((vu8)(y != 2))) return x * x;
  return OF(where)(y == 2, x * x, OF(any_power)(x, y, SPLAT(0)));
}
