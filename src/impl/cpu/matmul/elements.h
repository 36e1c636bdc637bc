// Moving the elements of a matrix product between their dtype and totals. Included for each DTYPE.
#include "impl/cpu/matmul/block.h"

#ifndef TOTALS
#define TOTALS KERNEL(totals)  // a vector of them
#define TOTAL_SIZE ((int64_t)sizeof(COMPUTED))
#define TOTAL_LANES (VECTOR_BYTES / TOTAL_SIZE)
#define UNROLLED _Pragma("GCC unroll 16")
#endif

typedef COMPUTED TOTALS VECTOR;

INLINE COMPUTED KERNEL(read_total)(const char *from) {
  COMPUTED total;
  memcpy(&total, from, sizeof total);
  return total;
}

INLINE void KERNEL(put_total)(char *to, COMPUTED total, bool adds) {
  if (adds) total += KERNEL(read_total)(to);
  memcpy(to, &total, sizeof total);
}

INLINE void KERNEL(put_totals)(char *to, TOTALS totals, bool adds) {
  store_vector(to, (vu8)(adds ? totals + (TOTALS)load_vector(to) : totals));
}

INLINE COMPUTED KERNEL(read_one)(const char *from) {
  T element;
  memcpy(&element, from, sizeof element);
  return OF(value)(element);
}

INLINE TOTALS KERNEL(read_lanes)(const char *from) {
#if IS_NARROW
  T elements[TOTAL_LANES];
  memcpy(elements, from, sizeof elements);
  return OF(load_lanes)(elements);
#else
  return (TOTALS)load_vector(from);
#endif
}

// Takes lanes from `a` and `b` in turn.
INLINE void KERNEL(zip)(TOTALS a, TOTALS b, TOTALS pair[2]) {
#if VECTOR_BYTES / (OF(size) == 8 ? 8 : 4) == 16
  pair[0] = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  pair[1] =
      __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
#elif VECTOR_BYTES / (OF(size) == 8 ? 8 : 4) == 8
  pair[0] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  pair[1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
#elif VECTOR_BYTES / (OF(size) == 8 ? 8 : 4) == 4
  pair[0] = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  pair[1] = __builtin_shufflevector(a, b, 2, 6, 3, 7);
#else
  pair[0] = __builtin_shufflevector(a, b, 0, 2);
  pair[1] = __builtin_shufflevector(a, b, 1, 3);
#endif
}

// Packs a square of one vector a side from dense columns. Those past the last repeat it.
INLINE void KERNEL(pack_square)(strided_matrix to, strided_matrix from, int64_t columns) {
  TOTALS square[2][TOTAL_LANES];
  const int rounds = __builtin_ctzll(TOTAL_LANES);
  UNROLLED for (int64_t j = 0; j < TOTAL_LANES; j++) {
    square[0][j] = KERNEL(read_lanes)(from.data);
    prefetch(from.data, TOTAL_LANES * from.step);
    if (j + 1 < columns) from.data += from.step;
  }
  UNROLLED for (int round = 0; round < rounds; round++) {
    const TOTALS *before = square[round % 2];
    UNROLLED for (int64_t j = 0; j < TOTAL_LANES / 2; j++) {
      KERNEL(zip)(before[j], before[j + TOTAL_LANES / 2], &square[1 - round % 2][2 * j]);
    }
  }
  UNROLLED for (int64_t i = 0; i < TOTAL_LANES; i++) {
    store_vector(to.data + i * to.pitch, (vu8)square[rounds % 2][i]);
  }
}

static inline void KERNEL(pack)(const strided_matrix *target, const strided_matrix *source,
                                int64_t rows, int64_t columns) {
  const strided_matrix to = *target;
  const strided_matrix from = *source;
  if (from.step != OF(size) && from.pitch == OF(size) && rows >= TOTAL_LANES) {
    for (int64_t j = 0; j < columns; j += TOTAL_LANES) {
      for (int64_t next = 0; next < rows; next += TOTAL_LANES) {
        const int64_t i = opmint_min64(next, rows - TOTAL_LANES);
        KERNEL(pack_square)(matrix_from(to, i, j), matrix_from(from, i, j), columns - j);
      }
    }
    return;
  }
  const bool is_dense = from.step == OF(size) && columns >= TOTAL_LANES;
  const int64_t last_vector = (columns - 1) / TOTAL_LANES * VECTOR_BYTES;
  for (int64_t i = 0; i < rows; i++) {
    char *totals = to.data + i * to.pitch;
    const char *row = from.data + i * from.pitch;
    store_vector(totals + last_vector, (vu8){0});
    for (int64_t next = 0; is_dense && next < columns; next += TOTAL_LANES) {
      const int64_t j = opmint_min64(next, columns - TOTAL_LANES);
      store_vector(totals + j * TOTAL_SIZE, (vu8)KERNEL(read_lanes)(row + j * OF(size)));
    }
    for (int64_t j = 0; !is_dense && j < columns; j++)
      KERNEL(put_total)(totals + j * TOTAL_SIZE, KERNEL(read_one)(row + j * from.step), false);
  }
}

static inline void KERNEL(unpack)(const strided_matrix *target, const strided_matrix *source,
                                  int64_t rows, int64_t columns) {
  const strided_matrix to = *target;
  for (int64_t i = 0; i < rows; i++) {
    char *row = to.data + i * to.pitch;
    const char *totals = source->data + i * source->pitch;
    int64_t j = 0;
    for (; to.step == OF(size) && j + TOTAL_LANES <= columns; j += TOTAL_LANES) {
      T elements[TOTAL_LANES];
#if IS_NARROW
      OF(store_lanes)(elements, (TOTALS)load_vector(totals + j * TOTAL_SIZE));
#else
      store_vector(elements, load_vector(totals + j * TOTAL_SIZE));
#endif
      memcpy(row + j * OF(size), elements, sizeof elements);
    }
    for (; j < columns; j++) {
#if IS_NARROW
      const T element = OF(from_float32)(KERNEL(read_total)(totals + j * TOTAL_SIZE));
#else
      const T element = KERNEL(read_total)(totals + j * TOTAL_SIZE);
#endif
      memcpy(row + j * to.step, &element, sizeof element);
    }
  }
}

INLINE void KERNEL(put_row)(char *to, const char *totals, int64_t count, bool adds) {
  int64_t at = 0;
  for (; at + VECTOR_BYTES <= count * TOTAL_SIZE; at += VECTOR_BYTES)
    KERNEL(put_totals)(to + at, (TOTALS)load_vector(totals + at), adds);
  for (; at < count * TOTAL_SIZE; at += TOTAL_SIZE)
    KERNEL(put_total)(to + at, KERNEL(read_total)(totals + at), adds);
}

static inline void KERNEL(add)(char *totals, const char *more, int64_t count) {
  KERNEL(put_row)(totals, more, count, true);
}
