// Moving between lanes of 32 bits and their halves of 16. Part of simd.h.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_HALVES_H
#define OPMINT_RUNTIME_CPU_VECTOR_HALVES_H

// F32_LANES 16-bit integers, zero-extended.
INLINE vu32 load_widened(const uint16_t *from) {
#if defined(OPMINT_ISA_IS_AVX512)
  return (vu32)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)from));
#elif defined(OPMINT_ISA_IS_AVX2)
  return (vu32)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)from));
#else
  typedef uint16_t half_vector __attribute__((vector_size(VECTOR_BYTES / 2)));
  half_vector narrow;
  memcpy(&narrow, from, sizeof narrow);
  return __builtin_convertvector(narrow, vu32);
#endif
}

// The upper 16 bits of each lane.
INLINE void store_upper_halves(uint16_t *to, vu32 words) {
#if defined(OPMINT_ISA_IS_AVX512)
  const vu16 odd = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31};
  const __m512i halves = _mm512_permutexvar_epi16((__m512i)odd, (__m512i)words);
  _mm256_storeu_si256((__m256i *)to, _mm512_castsi512_si256(halves));
#elif defined(OPMINT_ISA_IS_AVX2)
  __m256i halves = (__m256i)(words >> 16);
  _mm_storeu_si128((__m128i *)to, _mm_packus_epi32(_mm256_castsi256_si128(halves),
                                                   _mm256_extracti128_si256(halves, 1)));
#elif defined(__SSE2__)
  __m128i halves = (__m128i)((vi32)words >> 16);
  _mm_storel_epi64((__m128i *)to, _mm_packs_epi32(halves, halves));
#else
  for (int lane = 0; lane < F32_LANES; lane++) to[lane] = (uint16_t)(words[lane] >> 16);
#endif
}

// The lower half of each lane from `lower`, and the upper half from `upper`.
INLINE vu16 blend_halves(vu32 lower, vu32 upper) {
#if defined(OPMINT_ISA_IS_AVX2)
  return (vu16)_mm256_blend_epi16((__m256i)lower, (__m256i)upper, 0xaa);
#else
  return (vu16)((lower & 0xffff) | (upper & 0xffff0000));
#endif
}

// One half of each lane of `even` and of `odd`, in turn.
INLINE vu16 zip_upper_halves(vu32 even, vu32 odd) { return blend_halves(even >> 16, odd); }
INLINE vu16 zip_lower_halves(vu32 even, vu32 odd) { return blend_halves(even, odd << 16); }

// The even elements, and then the odd.
INLINE vu16 unzip_halves(vu16 x) {
#if VECTOR_BYTES == 64
  return __builtin_shufflevector(x, x, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 1,
                                 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
#elif VECTOR_BYTES == 32
  const vu64 quarters =
      (vu64)__builtin_shufflevector(x, x, 0, 2, 4, 6, 1, 3, 5, 7, 8, 10, 12, 14, 9, 11, 13, 15);
  return (vu16)__builtin_shufflevector(quarters, quarters, 0, 2, 1, 3);
#else
  return __builtin_shufflevector(x, x, 0, 2, 4, 6, 1, 3, 5, 7);
#endif
}

#endif
