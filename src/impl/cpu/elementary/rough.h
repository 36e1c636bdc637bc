// Shorter functions, for results that are rounded to a 16-bit float. Part of elementary.h. Each is
// within 2e-5 of its value, a 25th of float16's ULP. The generator uses them only where no later
// step can magnify that.

#define LOG2_E 1.4426950408889634

// Writes x * factor as n + f. Returns 2^f - 1, and sets `rounded` to n + ROUNDER.
INLINE V OF(rough_reduced_exp2m1)(V x, V factor, V *rounded) {
  *rounded = FMA(x, factor, ROUNDER);
  const V f = FMA(x, factor, ROUNDER - *rounded);
  return POLYNOMIAL(rough_exp2_terms, f) * f;
}

#ifdef HAS_EXPONENT_INSTRUCTIONS
// These instructions are right for any t, so it needs no clamping.
INLINE V OF(rough_exp2)(V t) {
  const V f = from_nearest_integer_f32(t);
  return scale_f32(FMA(POLYNOMIAL(rough_exp2_terms, f), f, SPLAT(1)), t - f);
}

INLINE V OF(rough_exp)(V x) { return OF(rough_exp2)(x * SPLAT(LOG2_E)); }
INLINE V OF(rough_exp_of_negative)(V size) { return OF(rough_exp2)(size * SPLAT(-LOG2_E)); }
#else
INLINE V OF(rough_exp)(V x) {
  V rounded;
  const V fraction = OF(rough_reduced_exp2m1)(OF(exp_argument)(x), SPLAT(LOG2_E), &rounded);
  return OF(times_power_of_two)(fraction + 1, rounded);
}

INLINE V OF(rough_exp_of_negative)(V size) {
  V rounded;
  const V fraction = OF(rough_reduced_exp2m1)(LESSER(UNDERFLOW, size), SPLAT(-LOG2_E), &rounded);
  const V scale = (V)(((BITS)rounded << FRACTION_BITS) + (BITS)SPLAT(0x1p64));
  return FMA(fraction, scale, scale) * SPLAT(0x1p-64);
}
#endif

// One division serves both quotients of erfc_of_positive().
INLINE V OF(rough_erfc)(V x) {
  const V size = LESSER(SPLAT(10.1), OF(abs)(x));
  const V inverse = 1 / ((size + 3) * (size + SPLAT(0.5)));
  const V scaled = POLYNOMIAL(rough_erfc_terms, (size - 3) * (size + SPLAT(0.5)) * inverse);
  const V tail = scaled * ((size + 3) * inverse) * OF(rough_exp_of_negative)(size * size);
  return by_sign_f32(x, 2 - tail, tail);
}

#undef LOG2_E
