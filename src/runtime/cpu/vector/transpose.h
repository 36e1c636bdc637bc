// Transposing squares of elements in registers.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_TRANSPOSE_H
#define OPMINT_RUNTIME_CPU_VECTOR_TRANSPOSE_H

#include "runtime/cpu/vector/simd.h"

// A row of a square has 16 bytes, since one instruction cannot interleave more. A wider vector
// holds the same row of several squares.
enum { SQUARE_BYTES = 16, MAX_SQUARES = VECTOR_BYTES / SQUARE_BYTES };

// 16 bytes from each of as many places as fill a vector, which lie `step` bytes apart.
INLINE vu8 load_pieces(const char *from, int64_t step) {
#if defined(OPMINT_ISA_IS_AVX512)
  __m512i all = _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)from));
  all = _mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + step)), 1);
  all = _mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + 2 * step)), 2);
  return (vu8)_mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + 3 * step)), 3);
#elif defined(OPMINT_ISA_IS_AVX2)
  return (vu8)_mm256_loadu2_m128i((const __m128i *)(from + step), (const __m128i *)from);
#else
  (void)step;
  return load_vector(from);
#endif
}

// Within each 16 bytes, takes elements of `size` bytes from `a` and `b` in turn.
INLINE void interleave(vu8 a, vu8 b, vu8 pair[2], int64_t size) {
#if defined(X86)
#define UNPACK(half, bits) (vu8) X86(unpack##half##_epi##bits)((x86_integers)a, (x86_integers)b)
  pair[0] = size == 1   ? UNPACK(lo, 8)
            : size == 2 ? UNPACK(lo, 16)
            : size == 4 ? UNPACK(lo, 32)
                        : UNPACK(lo, 64);
  pair[1] = size == 1   ? UNPACK(hi, 8)
            : size == 2 ? UNPACK(hi, 16)
            : size == 4 ? UNPACK(hi, 32)
                        : UNPACK(hi, 64);
#undef UNPACK
#else
#define SHUFFLE(type, ...) (vu8) __builtin_shufflevector((type)a, (type)b, __VA_ARGS__)
  if (size == 1) {
    pair[0] = SHUFFLE(vu8, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    pair[1] = SHUFFLE(vu8, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  } else if (size == 2) {
    pair[0] = SHUFFLE(vu16, 0, 8, 1, 9, 2, 10, 3, 11);
    pair[1] = SHUFFLE(vu16, 4, 12, 5, 13, 6, 14, 7, 15);
  } else if (size == 4) {
    pair[0] = SHUFFLE(vu32, 0, 4, 1, 5);
    pair[1] = SHUFFLE(vu32, 2, 6, 3, 7);
  } else {
    pair[0] = SHUFFLE(vu64, 0, 2);
    pair[1] = SHUFFLE(vu64, 1, 3);
  }
#undef SHUFFLE
#endif
}

// Interleaving the upper half of the rows with the lower, log2(side) times, transposes them. The
// squares lie below each other in the source, and side by side in the target. `squares` is a
// constant of 1 or MAX_SQUARES, and `size` one of 1 to 8.
INLINE void transpose_squares(char *to, int64_t to_pitch, const char *from, int64_t from_pitch,
                              int squares, int64_t size) {
  const int64_t side = SQUARE_BYTES / size;
  const int rounds = __builtin_ctzll((uint64_t)side);
  vu8 rows[2][SQUARE_BYTES];
#pragma GCC unroll 16
  for (int64_t r = 0; r < side; r++) {
    rows[0][r] = load_pieces(from + r * from_pitch, squares > 1 ? side * from_pitch : 0);
  }
#pragma GCC unroll 4
  for (int round = 0; round < rounds; round++) {
    const vu8 *before = rows[round % 2];
#pragma GCC unroll 8
    for (int64_t r = 0; r < side / 2; r++) {
      interleave(before[r], before[r + side / 2], &rows[1 - round % 2][2 * r], size);
    }
  }
#pragma GCC unroll 16
  for (int64_t r = 0; r < side; r++) {
    memcpy(to + r * to_pitch, &rows[rounds % 2][r], (size_t)squares * SQUARE_BYTES);
  }
}

#endif
