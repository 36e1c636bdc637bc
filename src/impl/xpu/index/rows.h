// The host's side of ranking.cl and cumsum.cl.
#ifndef OPMINT_IMPL_XPU_INDEX_ROWS_H
#define OPMINT_IMPL_XPU_INDEX_ROWS_H

#include "impl/xpu/index/nest.h"
#include "runtime/views/ranking.h"

extern const char opmint_xpu_index__ranking_cl[], opmint_xpu_index__cumsum_cl[];

// The outputs have the shape of `x` but for `axis`. Either may be NULL.
static inline opmint_status xpu_rank_rows(const xpu_job *job, const opmint_tensor *x, int axis,
                                          opmint_ranking order, const opmint_tensor *values,
                                          const opmint_tensor *indices) {
  static const opmint_tensor no_indices = {.dtype = OPMINT_INT64};  // for the same program
  const opmint_tensor *const tensors[] = {x, values, indices};
  xpu_loop_nest nest;
  struct {
    int64_t rank, rows, length, k, order;
    int64_t strides[3];
    int64_t lanes, interleaves, is_merging;
  } grid = {xpu_nest_of_rows(&nest, tensors, axis),
            opmint_count(x) / opmint_axis_size(x, axis),
            opmint_axis_size(x, axis),
            opmint_axis_size(values ? values : indices, axis),
            order,
            .interleaves = !job->services->hardware(job).is_cpu};
  for (int i = 0; i < 3; i++)
    grid.strides[i] = tensors[i] ? opmint_axis_stride(tensors[i], axis) : 0;
  // The root evens out the work of a lane and that of the merge, and leaves each lane k elements.
  grid.lanes = xpu_items_per_row(job, grid.rows, xpu_rough_root(grid.length / grid.k));
  const int64_t shape[] = {grid.rows, grid.lanes, grid.k, 2};
  opmint_tensor heaps = opmint_tensor_view(NULL, OPMINT_INT64, 4, shape);
  OPMINT_TRY(job->services->allocate(job, &heaps));
  const xpu_scalar scalars[] = {{sizeof nest, &nest}, {sizeof grid, &grid}};
  xpu_task task = {
      .source = {opmint_xpu_index__nest_cl, opmint_xpu_index__ranking_cl},
      .entry = "rank_rows",
      .tensors = {x, values, indices ? indices : &no_indices, &heaps},
      .tensor_count = 4,
      .scalars = scalars,
      .scalar_count = 2,
      .global_size = grid.rows * grid.lanes,
      .local_size = xpu_group_for_long_items(job),
  };
  opmint_status status = job->services->run(job, &task);
  grid.is_merging = true;
  task.global_size = grid.rows;
  if (status == OPMINT_OK && grid.lanes > 1) status = job->services->run(job, &task);
  job->services->release(&heaps);
  return status;
}

static inline opmint_status xpu_find_first(const xpu_job *job, const opmint_tensor *x, int64_t axis,
                                           opmint_ranking order, const opmint_tensor *out) {
  const int d = opmint_front_axis(x, axis);
  const opmint_tensor indices = out->rank < x->rank ? opmint_with_axis(out, d) : *out;
  return xpu_rank_rows(job, x, d, order, NULL, &indices);
}

static inline opmint_status xpu_scan_rows(const xpu_job *job, const opmint_tensor *from, int axis,
                                          const opmint_tensor *to) {
  enum { SHORTEST_SEGMENT = 64 };
  const int64_t length = opmint_axis_size(from, axis);
  xpu_loop_nest nest;
  struct {
    int64_t rank, rows, length;
    int64_t from_stride, to_stride;
    int64_t segments, segment_length;
    int64_t is_writing;
  } grid = {xpu_nest_of_rows(&nest, (const opmint_tensor *[]){from, to, NULL}, axis),
            opmint_count(from) / length,
            length,
            opmint_axis_stride(from, axis),
            opmint_axis_stride(to, axis),
            .is_writing = false};
  grid.segments = xpu_items_per_row(
      job, grid.rows, opmint_min64(xpu_rough_root(length), length / SHORTEST_SEGMENT));
  grid.segment_length = opmint_divide_up(length, grid.segments);
  const int64_t items = grid.rows * grid.segments;
  opmint_tensor totals = opmint_tensor_view(NULL, OPMINT_INT64, 1, &items);  // room for any total
  if (grid.segments > 1) OPMINT_TRY(job->services->allocate(job, &totals));
  const xpu_scalar scalars[] = {{sizeof nest, &nest}, {sizeof grid, &grid}};
  const xpu_task task = {
      .source = {opmint_xpu_index__nest_cl, opmint_xpu_index__sums_cl, opmint_xpu_index__cumsum_cl},
      .entry = "scan",
      .tensors = {from, to, &totals},
      .tensor_count = 3,
      .scalars = scalars,
      .scalar_count = 2,
      .global_size = items,
      .local_size = xpu_group_for_long_items(job),
  };
  opmint_status status = totals.data ? job->services->run(job, &task) : OPMINT_OK;
  grid.is_writing = true;
  if (status == OPMINT_OK) status = job->services->run(job, &task);
  if (totals.data) job->services->release(&totals);
  return status;
}

#endif
