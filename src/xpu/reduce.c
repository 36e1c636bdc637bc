#include "xpu/reduce.h"

#include <string.h>

#include "xpu/map.h"

enum {
  GROUPS_PER_UNIT = 16,  // enough to hide the latency of memory
  MIN_TERMS = 16,        // for each work-item, before a further group is worth its launch
  MAX_TERMS = 16 * 256,  // for each work-item, to keep its longest chain of additions short
  MAX_PARTS = 4096,
};

// As `grid` in reduce.cl.
typedef struct xpu_grid {
  int64_t kept_items, reduced_items;
  int64_t kept_first, kept_last, reduced_first, reduced_last;
  int64_t kept_lanes, reduced_lanes;
  int64_t parts, part_stride;
} xpu_grid;

static opmint_dtype total_dtype(opmint_dtype dtype) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  return info->precision ? info->computed : dtype == OPMINT_BOOL ? OPMINT_BOOL : OPMINT_UINT64;
}

// The least power of two that covers `items`, up to `limit`.
static int64_t lanes_for(int64_t items, int64_t limit) {
  int64_t lanes = 1;
  while (lanes < items && lanes < limit) lanes *= 2;
  return lanes;
}

static xpu_grid plan_grid(const xpu_pass *pass, int64_t group, const opmint_layout *layout,
                          int split, bool by_rows) {
  xpu_grid grid = {.kept_first = by_rows ? split : 0,
                   .kept_last = by_rows ? layout->rank : split,
                   .reduced_first = by_rows ? 0 : split,
                   .reduced_last = by_rows ? split : layout->rank};
  grid.kept_items = opmint_xpu_count_items(pass, layout, (int)grid.kept_first, (int)grid.kept_last);
  grid.reduced_items =
      opmint_xpu_count_items(pass, layout, (int)grid.reduced_first, (int)grid.reduced_last);
  // Neighbours in a group read neighbours in memory: a few terms of a row each, or a warp of
  // columns.
  grid.reduced_lanes = by_rows ? lanes_for(grid.reduced_items, opmint_min64(32, group))
                               : group / lanes_for(grid.kept_items, opmint_min64(32, group));
  if (by_rows)
    grid.reduced_lanes = opmint_max64(grid.reduced_lanes, lanes_for(grid.reduced_items / 8, group));
  grid.reduced_lanes = lanes_for(grid.reduced_items, grid.reduced_lanes);
  grid.kept_lanes = group / grid.reduced_lanes;

  int64_t terms = opmint_divide_up(grid.reduced_items, grid.reduced_lanes);
  int64_t wanted = opmint_divide_up((int64_t)pass->job->device->compute_units * GROUPS_PER_UNIT,
                                    opmint_divide_up(grid.kept_items, grid.kept_lanes));
  grid.parts =
      opmint_max64(opmint_min64(wanted, terms / MIN_TERMS), opmint_divide_up(terms, MAX_TERMS));
  grid.parts = opmint_min64(grid.parts, MAX_PARTS);
  return grid;
}

// Views of the partial totals, [parts, kept...], and of the output, [1, kept...]. The layout's
// strides for the output become those of one part.
static void lay_out_partials(opmint_layout *layout, xpu_grid *grid, int output,
                             opmint_tensor *partials, opmint_tensor *result) {
  int rank = (int)(grid->kept_last - grid->kept_first) + 1;
  partials->rank = result->rank = rank;
  grid->part_stride = 1;
  for (int d = (int)grid->kept_first, at = rank - 1; at > 0; d++, at--) {
    partials->shape[at] = result->shape[at] = layout->shape[d];
    result->strides[at] = layout->strides[output][d];
    partials->strides[at] = layout->strides[output][d] = grid->part_stride;
    grid->part_stride *= layout->shape[d];
  }
  partials->shape[0] = grid->parts;
  partials->strides[0] = grid->part_stride;
  result->shape[0] = 1;
}

opmint_status opmint_xpu_reduce(xpu_pass *pass) {
  const xpu_job *job = pass->job;
  int output = (uint8_t)pass->variant.reduced;
  opmint_tensor result = *pass->tensors[output];
  if (opmint_count(pass->domain) == 0) {
    return opmint_xpu_fill(job, opmint_scalar_int(pass->variant.is_all), &result);
  }
  opmint_layout layout;
  opmint_layout_init(&layout, pass->domain, pass->tensors, pass->variant.operand_count, 0);
  bool by_rows = layout.strides[output][0] == 0;
  int split = opmint_layout_partition(&layout, output, by_rows);
  opmint_tensor partials = {.dtype = total_dtype(result.dtype), .device = result.device};
  size_t total_size = (size_t)opmint_describe_dtype(partials.dtype)->size;
  xpu_source source;
  size_t group = 0;
  OPMINT_TRY(
      opmint_xpu_choose_source(pass, &layout, (int64_t)total_size, opmint_xpu_reduce_cl, &source));
  OPMINT_TRY(opmint_xpu_largest_group(job, &source, &group));
  xpu_grid grid = plan_grid(pass, (int64_t)group, &layout, split, by_rows);
  if (grid.parts > 1) {
    lay_out_partials(&layout, &grid, output, &partials, &result);
    OPMINT_TRY(opmint_xpu_allocate(job->device, (size_t)opmint_count(&partials) * total_size,
                                   &partials.data, job->error));
    pass->tensors[output] = NULL;
  }
  int64_t fields[sizeof grid / sizeof(int64_t)];
  memcpy(fields, &grid, sizeof grid);
  xpu_arguments args;
  opmint_xpu_list_arguments(pass, &layout, &args);
  args.buffers[args.buffer_count++] = partials.data;
  args.scalars[args.scalar_count++] =
      opmint_xpu_pack_indices(pass, fields, sizeof fields / sizeof *fields);
  args.scalars[args.scalar_count++] = (xpu_scalar){group * pass->variant.width * total_size, NULL};
  const int64_t groups = opmint_divide_up(grid.kept_items, grid.kept_lanes) * grid.parts;
  const xpu_launch launch = {&source,
                             args.buffers,
                             args.buffer_count,
                             args.scalars,
                             args.scalar_count,
                             .global_size = groups * (int64_t)group,
                             .local_size = group};
  opmint_status status = opmint_xpu_launch(job, &launch);
  if (!partials.data) return status;
  if (status == OPMINT_OK) {
    status = opmint_xpu_reduce_to(job, &partials, &result,
                                  pass->variant.is_all ? XPU_EVERY : XPU_SUM_OF_TOTALS);
  }
  opmint_xpu_release_buffer(&job->device->queue, partials.data,
                            (size_t)opmint_count(&partials) * total_size);
  return status;
}

opmint_status opmint_xpu_reduce_to(const xpu_job *job, const opmint_tensor *from,
                                   const opmint_tensor *to, xpu_reduction reduction) {
  static const xpu_element rounding = {opmint_xpu_convert_cl, "v1 = convert_and_round(v0)", ""};
  if (opmint_count(from) == opmint_count(to)) return opmint_xpu_cast(job, from, to);
  bool narrows =
      opmint_describe_dtype(to->dtype)->computed != to->dtype && from->dtype != to->dtype;
  xpu_pass pass = opmint_xpu_transfer_pass(
      job, narrows && reduction == XPU_SUM ? &rounding : &opmint_xpu_converting, from, to);
  pass.domain = from;
  pass.variant.reduced = 1;
  pass.variant.is_all = reduction == XPU_EVERY;
  return opmint_xpu_reduce(&pass);
}
