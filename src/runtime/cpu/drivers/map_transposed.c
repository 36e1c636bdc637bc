#include "runtime/cpu/drivers/map_transposed.h"

#include <string.h>

#include "runtime/base/threads.h"
#include "runtime/cpu/tiling/tile.h"
#include "runtime/cpu/vector/simd.h"
#include "runtime/cpu/vector/tables.h"

enum {
  BLOCK_BYTES = 64 * 1024,  // of the transposed inputs together
  ROW_BYTES = 1024,         // of a block, for each operand
  MAX_ROWS = 128,           // of all the transposed inputs of a block together
  MIN_SIDE = 8,
  ROWS_AHEAD = 2,
  MIN_BLOCK = 1024,            // elements that repay planning a pass
  PREFETCHED_BYTES = 6 << 20,  // a smaller pass is likely to be in the cache
};

typedef struct transposed_plan {
  const opmint_pass *pass;
  const opmint_layout *layout;
  const opmint_accessor *accessors;
  opmint_block_mapper map_block;
  int inner;            // the dimension along which the transposed inputs are contiguous
  uint32_t transposed;  // a bit for each
  bool by_rows;         // the loop can take each row of a block where it lies
  bool streams, prefetches;
  int64_t extents[OPMINT_MAX_RANK];
} transposed_plan;

// Where each operand of a block is, once the transposed ones have been turned.
typedef struct block {
  int64_t rows, width;
  char *corners[OPMINT_MAX_OPERANDS];
  int64_t pitches[OPMINT_MAX_OPERANDS];  // in bytes
} block;

static void prefetch_run(const char *start, int64_t bytes) {
  const uintptr_t end = (uintptr_t)start + (uintptr_t)bytes;
  for (uintptr_t line = (uintptr_t)start & -CACHE_LINE; line < end; line += CACHE_LINE) {
    prefetch_for_later(line);
  }
}

// The lines that a run only partly covers. They cannot be streamed, so they have to be read.
static void prefetch_ends(const char *start, int64_t bytes) {
  if ((uintptr_t)start % CACHE_LINE) prefetch(start, 0);
  if (((uintptr_t)start + (uintptr_t)bytes) % CACHE_LINE) prefetch(start, bytes);
}

// One of `parts` shares of a tile's transposed inputs. Their runs are too short for the processor
// to see that they are coming.
static void prefetch_columns(const transposed_plan *plan, const opmint_cpu_tile *tile, int64_t part,
                             int64_t parts) {
  for (uint32_t rest = plan->transposed; rest; rest &= rest - 1) {
    const opmint_accessor *input = &plan->accessors[__builtin_ctz(rest)];
    const char *corner = opmint_accessor_address(input, tile);
    const int64_t end = tile->extents[0] * (part + 1) / parts;
    for (int64_t column = tile->extents[0] * part / parts; column < end; column++) {
      prefetch_run(corner + column * input->strides[0] * input->size,
                   tile->extents[plan->inner] * input->size);
    }
  }
}

static void turn_inputs(const transposed_plan *plan, const opmint_cpu_tile *tile, char *buffer,
                        block *turned) {
  const int64_t width = turned->width = tile->extents[0];
  const int64_t rows = turned->rows = tile->extents[plan->inner];
  for (int i = 0; i < plan->pass->operand_count; i++) {
    const opmint_accessor *operand = &plan->accessors[i];
    const int64_t size = operand->size;
    turned->corners[i] = operand->base ? opmint_accessor_address(operand, tile) : NULL;
    turned->pitches[i] = operand->strides[plan->inner] * size;
    if (!(plan->transposed >> i & 1)) continue;
    // An odd number of lines keeps the rows from competing for a few sets of the cache.
    const int64_t pitch =
        plan->by_rows ? ((width * size + CACHE_LINE - 1) & -CACHE_LINE) | CACHE_LINE : width * size;
    opmint_mover_for(plan->pass->context)
        ->copy_plane((opmint_plane){buffer, turned->corners[i], size, width, size,
                                    operand->strides[0] * size, rows, pitch, turned->pitches[i]});
    turned->corners[i] = buffer;
    turned->pitches[i] = pitch;
    buffer += (rows * pitch + CACHE_LINE - 1) & -CACHE_LINE;
  }
}

__attribute__((noinline)) static void map_as_tensors(const transposed_plan *plan,
                                                     const block *turned) {
  opmint_tensor blocks[OPMINT_MAX_OPERANDS];
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  opmint_pass pass = *plan->pass;
  pass.tensors = tensors;
  for (int i = 0; i < pass.operand_count; i++) {
    tensors[i] = turned->corners[i] ? &blocks[i] : NULL;
    if (!tensors[i]) continue;
    blocks[i] = opmint_tensor_view(turned->corners[i], plan->pass->tensors[i]->dtype, 2,
                                   (int64_t[]){turned->rows, turned->width});
    blocks[i].strides[0] = turned->pitches[i] / plan->accessors[i].size;
    if (!(plan->transposed >> i & 1)) blocks[i].strides[1] = plan->accessors[i].strides[0];
    pass.domain = &blocks[i];
  }
  plan->map_block(&pass);
}

// The pass has one output, the last operand.
static void map_row(const transposed_plan *plan, const block *turned, int64_t row) {
  const opmint_pass *pass = plan->pass;
  const int last = pass->input_count;
  const int64_t bytes = turned->width * plan->accessors[last].size;
  _Alignas(CACHE_LINE) char streamed[ROW_BYTES];
  void *data[OPMINT_MAX_OPERANDS];
  for (int i = 0; i <= last; i++) {
    data[i] = turned->corners[i] ? turned->corners[i] + row * turned->pitches[i] : NULL;
    const bool is_read = data[i] && !(plan->transposed >> i & 1) && (i < last || !plan->streams);
    if (plan->prefetches && is_read && row + ROWS_AHEAD < turned->rows) {
      prefetch_run((char *)data[i] + ROWS_AHEAD * turned->pitches[i],
                   turned->width * plan->accessors[i].size);
    }
  }
  char *const target = data[last];
  if (plan->streams) {
    data[last] = streamed;
    if (row + ROWS_AHEAD < turned->rows)
      prefetch_ends(target + ROWS_AHEAD * turned->pitches[last], bytes);
  }
  // NOLINTBEGIN(clang-analyzer-core.*): neither operand of a copy is ever absent.
  if (pass->loop) {
    pass->loop(turned->width, data, pass->args);
  } else if (plan->accessors[last].convert) {
    plan->accessors[last].convert(turned->width, data[0], data[last]);
  } else if (plan->streams) {
    data[last] = data[0];
  } else {
    memcpy(target, data[0], (size_t)bytes);
  }
  // NOLINTEND(clang-analyzer-core.*)
  if (plan->streams) opmint_mover_for(pass->context)->stream(target, data[last], bytes);
}

static void map_blocks(const transposed_plan *plan, int64_t begin, int64_t end, char *buffer) {
  const opmint_dims all = {0, plan->layout->rank};
  opmint_cpu_tile tile;
  opmint_seek_tile(plan->layout, all, plan->extents, begin, &tile);
  for (int64_t index = begin; index < end; index++) {
    block turned;
    turn_inputs(plan, &tile, buffer, &turned);
    opmint_next_tile(plan->layout, all, plan->extents, &tile);
    const int64_t parts = plan->by_rows ? turned.rows : 1;
    for (int64_t part = 0; part < parts; part++) {
      if (plan->prefetches) prefetch_columns(plan, &tile, part, parts);
      if (plan->by_rows) map_row(plan, &turned, part);
    }
    if (!plan->by_rows) map_as_tensors(plan, &turned);
  }
  if (plan->streams) opmint_mover_for(plan->pass->context)->finish_streaming();
}

static void map_large_blocks(const void *plan, int64_t begin, int64_t end) {
  _Alignas(CACHE_LINE) char buffer[BLOCK_BYTES + 2 * CACHE_LINE * MAX_ROWS];
  map_blocks(plan, begin, end, buffer);
}

// These leave room on the stack for the map driver's own buffers.
static void map_small_blocks(const void *plan, int64_t begin, int64_t end) {
  _Alignas(CACHE_LINE) char buffer[BLOCK_BYTES / 2 + CACHE_LINE * OPMINT_MAX_OPERANDS];
  map_blocks(plan, begin, end, buffer);
}

// Chooses `inner` and `transposed`, and returns the bytes in one element of all the transposed
// inputs.
static int64_t find_transposed(transposed_plan *plan) {
  const opmint_layout *layout = plan->layout;
  int64_t bytes = 0;
  for (int d = 1; d < layout->rank && !bytes; d++) {
    plan->inner = d;
    for (int i = 0; i < plan->pass->input_count && layout->shape[d] >= MIN_SIDE; i++) {
      const int64_t *strides = layout->strides[i];
      if (opmint_abs64(strides[d]) != 1 || opmint_abs64(strides[0]) < MIN_SIDE) continue;
      plan->transposed |= 1U << i;
      bytes += plan->accessors[i].size;
    }
  }
  return bytes;
}

// Short rows, and operands that need a buffer, are left to the map driver.
static bool can_map_rows(const transposed_plan *plan, int64_t width) {
  const opmint_pass *pass = plan->pass;
  bool can = pass->operand_count == pass->input_count + 1 && width >= 64;
  for (int i = 0; can && i < pass->operand_count; i++) {
    const opmint_accessor *operand = &plan->accessors[i];
    const bool is_dense = plan->transposed >> i & 1 ||
                          (operand->strides[0] == 1 && opmint_accessor_is_aligned(operand));
    can = !operand->base || (is_dense && (!operand->convert || (!pass->loop && i == 1)));
  }
  return can;
}

bool opmint_try_transposed(const opmint_pass *pass, const opmint_layout *layout,
                           const opmint_accessor *accessors, int32_t threads, bool streams,
                           opmint_block_mapper mapper) {
  transposed_plan plan = {
      .pass = pass, .layout = layout, .accessors = accessors, .map_block = mapper};
  const int64_t bytes = find_transposed(&plan);
  if (!bytes || bytes > BLOCK_BYTES / 2 / (16 * 16)) return false;
  int64_t widest = 1, traffic = 0;
  for (int i = 0; i < pass->operand_count; i++) {
    widest = opmint_max64(widest, accessors[i].size);
    traffic += accessors[i].size;
  }
  const int64_t most = opmint_min64(ROW_BYTES / widest, BLOCK_BYTES / 2 / bytes / 16 & -16);
  const int64_t even = opmint_divide_up(layout->shape[0], opmint_divide_up(layout->shape[0], most));
  const int64_t width = opmint_min64(layout->shape[0], (even + 15) & -16);
  plan.by_rows = can_map_rows(&plan, width);
  const int64_t capacity = BLOCK_BYTES / (plan.by_rows ? 1 : 2) / bytes;
  int64_t rows = opmint_min64(layout->shape[plan.inner], capacity / width & -16);
  if (plan.by_rows) rows = opmint_min64(rows, MAX_ROWS / __builtin_popcount(plan.transposed));
  if (width * rows < MIN_BLOCK) return false;
  plan.streams = streams && plan.by_rows;
  plan.prefetches = opmint_count(pass->domain) * traffic >= PREFETCHED_BYTES;
  for (int d = 0; d < layout->rank; d++) plan.extents[d] = 1;
  plan.extents[0] = width;
  plan.extents[plan.inner] = rows;
  opmint_split_work(pass->context, threads,
                    opmint_count_tiles(layout, (opmint_dims){0, layout->rank}, plan.extents),
                    plan.by_rows ? map_large_blocks : map_small_blocks, &plan);
  return true;
}
