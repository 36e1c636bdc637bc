#include "runtime/cpu/rows/plan.h"

#include "runtime/registry/rows.h"

enum {
  SLICE_ELEMENTS = 8192,        // enough that the driver costs little beside the passes
  CACHED_ELEMENTS = 64 * 1024,  // of a tile across, which is read again from the L2 cache
  MAX_TILE_ROWS = 1024,
  // Each line of a slice across is a stream through memory, and caches hold few that are 4 KiB
  // apart.
  MIN_LINES_ACROSS = 8,
  ROWS_PER_BATCH = 32,
};

static int64_t round_up(int64_t count, int64_t unit) { return (count + unit - 1) & -unit; }

static int pass_count(const opmint_row_kernel *kernel) {
  return kernel->stage_count - !kernel->stages[kernel->stage_count - 1].pass;
}

// `interleaved`: neighbours in memory belong to different rows.
static void size_tiles(opmint_row_plan *plan, const opmint_row_kernel *kernel, bool interleaved) {
  const int64_t length = opmint_max64(plan->length, 1);
  int64_t rows = opmint_max64(SLICE_ELEMENTS / length, interleaved ? 8 : 1);
  if (plan->across && interleaved) {
    rows = pass_count(kernel) == 1 ? MAX_TILE_ROWS : opmint_max64(CACHED_ELEMENTS / length, 64);
  }
  rows = opmint_min64(rows, MAX_TILE_ROWS);
  if (plan->across) rows = opmint_max64(rows & -plan->lanes, plan->lanes);
  rows = opmint_size_tile(&plan->layout, plan->kept_dims, rows, plan->extents);
  plan->slot_size = round_up(rows, plan->lanes);

  int64_t slice = plan->across ? opmint_max64(SLICE_ELEMENTS / plan->slot_size, MIN_LINES_ACROSS)
                               : opmint_max64(SLICE_ELEMENTS / rows, plan->lanes);
  if (!plan->across && slice < length) slice &= -plan->lanes;
  slice = opmint_size_tile(&plan->layout, plan->row_dims, slice, plan->extents);
  plan->width = plan->across ? plan->slot_size : round_up(slice, plan->lanes);
  plan->lines = plan->across ? slice : rows;
}

static void set_packed_strides(opmint_row_plan *plan) {
  int64_t stride = 1;
  for (int d = 0; d < plan->layout.rank; d++) {
    if (d == plan->other_dims.first) stride = plan->width;
    plan->packed[d] = stride;
    stride *= plan->extents[d];
  }
}

void opmint_plan_rows(opmint_row_plan *plan, const opmint_job *job, const opmint_row_kernel *kernel,
                      const opmint_tensor **tensors, bool shares_sums) {
  opmint_row_layouts layouts;
  opmint_lay_out_rows(&layouts, &job->domain, job->row_axes, tensors,
                      job->op->info.input_count + job->op->info.output_count, kernel->uses_index);
  plan->length = opmint_count_along(&job->domain, job->row_axes);
  plan->lanes = kernel->lanes;
  const int64_t rows = opmint_count_along(&job->domain, ~job->row_axes);
  plan->across = (plan->length < 2 * plan->lanes && rows > plan->length) ||
                 (layouts.interleaved && layouts.across.shape[0] >= plan->lanes);

  const int split = plan->across
                        ? opmint_join_layouts(&plan->layout, &layouts.across, &layouts.along)
                        : opmint_join_layouts(&plan->layout, &layouts.along, &layouts.across);
  plan->line_dims = (opmint_dims){0, split};
  plan->other_dims = (opmint_dims){split, plan->layout.rank};
  plan->row_dims = plan->across ? plan->other_dims : plan->line_dims;
  plan->kept_dims = plan->across ? plan->line_dims : plan->other_dims;
  size_tiles(plan, kernel, layouts.interleaved);
  set_packed_strides(plan);

  plan->tile_count = opmint_count_tiles(&plan->layout, plan->kept_dims, plan->extents);
  plan->slice_count = opmint_count_tiles(&plan->layout, plan->row_dims, plan->extents);
  plan->slices_per_chunk = plan->across ? 8 : 1;
  plan->chunk_count = opmint_divide_up(plan->slice_count, plan->slices_per_chunk);
  const int64_t tile_rows = opmint_volume(plan->extents, plan->kept_dims);
  plan->tiles_per_batch = shares_sums ? opmint_max64(ROWS_PER_BATCH / tile_rows, 1) : 1;
  plan->batch_count = opmint_divide_up(plan->tile_count, plan->tiles_per_batch);
}
