#include "runtime/cpu/drivers/reduce_plan.h"

#include "runtime/base/threads.h"

enum {
  SMALL_TILE = 512,  // elements below which a tile takes in further dimensions
  BLOCK_BYTES = 64 * 1024,
};

static void group_dimensions(opmint_reduce_plan *plan, int64_t kept_count) {
  opmint_layout *layout = &plan->layout;
  bool is_whole_row = layout->rank == 2 && layout->strides[plan->output][1] != 0;
  plan->by_rows = layout->strides[plan->output][0] == 0 &&
                  (layout->shape[0] >= OPMINT_SHORT_ROW || kept_count < OPMINT_SHORT_ROW ||
                   (plan->reducer->takes_any_row && is_whole_row));
  int split = opmint_layout_partition(layout, plan->output, plan->by_rows);
  plan->inner = (opmint_dims){0, split};
  plan->outer = (opmint_dims){split, layout->rank};
  plan->reduced = plan->by_rows ? plan->inner : plan->outer;
  plan->kept = plan->by_rows ? plan->outer : plan->inner;
}

static int64_t first_size(const opmint_layout *layout, opmint_dims dims) {
  return dims.first < dims.last ? layout->shape[dims.first] : 1;
}

// How many totals a tile may have, with one set of them at each level of the tree.
static int64_t max_totals(const opmint_reduce_plan *plan) {
  int64_t levels = 1;
  for (int64_t rest = opmint_volume(plan->layout.shape, plan->reduced); rest > OPMINT_FAN_OUT;
       rest = opmint_divide_up(rest, OPMINT_FAN_OUT)) {
    levels++;
  }
  int64_t bytes = opmint_min64(OPMINT_TOTALS_BYTES, OPMINT_TREE_BYTES / levels);
  return bytes / plan->total_size & ~63;
}

// One dimension of each group keeps the block in place; more are taken only if it would be tiny.
static void size_tile(opmint_reduce_plan *plan, int64_t capacity) {
  const opmint_layout *layout = &plan->layout;
  int64_t totals = max_totals(plan);
  int64_t row = first_size(layout, plan->inner);
  int64_t column = first_size(layout, plan->outer);
  int64_t widest_row = plan->reducer->takes_any_row ? capacity : OPMINT_MAX_ROW_WIDTH;
  int64_t max_width = opmint_min64(plan->by_rows ? widest_row : totals, capacity);
  bool small = row * column < SMALL_TILE;
  int64_t width = opmint_size_tile(layout, plan->inner,
                                   small ? max_width : opmint_min64(max_width, row), plan->extents);

  plan->folds = !plan->by_rows && width < OPMINT_NARROW &&
                width * OPMINT_FOLD * plan->total_size <= OPMINT_TOTALS_BYTES;
  int64_t max_rows = OPMINT_MAX_COLUMN_ROWS * (plan->folds ? OPMINT_FOLD : 1);
  if (plan->by_rows) max_rows = row > width ? 1 : totals;  // a long row is read to its end
  max_rows = opmint_min64(max_rows, opmint_max64(capacity / width, 1));
  if (width * column >= SMALL_TILE) max_rows = opmint_min64(max_rows, column);
  if (plan->folds && max_rows > OPMINT_FOLD && max_rows < column) max_rows &= -OPMINT_FOLD;
  opmint_size_tile(layout, plan->outer, max_rows, plan->extents);
}

static bool can_read_in_memory(const opmint_reduce_plan *plan) {
  const opmint_accessor *input = &plan->accessors[0];
  if (plan->pass->loop || input->convert || !opmint_accessor_is_aligned(input)) return false;
  if (plan->folds) {
    return opmint_accessor_is_contiguous(input, &plan->layout, (opmint_dims){0, plan->layout.rank},
                                         plan->extents, 1);
  }
  return opmint_accessor_is_contiguous(input, &plan->layout, plan->inner, plan->extents, 1) &&
         (plan->outer.first == plan->outer.last ||
          opmint_accessor_is_contiguous(input, &plan->layout, plan->outer, plan->extents,
                                        input->strides[plan->outer.first]));
}

static void choose_tile(opmint_reduce_plan *plan) {
  const opmint_pass *pass = plan->pass;
  int64_t size = opmint_size_of(pass->dtypes[pass->loop ? plan->output : 0]);
  int64_t block_bytes = plan->by_rows ? BLOCK_BYTES : 4 * BLOCK_BYTES;
  if (plan->by_rows && plan->reducer->takes_any_row) {  // long, but still enough to share out
    int64_t share = opmint_count(pass->domain) * size / ((int64_t)2 * OPMINT_FAN_OUT);
    block_bytes = plan->threads > 1 ? opmint_max64(share & -64, 64) : OPMINT_MAX_COUNT;
  }
  size_tile(plan, block_bytes / size);
  plan->in_memory = can_read_in_memory(plan);
  if (plan->in_memory) return;
  // The buffers are sized as if no input were dense, which holds for whatever tile comes of it.
  int64_t bytes = 0;
  int64_t scratch = 0;
  for (const opmint_accessor *accessor = plan->accessors;
       accessor <= plan->accessors + plan->output; accessor++) {
    bytes += accessor->loop_size;
    if (accessor->convert) scratch = opmint_max64(scratch, accessor->size);
  }
  size_tile(plan, OPMINT_BUFFER_BYTES / opmint_max64(bytes + scratch, 1) & ~15);
}

// Taking fewer totals at a time changes no total's arithmetic, so this may depend on the threads.
static void divide_work(opmint_reduce_plan *plan) {
  const opmint_layout *layout = &plan->layout;
  int64_t totals = opmint_volume(plan->extents, plan->kept);
  plan->kept_tiles = opmint_count_tiles(layout, plan->kept, plan->extents);
  plan->reduced_tiles = opmint_count_tiles(layout, plan->reduced, plan->extents);
  int64_t enough = (int64_t)4 * plan->threads;
  plan->shares_trees = false;
  if (plan->threads > 1 && plan->kept_tiles < enough && plan->kept_tiles % plan->threads) {
    if (totals * plan->total_size > OPMINT_SHARED_TOTALS_BYTES) {
      int64_t share = opmint_divide_up(opmint_divide_up(totals, plan->threads), 64) * 64;
      share = opmint_max64(share, OPMINT_SHARED_TOTALS_BYTES / plan->total_size);
      totals = opmint_size_tile(layout, plan->kept, share, plan->extents);
      plan->kept_tiles = opmint_count_tiles(layout, plan->kept, plan->extents);
    }
    plan->shares_trees = totals * plan->total_size <= OPMINT_SHARED_TOTALS_BYTES &&
                         plan->kept_tiles < enough && plan->kept_tiles % plan->threads &&
                         plan->reduced_tiles > OPMINT_FAN_OUT;
  }
  plan->totals_bytes = totals * plan->total_size;
}

void opmint_plan_reduction(opmint_reduce_plan *plan, const opmint_pass *pass,
                           const opmint_reducer *reducer, int output) {
  const opmint_context *context = pass->context;
  const opmint_tensor *result = pass->tensors[output];
  opmint_layout *layout = &plan->layout;
  plan->pass = pass;
  plan->reducer = reducer;
  plan->output = output;
  plan->total_size = opmint_size_of(reducer->total_dtype);
  opmint_layout_init(layout, pass->domain, pass->tensors, output + 1, 0);
  group_dimensions(plan, opmint_count(result));

  int64_t work = pass->cost;
  for (int i = 0; i < output; i++) {
    opmint_accessor_init(&plan->accessors[i], context, pass->tensors[i], layout->strides[i],
                         pass->dtypes[i], false);
    work += plan->accessors[i].size;
  }
  // The loop writes its block to the output's buffer; the totals leave by a accessor of their own.
  opmint_accessor *block = &plan->accessors[output];
  opmint_accessor_init(block, context, pass->loop ? result : NULL, layout->strides[output],
                       pass->loop ? pass->dtypes[output] : OPMINT_DTYPE_NONE, true);
  block->always_buffered = true;
  block->convert = NULL;
  opmint_accessor_init(&plan->result, context, result, layout->strides[output],
                       reducer->total_dtype, true);

  plan->threads = opmint_threads_for(context, opmint_count(pass->domain) * work);
  choose_tile(plan);
  divide_work(plan);
  if (!plan->in_memory) opmint_fit_buffers(plan->accessors, layout, plan->extents);
  plan->result.dense =
      opmint_accessor_is_aligned(&plan->result) &&
      opmint_accessor_is_contiguous(&plan->result, layout, plan->kept, plan->extents, 1);
}
