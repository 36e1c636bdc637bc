#include "runtime/cpu/drivers/map_transposed.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/tiling/tile.h"
#include "runtime/cpu/vector/tables.h"

enum {
  BLOCK_BYTES = 32 * 1024,  // of the transposed inputs together
  BLOCK_WIDTH = 512,
  MIN_SIDE = 8,
  MIN_BLOCK = 1024,  // elements that repay planning a pass
};

typedef struct transposed_plan {
  const opmint_pass *pass;
  const opmint_layout *layout;
  opmint_block_mapper map_block;
  int inner;            // the dimension along which the transposed inputs are contiguous
  uint32_t transposed;  // a bit for each
  int64_t extents[OPMINT_MAX_RANK];
} transposed_plan;

static void map_block(const transposed_plan *plan, const opmint_cpu_tile *tile, char *buffer) {
  const int64_t width = tile->extents[0];
  const int64_t rows = tile->extents[plan->inner];
  opmint_tensor blocks[OPMINT_MAX_OPERANDS];
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  opmint_pass pass = *plan->pass;
  pass.tensors = tensors;
  for (int i = 0; i < pass.operand_count; i++) {
    const opmint_tensor *whole = plan->pass->tensors[i];
    tensors[i] = whole ? &blocks[i] : NULL;
    if (!whole) continue;
    const int64_t *strides = plan->layout->strides[i];
    const int64_t size = opmint_size_of(whole->dtype);
    char *corner = opmint_address(whole) + opmint_tile_offset(tile, strides) * size;
    blocks[i] = opmint_tensor_view(corner, whole->dtype, 2, (int64_t[]){rows, width});
    pass.domain = &blocks[i];
    if (plan->transposed >> i & 1) {
      opmint_mover_for(pass.context)
          ->copy_plane((opmint_plane){buffer, corner, size, width, size, strides[0] * size, rows,
                                      width * size, strides[plan->inner] * size});
      blocks[i].data = buffer;
      buffer += (rows * width * size + 15) & -16;
    } else {
      blocks[i].strides[0] = strides[plan->inner];
      blocks[i].strides[1] = strides[0];
    }
  }
  plan->map_block(&pass);
}

static void map_blocks(const void *state, int64_t begin, int64_t end) {
  const transposed_plan *plan = state;
  const opmint_dims all = {0, plan->layout->rank};
  _Alignas(64) char buffer[BLOCK_BYTES + 16 * OPMINT_MAX_OPERANDS];
  opmint_cpu_tile tile;
  opmint_seek_tile(plan->layout, all, plan->extents, begin, &tile);
  for (int64_t index = begin; index < end; index++) {
    map_block(plan, &tile, buffer);
    opmint_next_tile(plan->layout, all, plan->extents, &tile);
  }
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
      bytes += opmint_size_of(plan->pass->tensors[i]->dtype);
    }
  }
  return bytes;
}

bool opmint_try_transposed(const opmint_pass *pass, const opmint_layout *layout, int32_t threads,
                           opmint_block_mapper mapper) {
  transposed_plan plan = {pass, layout, mapper, 0, 0, {0}};
  const int64_t bytes = find_transposed(&plan);
  if (!bytes) return false;
  const int64_t capacity = BLOCK_BYTES / bytes;
  const int64_t width = opmint_min64(layout->shape[0], opmint_min64(BLOCK_WIDTH, capacity / 16));
  const int64_t rows = opmint_min64(layout->shape[plan.inner], capacity / width & -16);
  if (width * rows < MIN_BLOCK) return false;
  for (int d = 0; d < layout->rank; d++) plan.extents[d] = 1;
  plan.extents[0] = width;
  plan.extents[plan.inner] = rows;
  opmint_split_work(pass->context, threads,
                    opmint_count_tiles(layout, (opmint_dims){0, layout->rank}, plan.extents),
                    map_blocks, &plan);
  return true;
}
