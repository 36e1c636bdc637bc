// How the CPU cuts up a matrix product. What decides the order of a sum (the method, the parts and
// the blocks' depth) follows from shapes and strides alone; threads only share out the results.
#ifndef OPMINT_IMPL_CPU_MATMUL_PLAN_H
#define OPMINT_IMPL_CPU_MATMUL_PLAN_H

#include "impl/cpu/matmul/block.h"
#include "impl/shapes/matmul/product.h"
#include "runtime/base/threads.h"

typedef enum product_method {
  PRODUCT_PACKED,    // the right operand is copied into panels, which many rows then use
  PRODUCT_STREAMED,  // a few rows, and a right operand with dense rows
  PRODUCT_DOTS,      // a few rows, and a right operand with dense columns
  PRODUCT_TINY,      // too small to repay vectors
} product_method;

enum {
  STREAMED_ROWS = 12,  // the most for each method
  DOTS_ROWS = 24,
  TINY_WORK = 64,  // multiplications

  PACKED_DEPTH = 384,
  PACKED_BYTES = 384 * 1024,  // of the right operand at a time, in the second-level cache
  STRIP_ROWS = 48,            // of the left operand at a time; whole tiles and whole vectors
  BUFFERED_ROWS = 1056,       // of totals that cannot be kept in the output
  UNPACKED_DEPTH = 4096,
  STREAMED_BYTES = 24 * 1024,  // of totals, in the first-level cache
  RESIDENT_BYTES = 32 * 1024,  // a right operand that stays there too, and needs no packing

  // A long sum with few results is cut into parts, which threads can share.
  MOST_PARTS = 16,
  MOST_RESULTS_IN_PARTS = 16 * 1024,
};

typedef struct product_plan {
  const matrix_product *product;
  const product_kernels *kernels;
  product_method method;
  int64_t depth;  // over all terms and segments
  int64_t parts;
  int64_t panel;  // columns
  int64_t block_rows, block_columns, block_depth;
  bool sums_in_output;

  int32_t threads;
  int64_t row_shares, column_shares;  // of each part of each batch
  int64_t share_rows, share_columns;

  // Each thread has scratch memory for these three, and the parts' totals follow the last thread's.
  int64_t left_pitch, left_bytes, right_bytes, totals_pitch, totals_bytes;
  char *scratch;
} product_plan;

INLINE int64_t round_up_to(int64_t count, int64_t unit) {
  return opmint_divide_up(count, unit) * unit;
}

// The size, in whole units, of the fewest equal pieces that are no larger than about `most`.
INLINE int64_t even_piece(int64_t count, int64_t most, int64_t unit) {
  if (count <= most) return count;
  return round_up_to(opmint_divide_up(count, opmint_divide_up(count, most)), unit);
}

// Vectors run along the columns, so those should be the many, and dense in the output.
static inline bool prefers_transpose(const matrix_product *product, int64_t lanes) {
  const int64_t rows = product->rows.size;
  const int64_t columns = product->columns.size;
  if (opmint_min64(rows, columns) <= lanes / 2 && opmint_max64(rows, columns) > lanes / 2)
    return columns < rows;
  return product->rows.strides[PRODUCT_OUT] == 1;
}

static inline product_method choose_method(const matrix_product *product, int64_t lanes) {
  const int64_t rows = product->rows.size;
  const int64_t columns = product->columns.size;
  const int64_t depth = product->depth.size;
  if (rows * columns <= TINY_WORK / depth && depth < lanes * 2) return PRODUCT_TINY;
  // A dot product ends by adding up its lanes, which a short one does not repay.
  if (product_right_is_dense(&product->depth) && rows <= DOTS_ROWS &&
      depth >= lanes * opmint_max64(1, rows / 2))
    return PRODUCT_DOTS;
  if (product_right_is_dense(&product->columns) && rows <= STREAMED_ROWS &&
      columns >= lanes * TILE_VECTORS)
    return PRODUCT_STREAMED;
  return PRODUCT_PACKED;
}

static inline int64_t count_parts(const product_plan *plan) {
  const matrix_product *product = plan->product;
  const int64_t results = product->batches * product->rows.size * product->columns.size;
  const int64_t least_depth = plan->method == PRODUCT_STREAMED ? 256
                              : plan->method == PRODUCT_PACKED ? 1024
                                                               : UNPACKED_DEPTH;
  int64_t parts = 1;
  while (results <= MOST_RESULTS_IN_PARTS && parts < MOST_PARTS &&
         plan->depth >= 2 * parts * least_depth)
    parts *= 2;
  return parts;
}

// Cuts each matrix into as many shares as give every thread the same work. Each share reads its
// own rows and columns of the operands, so the best grid is the one with the cheapest share.
static inline void share_out(product_plan *plan, const opmint_context *context) {
  const matrix_product *product = plan->product;
  const int64_t rows = plan->share_rows = product->rows.size;
  const int64_t columns = plan->share_columns = product->columns.size;
  const double reads = (double)(rows + columns) * (double)plan->kernels->size;
  const double work = (reads + (double)(rows * columns) * 8 / VECTOR_BYTES) * (double)plan->depth *
                      (double)product->batches;
  plan->threads = opmint_threads_for(context, work < 1e15 ? (int64_t)work : (int64_t)1e15);
  plan->row_shares = plan->column_shares = 1;
  const int64_t matrices = plan->parts * product->batches;
  int64_t shares = 1;
  while (matrices * shares < 8 * (int64_t)plan->threads && matrices * shares % plan->threads)
    shares++;
  int64_t least = INT64_MAX;
  for (int64_t down = 1; shares > 1 && down <= shares; down++) {
    if (shares % down) continue;
    const int64_t height = opmint_min64(rows, round_up_to(opmint_divide_up(rows, down), TILE_ROWS));
    const int64_t width =
        opmint_min64(columns, round_up_to(opmint_divide_up(columns, shares / down), plan->panel));
    const int64_t cost = (height + 24) * (width + 8);
    if (cost >= least) continue;
    least = cost;
    plan->share_rows = height;
    plan->share_columns = width;
    plan->row_shares = opmint_divide_up(rows, height);
    plan->column_shares = opmint_divide_up(columns, width);
  }
  plan->threads =
      (int32_t)opmint_min64(plan->threads, matrices * plan->row_shares * plan->column_shares);
}

static inline void choose_blocks(product_plan *plan) {
  const int64_t size = plan->kernels->total_size;
  const bool packs = plan->method == PRODUCT_PACKED;
  plan->block_depth = even_piece(opmint_divide_up(plan->depth, plan->parts),
                                 packs ? PACKED_DEPTH : UNPACKED_DEPTH, CACHE_LINE / size);
  plan->block_rows = plan->sums_in_output ? plan->share_rows
                                          : even_piece(plan->share_rows, BUFFERED_ROWS, TILE_ROWS);
  const int64_t columns = packs ? PACKED_BYTES / size / opmint_max64(plan->block_depth, 128)
                          : plan->method == PRODUCT_STREAMED
                              ? STREAMED_BYTES / size / plan->block_rows
                              : 8192;
  plan->block_columns = even_piece(plan->share_columns, columns, plan->panel);

  // The extra line keeps rows from falling into the same sets of the cache.
  plan->left_pitch = round_up_to(plan->block_depth * size, CACHE_LINE) + CACHE_LINE;
  plan->left_bytes = opmint_min64(plan->block_rows, STRIP_ROWS) * plan->left_pitch;
  const int64_t panels = packs ? opmint_divide_up(plan->block_columns, plan->panel) : 1;
  plan->right_bytes = round_up_to(panels * plan->block_depth * PANEL_BYTES, CACHE_LINE);
  plan->totals_pitch = round_up_to(plan->block_columns * size, CACHE_LINE) + CACHE_LINE;
  plan->totals_bytes =
      plan->sums_in_output || plan->parts > 1 ? 0 : plan->block_rows * plan->totals_pitch;
}

static inline void plan_product(product_plan *plan, const opmint_context *context,
                                const product_kernels *kernels, matrix_product *product) {
  const int64_t lanes = VECTOR_BYTES / kernels->total_size;
  if (prefers_transpose(product, lanes)) product_transpose(product);
  plan->product = product;
  plan->kernels = kernels;
  plan->method = choose_method(product, lanes);
  plan->depth = product->terms * product->segments * product->depth.size;
  plan->parts = count_parts(plan);
  plan->panel = lanes * TILE_VECTORS;
  plan->sums_in_output = kernels->size == kernels->total_size && plan->parts == 1 &&
                         (product->columns.strides[PRODUCT_OUT] == 1 || product->columns.size == 1);
  share_out(plan, context);
  choose_blocks(plan);
}

#endif
