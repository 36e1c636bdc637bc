// What the driver of matrix products asks of a dtype. Sums are kept as *totals*, in the dtype that
// arithmetic is done in. Every pitch and step is in bytes, and no address needs to be aligned.
#ifndef OPMINT_IMPL_CPU_MATMUL_BLOCK_H
#define OPMINT_IMPL_CPU_MATMUL_BLOCK_H

#include "runtime/cpu/simd.h"

// A tile of totals stays in registers, and leaves room for the vectors that they are made from.
#if VECTOR_BYTES == 64 || defined(__aarch64__)  // 32 registers
enum { TILE_ROWS = 6, TILE_VECTORS = 4, DOT_ROWS = 4, DOT_COLUMNS = 4 };
#else  // 16
enum { TILE_ROWS = 6, TILE_VECTORS = 2, DOT_ROWS = 3, DOT_COLUMNS = 4 };
#endif

// A panel is as many columns as a tile has.
enum { PANEL_BYTES = TILE_VECTORS * VECTOR_BYTES };

typedef struct strided_matrix {
  char *data;
  int64_t pitch, step;  // to the next row, and to the next column
} strided_matrix;

typedef struct product_block {
  strided_matrix left, right, totals;
  int64_t rows, columns, depth;
  int64_t panel_pitch;  // from one panel of `right` to the next
  bool adds;            // to the totals, which are otherwise replaced
} product_block;

typedef struct product_kernels {
  int64_t size, total_size;

  // For these three, `left` and `totals` have dense rows of totals.
  // `right` has panels of totals, whose rows are padded to whole vectors.
  void (*multiply)(const product_block *block);
  // `right` is as it is stored, with dense rows of whole panels.
  void (*stream)(const product_block *block);
  // `right` is as it is stored, with dense columns that are at least a vector deep.
  void (*dots)(const product_block *block);

  // Both factors are as they are stored, with any strides.
  void (*tiny)(const product_block *block);

  // Stored elements to dense rows of totals, which it pads to whole vectors; and back.
  void (*pack)(const strided_matrix *to, const strided_matrix *from, int64_t rows, int64_t columns);
  void (*unpack)(const strided_matrix *to, const strided_matrix *from, int64_t rows,
                 int64_t columns);
  void (*add)(char *totals, const char *more, int64_t count);
} product_kernels;

INLINE strided_matrix matrix_from(strided_matrix matrix, int64_t row, int64_t column) {
  matrix.data += row * matrix.pitch + column * matrix.step;
  return matrix;
}

#endif
