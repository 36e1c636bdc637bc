// What only AVX-512 has: mask registers, and instructions on exponents. Part of simd.h.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_AVX512_H
#define OPMINT_RUNTIME_CPU_VECTOR_AVX512_H

#define HAS_MASK_REGISTERS 1

INLINE uint64_t first_bits(int64_t count) { return count < 64 ? (1ULL << count) - 1 : UINT64_MAX; }

// These touch only the first `count` bytes. The rest of the vector is zero.
INLINE vu8 load_first(const void *from, int64_t count) {
  return (vu8)_mm512_maskz_loadu_epi8(first_bits(count), from);
}

INLINE void store_first(void *to, vu8 bytes, int64_t count) {
  _mm512_mask_storeu_epi8(to, first_bits(count), (__m512i)bytes);
}

// A bit for each byte that is not zero.
INLINE uint64_t nonzero_bits(vu8 bytes) {
  return _mm512_test_epi8_mask((__m512i)bytes, (__m512i)bytes);
}

// A bit for each lane of a comparison's result. `size` is a constant of 2 to 8.
INLINE uint64_t lane_bits(vu8 mask, int size) {
  const __m512i lanes = (__m512i)mask;
  return size == 2   ? _mm512_movepi16_mask(lanes)
         : size == 4 ? _mm512_movepi32_mask(lanes)
                     : _mm512_movepi64_mask(lanes);
}

// A bit for each lane of 16 bits in which `a` is greater.
INLINE uint32_t greater_bits(vi16 a, vi16 b) {
  return _mm512_cmpgt_epi16_mask((__m512i)a, (__m512i)b);
}

// Lanes of `size` bytes, a constant of 1 to 8, from `yes` where their bit is set.
INLINE vu8 select_by_bits(uint64_t bits, vu8 yes, vu8 no, int size) {
  const __m512i a = (__m512i)no, b = (__m512i)yes;
  return (vu8)(size == 1   ? _mm512_mask_blend_epi8(bits, a, b)
               : size == 2 ? _mm512_mask_blend_epi16((__mmask32)bits, a, b)
               : size == 4 ? _mm512_mask_blend_epi32((__mmask16)bits, a, b)
                           : _mm512_mask_blend_epi64((__mmask8)bits, a, b));
}

// A bool for each lane of `size` bytes, as a comparison's result.
INLINE vu8 load_truths(const void *from, int size) {
  return select_by_bits(nonzero_bits(load_first(from, VECTOR_BYTES / size)), ~(vu8){0}, (vu8){0},
                        size);
}

// `count` elements of `size` bytes, each from `yes` where its bool is true and from `no` elsewhere.
INLINE void select_run(int64_t count, const uint8_t *bools, const void *yes, const void *no,
                       void *to, int size) {
  const char *a = (const char *)yes, *b = (const char *)no;
  char *out = (char *)to;
  const int lanes = VECTOR_BYTES / size;
  for (; count >= VECTOR_BYTES; count -= VECTOR_BYTES, bools += VECTOR_BYTES) {
    const uint64_t bits = nonzero_bits(load_vector(bools));
#pragma GCC unroll 8
    for (int i = 0; i < size; i++, a += VECTOR_BYTES, b += VECTOR_BYTES, out += VECTOR_BYTES) {
      store_vector(out, select_by_bits(bits >> i * lanes, load_vector(a), load_vector(b), size));
    }
  }
  const uint64_t bits = nonzero_bits(load_first(bools, count));
  for (int64_t at = 0, bytes = count * size; at < bytes; at += VECTOR_BYTES) {
    const vu8 first = load_first(a + at, bytes - at), second = load_first(b + at, bytes - at);
    store_first(out + at, select_by_bits(bits >> at / size, first, second, size), bytes - at);
  }
}

// Rounds floats to their upper 16 bits, to nearest even, and keeps a NaN one. The instruction that
// converts to bfloat16 would make zeros of subnormal numbers.
INLINE vu32 rounded_to_upper_halves(vu32 floats) {
  const __m512i bits = (__m512i)floats;
  const __mmask16 is_odd = _mm512_test_epi32_mask(bits, _mm512_set1_epi32(0x10000));
  const __mmask16 is_nan = _mm512_cmp_ps_mask((__m512)bits, (__m512)bits, _CMP_UNORD_Q);
  const __m512i rounded =
      _mm512_mask_add_epi32((__m512i)(floats + 0x7fff), is_odd, bits, _mm512_set1_epi32(0x8000));
  return (vu32)_mm512_mask_or_epi32(rounded, is_nan, bits, _mm512_set1_epi32(0x400000));
}

#define HAS_EXPONENT_INSTRUCTIONS 1

// x * 2 ** floor(n), rounded once, whether or not that power is a normal number.
INLINE vf32 scale_f32(vf32 x, vf32 n) { return _mm512_scalef_ps(x, n); }
INLINE vf64 scale_f64(vf64 x, vf64 n) { return _mm512_scalef_pd(x, n); }

// |x| is its mantissa, from 1 to below 2, times 2 to its exponent. That holds for subnormals too.
INLINE vf32 exponent_f32(vf32 x) { return _mm512_getexp_ps(x); }
INLINE vf64 exponent_f64(vf64 x) { return _mm512_getexp_pd(x); }
INLINE vf32 mantissa_f32(vf32 x) {
  return _mm512_getmant_ps(x, _MM_MANT_NORM_1_2, _MM_MANT_SIGN_zero);
}
INLINE vf64 mantissa_f64(vf64 x) {
  return _mm512_getmant_pd(x, _MM_MANT_NORM_1_2, _MM_MANT_SIGN_zero);
}

// x less the nearest integer, and zero for an infinity.
INLINE vf32 from_nearest_integer_f32(vf32 x) {
  return _mm512_reduce_ps(x, _MM_FROUND_TO_NEAREST_INT);
}

// A digit for each class of x, from the right: two of NaN, zero, one, the infinities, negative and
// positive. 0 keeps the result, 3 is NaN, 4 is minus infinity and 5 is infinity.
enum { SPECIAL_LOGS = 0x03530433 };

// `result` where x is positive and finite, and log(x) elsewhere.
INLINE vf32 with_special_logs_f32(vf32 result, vf32 x) {
  return _mm512_fixupimm_ps(result, x, _mm512_set1_epi32(SPECIAL_LOGS), 0);
}

INLINE vf64 with_special_logs_f64(vf64 result, vf64 x) {
  return _mm512_fixupimm_pd(result, x, _mm512_set1_epi64(SPECIAL_LOGS), 0);
}

#endif
