// Stands in for the compiler's header in a build with OPMINT_SIMDE, so that the AVX-512 kernels run
// on a processor that has only AVX2. SIMDe emulates most of the instructions. The rest are those
// that its release 0.7 lacks, rounds twice, or runs with subnormals flushed.
#ifdef OPMINT_TESTS_SIMDE_IMMINTRIN_H
#include_next <immintrin.h>  // for SIMDe itself
#else
#define OPMINT_TESTS_SIMDE_IMMINTRIN_H

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <immintrin.h>
#include <math.h>
#include <simde/x86/avx512.h>
#include <stdint.h>
#include <string.h>

#define EMULATED static inline __attribute__((unused))
typedef float emulated_f32 __attribute__((vector_size(64)));
typedef double emulated_f64 __attribute__((vector_size(64)));
typedef int16_t emulated_i16 __attribute__((vector_size(64)));
typedef uint32_t emulated_u32 __attribute__((vector_size(64)));
typedef uint16_t emulated_half __attribute__((vector_size(32)));

// `x`, with each lane replaced by the expression.
#define EACH(x, expression)                                                  \
  __extension__({                                                            \
    for (size_t i = 0; i < sizeof x / sizeof x[0]; i++) x[i] = (expression); \
    x;                                                                       \
  })

EMULATED double emulated_scale(double x, double n) {
  if (!isfinite(n)) return x * exp2(n);
  return ldexp(x, (int)fmax(-5000, fmin(floor(n), 5000)));
}

EMULATED double emulated_mantissa(double x) {
  return isnan(x) ? x : x == 0 || isinf(x) ? 1 : scalbn(fabs(x), -ilogb(x));
}

EMULATED emulated_f32 fmadd_f32(emulated_f32 a, emulated_f32 b, emulated_f32 c) {
  return EACH(a, fmaf(a[i], b[i], c[i]));
}

EMULATED emulated_f64 fmadd_f64(emulated_f64 a, emulated_f64 b, emulated_f64 c) {
  return EACH(a, fma(a[i], b[i], c[i]));
}

EMULATED emulated_f32 scalef_f32(emulated_f32 x, emulated_f32 n) {
  return EACH(x, (float)emulated_scale(x[i], n[i]));
}

EMULATED emulated_f64 scalef_f64(emulated_f64 x, emulated_f64 n) {
  return EACH(x, emulated_scale(x[i], n[i]));
}

EMULATED emulated_f32 getexp_f32(emulated_f32 x) { return EACH(x, logbf(x[i])); }
EMULATED emulated_f64 getexp_f64(emulated_f64 x) { return EACH(x, logb(x[i])); }
EMULATED emulated_f32 getmant_f32(emulated_f32 x) {
  return EACH(x, (float)emulated_mantissa(x[i]));
}
EMULATED emulated_f64 getmant_f64(emulated_f64 x) { return EACH(x, emulated_mantissa(x[i])); }
EMULATED emulated_f32 reduce_f32(emulated_f32 x) {
  return EACH(x, isinf(x[i]) ? 0 : x[i] - rintf(x[i]));
}

// Only the class of x matters, and a subnormal is in the class of the normal numbers of its sign.
EMULATED emulated_f32 fixupimm_f32(emulated_f32 result, emulated_f32 x, __m512i table) {
  x = EACH(x, fpclassify(x[i]) == FP_SUBNORMAL ? copysignf(2, x[i]) : x[i]);
  return simde_mm512_fixupimm_ps(result, x, table, 0);
}

EMULATED emulated_f64 fixupimm_f64(emulated_f64 result, emulated_f64 x, __m512i table) {
  x = EACH(x, fpclassify(x[i]) == FP_SUBNORMAL ? copysign(2, x[i]) : x[i]);
  return simde_mm512_fixupimm_pd(result, x, table, 0);
}

EMULATED emulated_f32 from_float16(__m256i codes) {
  const __m256 halves[] = {_mm256_cvtph_ps(_mm256_castsi256_si128(codes)),
                           _mm256_cvtph_ps(_mm256_extracti128_si256(codes, 1))};
  emulated_f32 values;
  memcpy(&values, halves, sizeof values);
  return values;
}

EMULATED __m256i to_float16(emulated_f32 values) {
  __m256 halves[2];
  memcpy(halves, &values, sizeof values);
  return _mm256_set_m128i(_mm256_cvtps_ph(halves[1], _MM_FROUND_TO_NEAREST_INT),
                          _mm256_cvtps_ph(halves[0], _MM_FROUND_TO_NEAREST_INT));
}

EMULATED __m512i load_masked(uint64_t bits, const void *from) {
  __m512i bytes = {0};
  for (; bits; bits &= bits - 1) {
    ((char *)&bytes)[__builtin_ctzll(bits)] = ((const char *)from)[__builtin_ctzll(bits)];
  }
  return bytes;
}

EMULATED void store_masked(void *to, uint64_t bits, __m512i bytes) {
  for (; bits; bits &= bits - 1) {
    ((char *)to)[__builtin_ctzll(bits)] = ((const char *)&bytes)[__builtin_ctzll(bits)];
  }
}

#undef EACH
#undef _mm512_fmadd_ps
#undef _mm512_fmadd_pd
#undef _mm512_scalef_ps
#undef _mm512_scalef_pd
#undef _mm512_getexp_ps
#undef _mm512_getexp_pd
#undef _mm512_getmant_ps
#undef _mm512_getmant_pd
#undef _mm512_reduce_ps
#undef _mm512_fixupimm_ps
#undef _mm512_fixupimm_pd
#undef _mm512_cvtps_ph
#undef _mm512_cmpgt_epi16_mask
// NOLINTBEGIN(bugprone-reserved-identifier)
#define _mm512_fmadd_ps fmadd_f32
#define _mm512_fmadd_pd fmadd_f64
#define _mm512_scalef_ps scalef_f32
#define _mm512_scalef_pd scalef_f64
#define _mm512_getexp_ps getexp_f32
#define _mm512_getexp_pd getexp_f64
#define _mm512_getmant_ps(x, interval, sign) getmant_f32(x)
#define _mm512_getmant_pd(x, interval, sign) getmant_f64(x)
#define _mm512_reduce_ps(x, rounding) reduce_f32(x)
#define _mm512_fixupimm_ps(result, x, table, flags) fixupimm_f32(result, x, table)
#define _mm512_fixupimm_pd(result, x, table, flags) fixupimm_f64(result, x, table)
#define _mm512_cvtph_ps from_float16
#define _mm512_cvtps_ph(x, rounding) to_float16(x)
#define _mm512_cvtepu16_epi32(x) __builtin_convertvector((emulated_half)(x), emulated_u32)
#define _mm512_cmpgt_epi16_mask(a, b) \
  _mm512_movepi16_mask((__m512i)((emulated_i16)(a) > (emulated_i16)(b)))
#define _mm512_mask_sub_epi16(kept, bits, a, b) \
  _mm512_mask_blend_epi16(bits, kept, _mm512_sub_epi16(a, b))
#define _mm512_maskz_loadu_epi8 load_masked
#define _mm512_mask_storeu_epi8 store_masked
#define _mm512_stream_si512 _mm512_storeu_si512
// NOLINTEND(bugprone-reserved-identifier)

#endif
