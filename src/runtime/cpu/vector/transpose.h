// Transposing a square of elements in registers.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_TRANSPOSE_H
#define OPMINT_RUNTIME_CPU_VECTOR_TRANSPOSE_H

#include "runtime/cpu/vector/simd.h"

// In each row. Wider vectors cannot interleave across their halves in one instruction.
enum { SQUARE_BYTES = 16 };

typedef uint8_t square_row __attribute__((vector_size(SQUARE_BYTES)));

#define SHUFFLE(type, a, b, ...)                                                   \
  (square_row) __builtin_shufflevector((type __attribute__((vector_size(16))))(a), \
                                       (type __attribute__((vector_size(16))))(b), __VA_ARGS__)

// Takes elements from `a` and `b` in turn.
INLINE void interleave(square_row a, square_row b, square_row pair[2], int64_t size) {
  if (size == 1) {
    pair[0] = SHUFFLE(uint8_t, a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    pair[1] = SHUFFLE(uint8_t, a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  } else if (size == 2) {
    pair[0] = SHUFFLE(uint16_t, a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    pair[1] = SHUFFLE(uint16_t, a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  } else if (size == 4) {
    pair[0] = SHUFFLE(uint32_t, a, b, 0, 4, 1, 5);
    pair[1] = SHUFFLE(uint32_t, a, b, 2, 6, 3, 7);
  } else {
    pair[0] = SHUFFLE(uint64_t, a, b, 0, 2);
    pair[1] = SHUFFLE(uint64_t, a, b, 1, 3);
  }
}

// Interleaving the upper half of the rows with the lower, log2(side) times, transposes them.
// `size` is a constant of 1 to 8.
INLINE void transpose_square(char *to, int64_t to_pitch, const char *from, int64_t from_pitch,
                             int64_t size) {
  const int64_t side = SQUARE_BYTES / size;
  const int rounds = __builtin_ctzll((uint64_t)side);
  square_row rows[2][SQUARE_BYTES];
#pragma GCC unroll 16
  for (int64_t r = 0; r < side; r++) memcpy(&rows[0][r], from + r * from_pitch, SQUARE_BYTES);
#pragma GCC unroll 4
  for (int round = 0; round < rounds; round++) {
    const square_row *before = rows[round % 2];
#pragma GCC unroll 8
    for (int64_t r = 0; r < side / 2; r++) {
      interleave(before[r], before[r + side / 2], &rows[1 - round % 2][2 * r], size);
    }
  }
#pragma GCC unroll 16
  for (int64_t r = 0; r < side; r++) memcpy(to + r * to_pitch, &rows[rounds % 2][r], SQUARE_BYTES);
}

#endif
