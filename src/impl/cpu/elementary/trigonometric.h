// sin and cos. Part of elementary.h.

// Parts that add up to pi / 2. Without a fused multiply-add they are short, so that their products
// with n are exact. Past the limit, they no longer give the remainder to full precision.
#ifdef HAS_FMA
static const T OF(quarter_turn)[] = {BY_WIDTH(0x1.921fb6p0F, 0x1.921fb54442d18p0),
                                     BY_WIDTH(-0x1.777a5cp-25F, 0x1.1a62633145c07p-54),
                                     BY_WIDTH(-0x1.ee59dap-50F, -0x1.f1976b7ed8fbcp-110)};
#define ANGLE_LIMIT SPLAT(BY_WIDTH(0x1p15, 0x1p30))
#else
static const T OF(quarter_turn)[] = {
    BY_WIDTH(0x1.922p0F, 0x1.921fb544p0), BY_WIDTH(-0x1.2aeep-18F, 0x1.0b4611a6p-34),
    BY_WIDTH(-0x1.e974p-35F, 0x1.3198a2ep-69), BY_WIDTH(0x1.1a6264p-54F, 0x1.b839a252049c1p-104)};
#define ANGLE_LIMIT SPLAT(BY_WIDTH(400, 0x1p20))
#endif

// Only those lanes change, so a result does not depend on its neighbours.
RARE V OF(with_large_angles)(V result, V x, T (*function)(T)) {
  EACH_LANE if (OF(abs)(x)[lane] > ANGLE_LIMIT[lane]) result[lane] = function(x[lane]);
  return result;
}

// sin(|x| + turns pi / 2). With |x| = n pi / 2 + r, the low two bits of n + turns say whether that
// is sin(r) or cos(r), and give its sign.
INLINE V OF(wave)(V x, int turns) {
  V r = OF(abs)(x);
  const V rounded = FMA(r, SPLAT(0.6366197723675814), ROUNDER);
  const V n = rounded - ROUNDER;
#pragma GCC unroll 4
  for (size_t i = 0; i < sizeof OF(quarter_turn) / sizeof(T); i++) {
    r = FMA(n, SPLAT(-OF(quarter_turn)[i]), r);
  }
  const V z = r * r;
  const V sine = FMA(POLYNOMIAL(sin_terms, z), z * r, r);
  const V cosine = FMA(POLYNOMIAL(cos_terms, z), z, SPLAT(1));
  const BITS quadrant = ((BITS)rounded + turns) << (8 * sizeof(T) - 2);
  const V value = BY_WIDTH(by_sign_f32, by_sign_f64)((V)(quadrant + quadrant), cosine, sine);
  return (V)((BITS)value ^ (quadrant & (BITS)SPLAT(-0.0)));
}

INLINE V OF(sin)(V x) {
  const V result = (V)((BITS)OF(wave)(x, 0) ^ ((BITS)x & (BITS)SPLAT(-0.0)));
  if (!any_lane((vu8)(OF(abs)(x) > ANGLE_LIMIT))) return result;
  return OF(with_large_angles)(result, x, BY_WIDTH(sinf, sin));
}

INLINE V OF(cos)(V x) {
  const V result = OF(wave)(x, 1);
  if (!any_lane((vu8)(OF(abs)(x) > ANGLE_LIMIT))) return result;
  return OF(with_large_angles)(result, x, BY_WIDTH(cosf, cos));
}

#undef ANGLE_LIMIT
