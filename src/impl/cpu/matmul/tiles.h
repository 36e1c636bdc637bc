// The arithmetic of a matrix product. Included for each DTYPE.
//
// Each function gives a total the same operations in the same order wherever it lies in a block, so
// the way that threads share out the rows and columns cannot change a result.
#include "impl/cpu/matmul/elements.h"

INLINE TOTALS KERNEL(multiply_add)(TOTALS a, TOTALS b, TOTALS c) {
#if OF(size) == 8
  return fma_f64(a, b, c);
#else
  return fma_f32(a, b, c);
#endif
}

// The micro-kernel: `rows` by `vectors` of totals, from row `row` of the block and the panel at
// `right`. Those two and `streams`, which says that the panel comes from memory, are constants.
INLINE void KERNEL(tile)(const product_block *block, int64_t row, const char *right, char *to,
                         int64_t to_pitch, bool adds, int rows, int vectors, bool streams) {
  const int64_t depth = block->depth;
  const int64_t left_pitch = block->left.pitch;
  const int64_t right_pitch = block->right.pitch;
  const char *left = block->left.data + row * left_pitch;
  TOTALS sums[TILE_ROWS][TILE_VECTORS];
  UNROLLED for (int i = 0; i < rows; i++) {
    UNROLLED for (int v = 0; v < vectors; v++) {
      sums[i][v] = (TOTALS){0};
      if (!streams) prefetch(to, i * to_pitch + (int64_t)v * VECTOR_BYTES);
    }
  }
  for (int64_t k = 0; k < depth; k++, left += TOTAL_SIZE, right += right_pitch) {
    TOTALS factors[TILE_VECTORS];
    UNROLLED for (int v = 0; v < vectors; v++) {
      const int64_t at = v * TOTAL_LANES * OF(size);
      factors[v] = KERNEL(read_lanes)(right + at);
      if (streams && at % CACHE_LINE == 0) prefetch(right, depth * right_pitch + at);
    }
    UNROLLED for (int i = 0; i < rows; i++) {
      const TOTALS factor = KERNEL(read_total)(left + i * left_pitch) - (TOTALS){0};
      UNROLLED for (int v = 0; v < vectors; v++) {
        sums[i][v] = KERNEL(multiply_add)(factor, factors[v], sums[i][v]);
      }
    }
  }
  UNROLLED for (int i = 0; i < rows; i++) {
    UNROLLED for (int v = 0; v < vectors; v++) {
      KERNEL(put_totals)(to + i * to_pitch + (int64_t)v * VECTOR_BYTES, sums[i][v], adds);
    }
  }
}

// The highest tile that fits in `rows`. Leaving out two heights keeps the code small.
INLINE int KERNEL(tile_height)(int64_t rows) {
  return rows >= TILE_ROWS ? TILE_ROWS : rows >= 4 ? 4 : rows >= 2 ? 2 : 1;
}

INLINE void KERNEL(tile_of_height)(const product_block *block, int64_t row, const char *right,
                                   char *to, int64_t pitch, bool adds, int rows, int vectors,
                                   bool streams) {
  switch (rows) {
    case 1: KERNEL(tile)(block, row, right, to, pitch, adds, 1, vectors, streams); break;
    case 2: KERNEL(tile)(block, row, right, to, pitch, adds, 2, vectors, streams); break;
    case 4: KERNEL(tile)(block, row, right, to, pitch, adds, 4, vectors, streams); break;
    default: KERNEL(tile)(block, row, right, to, pitch, adds, TILE_ROWS, vectors, streams);
  }
}

#if !IS_NARROW
// It is kept apart from its caller's loops, which would take the registers that its own needs.
static __attribute__((noinline, unused)) void KERNEL(packed_tile)(const product_block *block,
                                                                  int64_t row, const char *right,
                                                                  char *to, int64_t pitch,
                                                                  bool adds, int rows,
                                                                  int vectors) {
  UNROLLED for (int width = 1; width <= TILE_VECTORS; width++) {
    if (width == vectors)
      KERNEL(tile_of_height)(block, row, right, to, pitch, adds, rows, width, false);
  }
}

// A strip of `left` stays in the first-level cache while it meets every panel.
static inline void KERNEL(multiply)(const product_block *block) {
  const int64_t panel = PANEL_BYTES / TOTAL_SIZE;
  const int64_t pitch = block->totals.pitch;
  for (int64_t i = 0; i < block->rows;) {
    const int rows = KERNEL(tile_height)(block->rows - i);
    const char *right = block->right.data;
    for (int64_t j = 0; j < block->columns; j += panel, right += block->panel_pitch) {
      const int64_t columns = opmint_min64(panel, block->columns - j);
      const int vectors = (int)opmint_divide_up(columns, TOTAL_LANES);
      char *to = block->totals.data + i * pitch + j * TOTAL_SIZE;
      if (columns % TOTAL_LANES == 0) {
        KERNEL(packed_tile)(block, i, right, to, pitch, block->adds, rows, vectors);
        continue;
      }
      _Alignas(CACHE_LINE) char edge[TILE_ROWS][PANEL_BYTES];
      KERNEL(packed_tile)(block, i, right, (char *)edge, PANEL_BYTES, false, rows, vectors);
      for (int r = 0; r < rows; r++) KERNEL(put_row)(to + r * pitch, edge[r], columns, block->adds);
    }
    i += rows;
  }
}
#endif

// A few rows of `right` at a time, each from end to end, which is the order that memory likes.
static inline void KERNEL(stream)(const product_block *whole) {
  const int64_t panel = PANEL_BYTES / TOTAL_SIZE;
  const int64_t step = whole->rows <= 2 ? 8 : 16;
  const int64_t pitch = whole->totals.pitch;
  product_block block = *whole;
  for (int64_t k = 0; k < whole->depth; k += step, block.adds = true) {
    block.depth = opmint_min64(step, whole->depth - k);
    block.left.data = whole->left.data + k * TOTAL_SIZE;
    for (int64_t j = 0; j < block.columns; j += panel) {
      const char *right = block.right.data + k * block.right.pitch + j * OF(size);
      for (int64_t i = 0; i < block.rows;) {
        const int rows = KERNEL(tile_height)(block.rows - i);
        char *to = block.totals.data + i * pitch + j * TOTAL_SIZE;
        KERNEL(tile_of_height)(&block, i, right, to, pitch, block.adds, rows, TILE_VECTORS, true);
        i += rows;
      }
    }
  }
}

INLINE COMPUTED KERNEL(sum_lanes)(TOTALS sums) {
  typedef COMPUTED quarter __attribute__((vector_size(16)));
  union {
    TOTALS whole;
    quarter parts[VECTOR_BYTES / 16];
  } split = {sums};
  UNROLLED for (int count = VECTOR_BYTES / 32; count; count /= 2) {
    UNROLLED for (int i = 0; i < count; i++) split.parts[i] += split.parts[i + count];
  }
  const quarter last = split.parts[0];
#if OF(size) == 8
  return last[0] + last[1];
#else
  const quarter pairs = last + __builtin_shufflevector(last, last, 2, 3, 2, 3);
  return pairs[0] + pairs[1];
#endif
}

// The dot products of `rows` rows, a constant, with the columns whose numbers are in `columns`. The
// last vector overlaps the one before it, and `fresh` masks the lanes that are new.
INLINE void KERNEL(dot_tile)(const product_block *block, int64_t row, int rows,
                             const int64_t columns[DOT_COLUMNS], int count, vu8 fresh) {
  const int64_t last = block->depth - TOTAL_LANES;
  const int64_t left_pitch = block->left.pitch;
  const char *left = block->left.data + row * left_pitch;
  const char *right[DOT_COLUMNS];
  TOTALS sums[DOT_ROWS][DOT_COLUMNS];
  UNROLLED for (int j = 0; j < DOT_COLUMNS; j++) {
    right[j] = block->right.data + columns[j] * block->right.step;
    const TOTALS factor = (TOTALS)((vu8)KERNEL(read_lanes)(right[j] + last * OF(size)) & fresh);
    UNROLLED for (int i = 0; i < rows; i++) {
      const TOTALS other = (TOTALS)(load_vector(left + i * left_pitch + last * TOTAL_SIZE) & fresh);
      sums[i][j] = KERNEL(multiply_add)(other, factor, (TOTALS){0});
    }
  }
  for (int64_t k = 0; k < last; k += TOTAL_LANES) {
    TOTALS others[DOT_ROWS];
    UNROLLED for (int i = 0; i < rows; i++) {
      others[i] = (TOTALS)load_vector(left + i * left_pitch + k * TOTAL_SIZE);
    }
    UNROLLED for (int j = 0; j < DOT_COLUMNS; j++) {
      const TOTALS factor = KERNEL(read_lanes)(right[j] + k * OF(size));
      prefetch_ahead(right[j] + k * OF(size));
      UNROLLED for (int i = 0; i < rows; i++) {
        sums[i][j] = KERNEL(multiply_add)(others[i], factor, sums[i][j]);
      }
    }
  }
  UNROLLED for (int j = 0; j < DOT_COLUMNS; j++) {
    char *to = block->totals.data + row * block->totals.pitch + columns[j] * TOTAL_SIZE;
    UNROLLED for (int i = 0; i < rows; i++) {
      const COMPUTED sum = KERNEL(sum_lanes)(sums[i][j]);
      if (j < count) KERNEL(put_total)(to + i * block->totals.pitch, sum, block->adds);
    }
  }
}

// A tile takes its columns from far apart, so that memory sees a few long streams.
static inline void KERNEL(dots)(const product_block *whole) {
  const product_block block = *whole;
  vu8 places;
  for (int i = 0; i < VECTOR_BYTES; i++) places[i] = (uint8_t)i;
  const vu8 fresh = (vu8)(places >= (uint8_t)((-block.depth & (TOTAL_LANES - 1)) * TOTAL_SIZE));
  const int64_t apart = opmint_divide_up(block.columns, DOT_COLUMNS);
  for (int64_t first = 0; first < apart; first++) {
    int64_t columns[DOT_COLUMNS];
    int count = 0;
    UNROLLED for (int j = 0; j < DOT_COLUMNS; j++) {
      const bool exists = first + j * apart < block.columns;
      columns[j] = exists ? first + j * apart : first;
      count += exists;
    }
    for (int64_t i = 0; i < block.rows; i += DOT_ROWS) {
      UNROLLED for (int rows = 1; rows <= DOT_ROWS; rows++) {
        if (rows == opmint_min64(DOT_ROWS, block.rows - i))
          KERNEL(dot_tile)(&block, i, rows, columns, count, fresh);
      }
    }
  }
}

static inline void KERNEL(tiny)(const product_block *whole) {
  const product_block block = *whole;
  for (int64_t i = 0; i < block.rows; i++) {
    for (int64_t j = 0; j < block.columns; j++) {
      COMPUTED sum = 0;
      for (int64_t k = 0; k < block.depth; k++) {
        sum += KERNEL(read_one)(matrix_from(block.left, i, k).data) *
               KERNEL(read_one)(matrix_from(block.right, k, j).data);
      }
      KERNEL(put_total)(matrix_from(block.totals, i, j).data, sum, block.adds);
    }
  }
}
