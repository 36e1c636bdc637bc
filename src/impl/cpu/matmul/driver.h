// Runs a matrix product on the CPU, block by block, as its plan says.
#ifndef OPMINT_IMPL_CPU_MATMUL_DRIVER_H
#define OPMINT_IMPL_CPU_MATMUL_DRIVER_H

#include "impl/cpu/matmul/plan.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/cpu/tiling/scratch.h"

// A thread's place in the product, and its scratch memory.
typedef struct product_worker {
  const product_plan *plan;
  char *left_buffer, *right_buffer, *totals_buffer;
  int64_t offsets[PRODUCT_OPERANDS];  // of the batch, in elements
  int64_t row, column;                // where the block starts
} product_worker;

// Adds the offsets of item `index` of the outer axes [first, last).
INLINE void add_offsets(int64_t offsets[PRODUCT_OPERANDS], const matrix_product *product, int first,
                        int last, int64_t index) {
  for (int d = first; d < last; d++) {
    const product_axis *axis = &product->outer[d];
    const int64_t at = d + 1 < last ? index % axis->size : index;
    if (d + 1 < last) index /= axis->size;
    for (int i = 0; i < PRODUCT_OPERANDS; i++) offsets[i] += at * axis->strides[i];
  }
}

INLINE strided_matrix operand_matrix(const product_plan *plan, int operand, const int64_t *offsets,
                                     const product_axis *down, const product_axis *across) {
  const int64_t size = plan->kernels->size;
  return (strided_matrix){opmint_address(plan->product->tensors[operand]) + offsets[operand] * size,
                          down->strides[operand] * size, across->strides[operand] * size};
}

// The block's operands from depth `k`, up to `end` or the end of that segment, which it returns.
INLINE int64_t find_operands(const product_worker *worker, int64_t k, int64_t end,
                             strided_matrix *left, strided_matrix *right) {
  const product_plan *plan = worker->plan;
  const matrix_product *product = plan->product;
  int64_t offsets[PRODUCT_OPERANDS];
  memcpy(offsets, worker->offsets, sizeof offsets);
  int64_t within = k;
  int term = 0;
  if (k >= product->depth.size) {
    const int64_t segment = k / product->depth.size;
    within = k % product->depth.size;
    term = segment >= product->segments;
    add_offsets(offsets, product, product->batch_rank, product->rank,
                segment - term * product->segments);
  }
  *left = operand_matrix(plan, PRODUCT_LEFT + 2 * term, offsets, &product->rows, &product->depth);
  *right =
      operand_matrix(plan, PRODUCT_RIGHT + 2 * term, offsets, &product->depth, &product->columns);
  *left = matrix_from(*left, worker->row, within);
  *right = matrix_from(*right, within, worker->column);
  return opmint_min64(end, k + product->depth.size - within);
}

// Copies `right` to the panels of `block`, from their row `k`.
static inline void pack_panels(const product_plan *plan, const product_block *block,
                               strided_matrix right, int64_t k, int64_t depth) {
  // Dense rows are read a few at a time, from end to end.
  const int64_t step =
      right.step == plan->kernels->size && block->columns > plan->panel ? 8 : depth;
  for (int64_t first = 0; first < depth; first += step) {
    strided_matrix to = matrix_from(block->right, k + first, 0);
    for (int64_t j = 0; j < block->columns; j += plan->panel, to.data += block->panel_pitch) {
      const strided_matrix from = matrix_from(right, first, j);
      plan->kernels->pack(&to, &from, opmint_min64(step, depth - first),
                          opmint_min64(plan->panel, block->columns - j));
    }
  }
}

INLINE void use_right_buffer(const product_worker *worker, product_block *block) {
  block->right =
      (strided_matrix){worker->right_buffer, PANEL_BYTES, worker->plan->kernels->total_size};
  block->panel_pitch = block->depth * PANEL_BYTES;
}

INLINE bool has_rows_of_totals(const product_plan *plan, strided_matrix matrix) {
  return plan->kernels->size == plan->kernels->total_size && matrix.step == plan->kernels->size;
}

// Adds depths [k, end) to the totals of `block`. Packing joins short segments into one deep block.
static inline void run_packed(const product_worker *worker, product_block *block, int64_t k,
                              int64_t end) {
  const product_plan *plan = worker->plan;
  const int64_t size = plan->kernels->total_size;
  strided_matrix left;
  strided_matrix right;
  const bool is_one_segment = find_operands(worker, k, end, &left, &right) == end;
  block->depth = end - k;
  if (is_one_segment && has_rows_of_totals(plan, right) &&
      block->columns * size % VECTOR_BYTES == 0 &&
      block->depth * opmint_abs64(right.pitch) <= RESIDENT_BYTES) {
    block->right = right;
    block->panel_pitch = PANEL_BYTES;
  } else {
    use_right_buffer(worker, block);
    for (int64_t at = k, next; at < end; at = next) {
      next = find_operands(worker, at, end, &left, &right);
      pack_panels(plan, block, right, at - k, next - at);
    }
  }
  if (is_one_segment && has_rows_of_totals(plan, left)) {
    block->left = left;
    plan->kernels->multiply(block);
    return;
  }
  product_block strip = *block;
  strip.left = (strided_matrix){worker->left_buffer, plan->left_pitch, size};
  for (int64_t i = 0; i < block->rows; i += STRIP_ROWS) {
    strip.rows = opmint_min64(STRIP_ROWS, block->rows - i);
    strip.totals = matrix_from(block->totals, i, 0);
    for (int64_t at = k, next; at < end; at = next) {
      next = find_operands(worker, at, end, &left, &right);
      const strided_matrix to = matrix_from(strip.left, 0, at - k);
      const strided_matrix from = matrix_from(left, i, 0);
      plan->kernels->pack(&to, &from, strip.rows, next - at);
    }
    plan->kernels->multiply(&strip);
  }
}

// The same for the other methods, but it stops at the end of a segment, and returns where.
static inline int64_t run_unpacked(const product_worker *worker, product_block *block, int64_t k,
                                   int64_t end) {
  const product_plan *plan = worker->plan;
  const product_kernels *kernels = plan->kernels;
  end = find_operands(worker, k, end, &block->left, &block->right);
  block->depth = end - k;
  if (plan->method == PRODUCT_TINY ||
      (plan->method == PRODUCT_DOTS && block->depth * kernels->total_size < VECTOR_BYTES)) {
    kernels->tiny(block);
    return end;
  }
  // Many columns read each row, so it repays a copy that is aligned.
  if (!has_rows_of_totals(plan, block->left) || block->columns > plan->panel) {
    const strided_matrix packed = {worker->left_buffer, plan->left_pitch, kernels->total_size};
    kernels->pack(&packed, &block->left, block->rows, block->depth);
    block->left = packed;
  }
  if (plan->method == PRODUCT_DOTS) {
    kernels->dots(block);
    return end;
  }
  product_block piece = *block;
  const int64_t whole = piece.columns = block->columns & -plan->panel;
  if (whole) kernels->stream(&piece);
  if (whole == block->columns) return end;
  piece.columns = block->columns - whole;
  piece.totals = matrix_from(block->totals, 0, whole);
  use_right_buffer(worker, &piece);
  pack_panels(plan, &piece, matrix_from(block->right, 0, whole), 0, piece.depth);
  kernels->multiply(&piece);
  return end;
}

INLINE int64_t scratch_per_thread(const product_plan *plan) {
  return plan->left_bytes + plan->right_bytes + plan->totals_bytes;
}

static inline strided_matrix totals_of_part(const product_plan *plan, int64_t part, int64_t batch) {
  const matrix_product *product = plan->product;
  const int64_t size = plan->kernels->total_size;
  const int64_t pitch = product->columns.size * size;
  const int64_t first_row = (part * product->batches + batch) * product->rows.size;
  return (strided_matrix){
      plan->scratch + plan->threads * scratch_per_thread(plan) + first_row * pitch, pitch, size};
}

INLINE strided_matrix output_matrix(const product_plan *plan, const int64_t *offsets) {
  strided_matrix out =
      operand_matrix(plan, PRODUCT_OUT, offsets, &plan->product->rows, &plan->product->columns);
  if (!out.step) out.step = plan->kernels->size;  // of a lone column
  return out;
}

static inline void run_block(const product_worker *worker, int64_t part, int64_t batch,
                             int64_t rows, int64_t columns) {
  const product_plan *plan = worker->plan;
  const strided_matrix out =
      matrix_from(output_matrix(plan, worker->offsets), worker->row, worker->column);
  product_block block;
  block.rows = rows;
  block.columns = columns;
  block.adds = false;
  block.totals = plan->sums_in_output ? out
                                      : (strided_matrix){worker->totals_buffer, plan->totals_pitch,
                                                         plan->kernels->total_size};
  int64_t k = 0;
  int64_t end = plan->depth;
  if (plan->parts > 1) {
    const int64_t share = round_up_to(opmint_divide_up(plan->depth, plan->parts), 16);
    k = part * share;
    end = opmint_min64(end, k + share);
    block.totals = matrix_from(totals_of_part(plan, part, batch), worker->row, worker->column);
  }
  for (; k < end; block.adds = true) {
    int64_t next = opmint_min64(end, k + plan->block_depth);
    if (plan->method == PRODUCT_PACKED) {
      run_packed(worker, &block, k, next);
    } else {
      next = run_unpacked(worker, &block, k, next);
    }
    k = next;
  }
  if (plan->totals_bytes) plan->kernels->unpack(&out, &block.totals, rows, columns);
}

// Does the work of threads [first, last), in the scratch memory of the first.
static inline void run_shares(const void *state, int64_t first, int64_t last) {
  const product_plan *plan = state;
  const matrix_product *product = plan->product;
  product_worker worker = {plan, .left_buffer = plan->scratch + first * scratch_per_thread(plan)};
  worker.right_buffer = worker.left_buffer + plan->left_bytes;
  worker.totals_buffer = worker.right_buffer + plan->right_bytes;
  const int64_t shares = plan->row_shares * plan->column_shares;
  const int64_t count = plan->parts * product->batches * shares;
  const int64_t end = count * last / plan->threads;
  for (int64_t index = count * first / plan->threads; index < end; index++) {
    int64_t batch = index;
    int64_t part = 0;
    int64_t top = 0;
    int64_t start = 0;
    if (count > product->batches) {  // many small batches cannot afford the divisions
      batch = index / shares % product->batches;
      part = index / shares / product->batches;
      top = index % shares / plan->column_shares * plan->share_rows;
      start = index % plan->column_shares * plan->share_columns;
    }
    memset(worker.offsets, 0, sizeof worker.offsets);
    add_offsets(worker.offsets, product, 0, product->batch_rank, batch);
    const int64_t bottom = opmint_min64(product->rows.size, top + plan->share_rows);
    const int64_t stop = opmint_min64(product->columns.size, start + plan->share_columns);
    for (worker.row = top; worker.row < bottom; worker.row += plan->block_rows) {
      for (worker.column = start; worker.column < stop; worker.column += plan->block_columns) {
        run_block(&worker, part, batch, opmint_min64(plan->block_rows, bottom - worker.row),
                  opmint_min64(plan->block_columns, stop - worker.column));
      }
    }
  }
}

static inline void join_parts(const product_plan *plan, int64_t results) {
  const matrix_product *product = plan->product;
  for (int64_t part = 1; part < plan->parts; part++)
    plan->kernels->add(totals_of_part(plan, 0, 0).data, totals_of_part(plan, part, 0).data,
                       results);
  for (int64_t batch = 0; batch < product->batches; batch++) {
    int64_t offsets[PRODUCT_OPERANDS] = {0};
    add_offsets(offsets, product, 0, product->batch_rank, batch);
    const strided_matrix out = output_matrix(plan, offsets);
    const strided_matrix totals = totals_of_part(plan, 0, batch);
    plan->kernels->unpack(&out, &totals, product->rows.size, product->columns.size);
  }
}

// The state of a product_runner.
typedef struct cpu_products {
  opmint_context *context;
  const product_kernels *kernels;
} cpu_products;

static inline opmint_status run_product_on_cpu(const void *state, matrix_product *product) {
  const cpu_products *cpu = state;
  const opmint_tensor *out = product->tensors[PRODUCT_OUT];
  if (!product->terms) {
    opmint_cpu_copy(cpu->context, &(opmint_tensor){&(double){0}, .dtype = out->dtype}, out);
    return OPMINT_OK;
  }
  product_plan plan;
  plan_product(&plan, cpu->context, cpu->kernels, product);
  const int64_t in_parts = plan.parts > 1 ? opmint_count(out) : 0;
  plan.scratch =
      opmint_lease_scratch(cpu->context, plan.threads * scratch_per_thread(&plan) +
                                             plan.parts * in_parts * cpu->kernels->total_size);
  if (!plan.scratch) return OPMINT_OUT_OF_MEMORY;
  opmint_split_work(cpu->context, plan.threads, plan.threads, run_shares, &plan);
  if (in_parts) join_parts(&plan, in_parts);
  opmint_return_scratch(cpu->context, plan.scratch);
  return OPMINT_OK;
}

#endif
