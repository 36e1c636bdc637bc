// Vectors for the instruction set that a file is being compiled for, and, with avx512.h, halves.h
// and transpose.h, the only intrinsics.
// Loops that need no more than plain C say VECTORIZE and leave the rest to the compiler.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_SIMD_H
#define OPMINT_RUNTIME_CPU_VECTOR_SIMD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// X86() spells the intrinsics that AVX2 and AVX-512 have under one name.
#if defined(OPMINT_ISA_IS_AVX512)
#include <immintrin.h>
#define VECTOR_BYTES 64
#define PER_ISA(name) name##_avx512
#define X86(name) _mm512_##name
typedef __m512i x86_integers;
#elif defined(OPMINT_ISA_IS_AVX2)
#include <immintrin.h>
#define VECTOR_BYTES 32
#define PER_ISA(name) name##_avx2
#define X86(name) _mm256_##name
typedef __m256i x86_integers;
#else
#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif
#define VECTOR_BYTES 16
#define PER_ISA(name) name##_baseline
#endif

#define INLINE static inline __attribute__((always_inline))

// The iterations of the loop that follows are independent, even where an output is an input.
#ifdef __clang__
#define VECTORIZE _Pragma("clang loop vectorize(assume_safety)")
#else
#define VECTORIZE _Pragma("GCC ivdep")
#endif

#define VECTOR __attribute__((vector_size(VECTOR_BYTES)))
typedef uint8_t vu8 VECTOR;
typedef int16_t vi16 VECTOR;
typedef uint16_t vu16 VECTOR;
typedef int32_t vi32 VECTOR;
typedef uint32_t vu32 VECTOR;
typedef int64_t vi64 VECTOR;
typedef uint64_t vu64 VECTOR;
typedef float vf32 VECTOR;
typedef double vf64 VECTOR;

enum { F32_LANES = VECTOR_BYTES / 4, CACHE_LINE = 64 };

INLINE vu8 load_vector(const void *from) {
  vu8 bytes;
  memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

INLINE void store_vector(void *to, vu8 bytes) { memcpy(to, &bytes, sizeof bytes); }

// The address may lie past the end of a buffer, since a prefetch never faults.
INLINE void prefetch(const void *base, int64_t bytes_on) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch((const void *)((uintptr_t)base + (uintptr_t)bytes_on));
}

// For a loop whose arithmetic fills the window through which the processor would reach ahead.
INLINE void prefetch_ahead(const void *from) { prefetch(from, 1024); }

// For memory that is needed only after more than the L1 cache holds.
INLINE void prefetch_for_later(uintptr_t address) {
  __builtin_prefetch((const void *)address, 0, 2);  // NOLINT(performance-no-int-to-ptr)
}

// A mask of the last `count` bytes, of 0 to VECTOR_BYTES.
INLINE vu8 last_bytes(int64_t count) {
  __extension__ static const uint8_t edge[] = {[VECTOR_BYTES... 2 * VECTOR_BYTES - 1] = UINT8_MAX};
  return load_vector(edge + count);
}

// Each bit from `yes` where the mask has it set, and from `no` elsewhere.
INLINE vu8 select_bits(vu8 mask, vu8 yes, vu8 no) { return (mask & yes) | (~mask & no); }

// The same, for a comparison's result, whose bytes are each all ones or all zeros.
INLINE vu8 select_lanes(vu8 mask, vu8 yes, vu8 no) {
#ifdef OPMINT_ISA_IS_AVX2
  return (vu8)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
#else
  return select_bits(mask, yes, no);
#endif
}

// Each lane from `negative` where the sign bit of `x` is set, and from `positive` elsewhere.
INLINE vf32 by_sign_f32(vf32 x, vf32 negative, vf32 positive) {
#if defined(OPMINT_ISA_IS_AVX512)
  return _mm512_mask_blend_ps(_mm512_movepi32_mask((__m512i)x), positive, negative);
#elif defined(OPMINT_ISA_IS_AVX2)
  return _mm256_blendv_ps(positive, negative, x);
#else
  return (vf32)select_bits((vu8)((vi32)x >> 31), (vu8)negative, (vu8)positive);
#endif
}

INLINE vf64 by_sign_f64(vf64 x, vf64 negative, vf64 positive) {
#if defined(OPMINT_ISA_IS_AVX512)
  return _mm512_mask_blend_pd(_mm512_movepi64_mask((__m512i)x), positive, negative);
#elif defined(OPMINT_ISA_IS_AVX2)
  return _mm256_blendv_pd(positive, negative, x);
#else
  return (vf64)select_bits((vu8)((vi64)x >> 63), (vu8)negative, (vu8)positive);
#endif
}

// A vector that starts with bytes [count, 2 count) of `x`, for a constant power of two.
INLINE vu8 upper_half(vu8 x, int count) {
#if VECTOR_BYTES == 64
  if (count == 32) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 4, 5, 6, 7, 0, 1, 2, 3);
  if (count == 16) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 2, 3, 0, 1, 6, 7, 4, 5);
  if (count == 8) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 1, 0, 3, 2, 5, 4, 7, 6);
#elif VECTOR_BYTES == 32
  if (count == 16) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 2, 3, 0, 1);
  if (count == 8) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 1, 0, 3, 2);
#else
  if (count == 8) return (vu8)__builtin_shufflevector((vu64)x, (vu64)x, 1, 0);
#endif
  return (vu8)((vu64)x >> 8 * count | (vu64)x << (64 - 8 * count));
}

// Whether any lane of a comparison's result is set.
INLINE bool any_lane(vu8 mask) {
#if defined(OPMINT_ISA_IS_AVX512)
  return _mm512_movepi8_mask((__m512i)mask);
#elif defined(OPMINT_ISA_IS_AVX2)
  return _mm256_movemask_epi8((__m256i)mask);
#elif defined(__SSE2__)
  return _mm_movemask_epi8((__m128i)mask);
#elif defined(__aarch64__)
  return vmaxvq_u32((uint32x4_t)mask);
#else
  return ((vu64)mask)[0] | ((vu64)mask)[1];
#endif
}

INLINE bool any_nan_f32(vf32 a, vf32 b) {
#if defined(OPMINT_ISA_IS_AVX512)
  return _mm512_cmp_ps_mask(a, b, _CMP_UNORD_Q);
#elif defined(OPMINT_ISA_IS_AVX2)
  return _mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_UNORD_Q));
#else
  return any_lane((vu8)((a != a) | (b != b)));  // NOLINT(misc-redundant-expression)
#endif
}

INLINE vu8 min_bytes(vu8 a, vu8 b) {
#if defined(X86)
  return (vu8)X86(min_epu8)((x86_integers)a, (x86_integers)b);
#elif defined(__SSE2__)
  return (vu8)_mm_min_epu8((__m128i)a, (__m128i)b);
#elif defined(__aarch64__)
  return vminq_u8(a, b);
#else
  return select_bits((vu8)(a < b), a, b);
#endif
}

INLINE vi16 max_i16(vi16 a, vi16 b) {
#if defined(X86)
  return (vi16)X86(max_epi16)((x86_integers)a, (x86_integers)b);
#elif defined(__SSE2__)
  return (vi16)_mm_max_epi16((__m128i)a, (__m128i)b);
#else
  return (vi16)select_bits((vu8)(a > b), (vu8)a, (vu8)b);
#endif
}

// `magnitude`, negated where `sign` is negative. Where `sign` is 0, `magnitude` must be too.
INLINE vi16 with_sign_i16(vi16 magnitude, vi16 sign) {
#if defined(OPMINT_ISA_IS_AVX512)
  return (vi16)_mm512_mask_sub_epi16((__m512i)magnitude, _mm512_movepi16_mask((__m512i)sign),
                                     _mm512_setzero_si512(), (__m512i)magnitude);
#elif defined(OPMINT_ISA_IS_AVX2)
  return (vi16)_mm256_sign_epi16((__m256i)magnitude, (__m256i)sign);
#else
  return (magnitude ^ sign >> 15) - (sign >> 15);
#endif
}

// Two masks of 16-bit lanes as one of bytes.
INLINE vu8 pack_masks(vi16 low, vi16 high) {
#if defined(OPMINT_ISA_IS_AVX512)
  return (vu8)_mm512_movm_epi8((uint64_t)_mm512_movepi16_mask((__m512i)high) << 32 |
                               _mm512_movepi16_mask((__m512i)low));
#elif defined(OPMINT_ISA_IS_AVX2)
  return (vu8)_mm256_permute4x64_epi64(_mm256_packs_epi16((__m256i)low, (__m256i)high), 0xd8);
#elif defined(__SSE2__)
  return (vu8)_mm_packs_epi16((__m128i)low, (__m128i)high);
#else
  return __builtin_shufflevector((vu8)low, (vu8)high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24,
                                 26, 28, 30);
#endif
}

// Four masks of 32-bit lanes as one of bytes.
INLINE vu8 pack_word_masks(const vi32 masks[4]) {
#if defined(OPMINT_ISA_IS_AVX2)
  __m256i bytes = _mm256_packs_epi16(_mm256_packs_epi32((__m256i)masks[0], (__m256i)masks[1]),
                                     _mm256_packs_epi32((__m256i)masks[2], (__m256i)masks[3]));
  return (vu8)_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
#else
  return pack_masks((vi16)pack_masks((vi16)masks[0], (vi16)masks[1]),
                    (vi16)pack_masks((vi16)masks[2], (vi16)masks[3]));
#endif
}

#if defined(OPMINT_ISA_IS_AVX512)
#define HAS_FLOAT16_INSTRUCTIONS 1

INLINE vf32 load_float16(const uint16_t *from) {
  return _mm512_cvtph_ps(_mm256_loadu_si256((const __m256i *)from));
}

INLINE void store_float16(uint16_t *to, vf32 values) {
  _mm256_storeu_si256((__m256i *)to, _mm512_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT));
}
#elif defined(OPMINT_ISA_IS_AVX2)
#define HAS_FLOAT16_INSTRUCTIONS 1

INLINE vf32 load_float16(const uint16_t *from) {
  return _mm256_cvtph_ps(_mm_loadu_si128((const __m128i *)from));
}

INLINE void store_float16(uint16_t *to, vf32 values) {
  _mm_storeu_si128((__m128i *)to, _mm256_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT));
}
#elif defined(__aarch64__)
#define HAS_FLOAT16_INSTRUCTIONS 1

INLINE vf32 load_float16(const uint16_t *from) {
  return vcvt_f32_f16(vreinterpret_f16_u16(vld1_u16(from)));
}

INLINE void store_float16(uint16_t *to, vf32 values) {
  vst1_u16(to, vreinterpret_u16_f16(vcvt_f16_f32(values)));
}
#endif

#if defined(X86) || defined(__aarch64__)
#define HAS_FMA 1
#endif

// a * b + c, rounded once where the instruction set can.
INLINE vf32 fma_f32(vf32 a, vf32 b, vf32 c) {
#if defined(X86)
  return X86(fmadd_ps)(a, b, c);
#elif defined(__aarch64__)
  return vfmaq_f32(c, a, b);
#else
  return a * b + c;
#endif
}

INLINE vf64 fma_f64(vf64 a, vf64 b, vf64 c) {
#if defined(X86)
  return X86(fmadd_pd)(a, b, c);
#elif defined(__aarch64__)
  return vfmaq_f64(c, a, b);
#else
  return a * b + c;
#endif
}

// The lesser of the two, or `b` if either is NaN.
INLINE vf32 lesser_f32(vf32 a, vf32 b) {
#if defined(X86)
  return X86(min_ps)(a, b);
#elif defined(__SSE2__)
  return _mm_min_ps(a, b);
#else
  return (vf32)select_bits((vu8)(a < b), (vu8)a, (vu8)b);
#endif
}

INLINE vf64 lesser_f64(vf64 a, vf64 b) {
#if defined(X86)
  return X86(min_pd)(a, b);
#elif defined(__SSE2__)
  return _mm_min_pd(a, b);
#else
  return (vf64)select_bits((vu8)(a < b), (vu8)a, (vu8)b);
#endif
}

INLINE vf32 greater_f32(vf32 a, vf32 b) {
#if defined(X86)
  return X86(max_ps)(a, b);
#elif defined(__SSE2__)
  return _mm_max_ps(a, b);
#else
  return (vf32)select_bits((vu8)(a > b), (vu8)a, (vu8)b);
#endif
}

INLINE vf64 greater_f64(vf64 a, vf64 b) {
#if defined(X86)
  return X86(max_pd)(a, b);
#elif defined(__SSE2__)
  return _mm_max_pd(a, b);
#else
  return (vf64)select_bits((vu8)(a > b), (vu8)a, (vu8)b);
#endif
}

// A store that bypasses the cache, to an aligned address.
INLINE void stream_vector(void *to, vu8 bytes) {
#if defined(OPMINT_ISA_IS_AVX512)
  _mm512_stream_si512(to, (__m512i)bytes);
#elif defined(OPMINT_ISA_IS_AVX2)
  _mm256_stream_si256(to, (__m256i)bytes);
#elif defined(__SSE2__)
  _mm_stream_si128(to, (__m128i)bytes);
#else
  store_vector(to, bytes);
#endif
}

INLINE void order_streamed_stores(void) {
#ifdef __SSE2__
  _mm_sfence();
#endif
}

#include "runtime/cpu/vector/halves.h"
#ifdef OPMINT_ISA_IS_AVX512
#include "runtime/cpu/vector/avx512.h"
#endif

#endif
