// How the row driver cuts a call into tiles and slices. Only the shapes and the strides decide it,
// so the number of threads never changes a result.
#ifndef OPMINT_RUNTIME_CPU_ROWS_PLAN_H
#define OPMINT_RUNTIME_CPU_ROWS_PLAN_H

#include "runtime/cpu/rows/stages.h"
#include "runtime/cpu/tiling/tile.h"
#include "runtime/registry/job.h"

// A buffer holds one slice of a tile as *lines*, each of which runs the way that vectors do.
typedef struct opmint_row_plan {
  opmint_layout layout;  // the dimensions of a line come first
  opmint_dims row_dims, kept_dims;
  opmint_dims line_dims, other_dims;  // the same two, the one way round or the other
  bool across;
  int64_t lanes;
  int64_t length;                    // of a row
  int64_t extents[OPMINT_MAX_RANK];  // of a slice of a tile
  int64_t packed[OPMINT_MAX_RANK];   // its strides in a buffer
  int64_t width, lines;              // of a buffer; the width is in whole vectors
  int64_t slot_size;                 // the rows of a tile, in whole vectors
  int64_t tile_count, slice_count;
  // A chunk of slices has totals of its own, and the chunks' totals are joined pairwise.
  int64_t slices_per_chunk, chunk_count;
  // A batch of tiles goes to one thread, and has its own sums for a gradient that all rows share.
  int64_t tiles_per_batch, batch_count;
} opmint_row_plan;

// Each of `tensors` is NULL or broadcasts to the job's domain, which has rows. There is room for
// one more. `shares_sums`: some output is summed over all the rows.
void opmint_plan_rows(opmint_row_plan *plan, const opmint_job *job, const opmint_row_kernel *kernel,
                      const opmint_tensor **tensors, bool shares_sums);

// The position in its row of the first element of a slice.
static inline int64_t opmint_slice_start(const opmint_row_plan *plan, const opmint_cpu_tile *tile) {
  int64_t start = 0;
  for (int d = plan->row_dims.last; d-- > plan->row_dims.first;) {
    start = start * plan->layout.shape[d] + tile->origin[d];
  }
  return start;
}

#endif
