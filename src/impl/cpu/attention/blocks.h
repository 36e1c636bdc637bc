// Arithmetic on blocks in scratch memory, whose rows are aligned and padded to whole vectors.
// Included once for each dtype that is computed in.

#ifndef PANEL
// A tile of the product is 4 rows of this many vectors, which with its operands fills 16 registers,
// or most of 32.
#if VECTOR_BYTES == 64 || defined(__aarch64__)
#define PANEL_VECTORS 4
#else
#define PANEL_VECTORS 3
#endif
#define PANEL (PANEL_VECTORS * LANE_COUNT)  // the queries that are computed together
#define PADDED(count) round_up(count, LANE_COUNT)
#define LOWEST (sizeof(COMPUTED) == 4 ? -FLT_MAX : -DBL_MAX)

// Which factor of a product, where it is zero, keeps out even an infinity or a NaN in the other.
typedef enum selector { SELECT_BY_NONE, SELECT_BY_A, SELECT_BY_B } selector;
#endif

#if OF(size) == 4
INLINE V OF(multiply_add)(V a, V b, V c) { return fma_f32(a, b, c); }
INLINE V OF(greater)(V a, V b) { return greater_f32(a, b); }
#else
INLINE V OF(multiply_add)(V a, V b, V c) { return fma_f64(a, b, c); }
INLINE V OF(greater)(V a, V b) { return greater_f64(a, b); }
#endif

INLINE V OF(lane_numbers)(void) {
  V numbers = {0};
  UNROLLED EACH_LANE numbers[lane] = (T)lane;
  return numbers;
}

// exp(score - peak), or zero where that is nearly subnormal, and so would be slow to multiply by.
INLINE V OF(weight)(V score, V peak) {
  const V limit = SPLAT(OF(size) == 4 ? 80 : 690);
  const V below = peak - score;
  return (V)((MASK)OF(exp_of_negative)(OF(at_most)(below, limit)) & ~(below >= limit));
}

// A mask is added, except that minus infinity replaces the score.
INLINE V OF(masked)(V score, V mask) {
  return OF(where)(mask == SPLAT(-INFINITY), mask, score + mask);
}

// The sums of neighbouring lanes, first of `a` and then of `b`.
INLINE V OF(sum_pairs)(V a, V b) {
#if VECTOR_BYTES / OF(size) == 16
  return __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30) +
         __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
#elif VECTOR_BYTES / OF(size) == 8
  return __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14) +
         __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15);
#elif VECTOR_BYTES / OF(size) == 4
  return __builtin_shufflevector(a, b, 0, 2, 4, 6) + __builtin_shufflevector(a, b, 1, 3, 5, 7);
#else
  return __builtin_shufflevector(a, b, 0, 2) + __builtin_shufflevector(a, b, 1, 3);
#endif
}

// Lane i of the result is the sum of the lanes of vectors[i].
INLINE V OF(sum_each)(V vectors[LANE_COUNT]) {
  UNROLLED for (int round = 1; round <= __builtin_ctz(LANE_COUNT); round++) {
    UNROLLED for (int64_t i = 0; i < LANE_COUNT >> round; i++) {
      vectors[i] = OF(sum_pairs)(vectors[2 * i], vectors[2 * i + 1]);
    }
  }
  return vectors[0];
}

INLINE T OF(sum_lanes)(V x) {
  UNROLLED for (int round = 0; round < __builtin_ctz(LANE_COUNT); round++) x = OF(sum_pairs)(x, x);
  return x[0];
}

INLINE T OF(largest_lane)(V x) {
  UNROLLED for (int round = 1; round <= __builtin_ctz(LANE_COUNT); round++) {
    x = OF(greater)(x, (V)upper_half((vu8)x, VECTOR_BYTES >> round));
  }
  return x[0];
}

SHARED void OF(transpose)(T *to, int64_t to_pitch, const T *from, int64_t from_pitch, int64_t rows,
                          int64_t columns) {
  enum { SIDE = SQUARE_BYTES / sizeof(T) };
  for (int64_t column = 0; column < columns; column += SIDE) {
    for (int64_t row = 0; row < rows; row += SIDE) {
      transpose_squares((char *)(to + column * to_pitch + row), to_pitch * OF(size),
                        (const char *)(from + row * from_pitch + column), from_pitch * OF(size), 1,
                        OF(size));
    }
  }
}

// `count` is a whole number of vectors, which need no alignment.
SHARED bool OF(is_finite)(const T *values, int64_t count) {
  MASK spoiled = {0};
  for (int64_t i = 0; i < count; i += LANE_COUNT) spoiled |= (MASK)(OF(load)(values + i) * 0);
  return !any_lane((vu8)OF(isnan)((V)spoiled));
}

// c = a b, or c += a b. The elements of `a` are broadcast, so it is used where it lies, unpacked.
typedef struct OF(product) {
  T *c;
  const T *a, *b;
  int64_t c_pitch, b_pitch;
  int64_t a_pitch, a_step;  // between its rows, and along them
  int64_t rows, vectors, depth;
  bool adds;
  const V *kept;  // if set, the factor of each column of `c` before it is added to
  selector selects;
} OF(product);

INLINE void OF(multiply_tile)(const OF(product) * p, int64_t row, int64_t vector, int rows,
                              int vectors, selector selects) {
  const T *a[8];
  V sums[8][PANEL_VECTORS];
  UNROLLED for (int i = 0; i < rows; i++) {
    a[i] = p->a + opmint_min64(row + i, p->rows - 1) * p->a_pitch;
    UNROLLED for (int j = 0; j < vectors; j++) sums[i][j] = SPLAT(0);
  }
  const T *b = p->b + vector * LANE_COUNT;
  for (int64_t left = p->depth, at = 0; left; left--, at += p->a_step, b += p->b_pitch) {
    UNROLLED for (int i = 0; i < rows; i++) {
      const V factor = SPLAT(a[i][at]);
      UNROLLED for (int j = 0; j < vectors; j++) {
        const V column = ((const V *)b)[j];
        const V sum = OF(multiply_add)(factor, column, sums[i][j]);
        const MASK is_zero = (selects == SELECT_BY_A ? factor : column) == SPLAT(0);
        sums[i][j] = selects ? OF(where)(is_zero, sums[i][j], sum) : sum;
      }
    }
  }
  V kept[PANEL_VECTORS];
  UNROLLED for (int j = 0; j < vectors; j++) kept[j] = p->kept ? p->kept[vector + j] : SPLAT(1);
  UNROLLED for (int i = 0; i < rows; i++) {
    if (row + i >= p->rows) break;
    V *c = (V *)(p->c + (row + i) * p->c_pitch) + vector;
    UNROLLED for (int j = 0; j < vectors; j++) {
      c[j] = p->adds ? OF(multiply_add)(c[j], kept[j], sums[i][j]) : sums[i][j];
    }
  }
}

SHARED void OF(multiply)(const OF(product) * product) {
  const OF(product) p = *product;
  int64_t vector = 0;
  for (; p.selects && vector < p.vectors; vector++) {
    for (int64_t row = 0; row < p.rows; row += 2)
      OF(multiply_tile)(&p, row, vector, 2, 1, p.selects);
  }
  for (; vector + PANEL_VECTORS <= p.vectors; vector += PANEL_VECTORS) {
    for (int64_t row = 0; row < p.rows; row += 4) {
      OF(multiply_tile)(&p, row, vector, 4, PANEL_VECTORS, SELECT_BY_NONE);
    }
  }
  for (; vector < p.vectors; vector++) {
    for (int64_t row = 0; row < p.rows; row += 8)
      OF(multiply_tile)(&p, row, vector, 8, 1, SELECT_BY_NONE);
  }
}
