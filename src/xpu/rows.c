#include "xpu/rows.h"

#include <string.h>

#include "runtime/registry/pass_order.h"
#include "runtime/registry/rows.h"
#include "xpu/loop.h"
#include "xpu/map.h"
#include "xpu/reduce.h"

enum {
  ELEMENTS_PER_LANE = 4,  // at least, before a row gets more work-items
  WARP = 32,
};

// As `grid` in rows.cl.
typedef struct xpu_row_grid {
  int64_t rows, length;
  int64_t split, rank;
  int64_t lanes, lane_step;
} xpu_row_grid;

// `interleaved`: neighbours in memory belong to different rows, and so do those in a group.
static void share_group(xpu_row_grid *grid, int64_t group, bool interleaved) {
  int64_t most = group;
  for (int64_t rows = 1; interleaved && most > 1 && rows < opmint_min64(grid->rows, WARP);
       rows *= 2)
    most /= 2;
  grid->lanes = 1;
  while (grid->lanes < most && grid->lanes * ELEMENTS_PER_LANE < grid->length) grid->lanes *= 2;
  grid->lane_step = interleaved ? group / grid->lanes : 1;
}

static opmint_status launch(xpu_pass *pass, bool uses_index) {
  const xpu_job *job = pass->job;
  const uint32_t axes = job->call->row_axes;
  opmint_row_layouts layouts;
  opmint_layout layout;
  opmint_lay_out_rows(&layouts, pass->domain, axes, pass->tensors, pass->variant.operand_count,
                      uses_index);
  const int split = opmint_join_layouts(&layout, &layouts.along, &layouts.across);
  xpu_row_grid grid = {opmint_count_along(pass->domain, ~axes),
                       opmint_count_along(pass->domain, axes), .split = split, .rank = layout.rank};
  xpu_source source;
  size_t group = 0;
  OPMINT_TRY(opmint_xpu_choose_source(pass, &layout, 0, opmint_xpu_rows_cl, &source));
  source.variant.width = pass->variant.width = 1;
  OPMINT_TRY(opmint_xpu_largest_group(job, &source, &group));
  share_group(&grid, (int64_t)group, layouts.interleaved);

  int64_t fields[sizeof grid / sizeof(int64_t)];
  memcpy(fields, &grid, sizeof grid);
  xpu_arguments args;
  opmint_xpu_list_arguments(pass, &layout, &args);
  args.scalars[args.scalar_count++] =
      opmint_xpu_pack_indices(pass, fields, sizeof fields / sizeof *fields);
  const opmint_dtype computed = opmint_describe_dtype(job->call->dtype)->computed;
  args.scalars[args.scalar_count++] =
      (xpu_scalar){group * (size_t)opmint_describe_dtype(computed)->size, NULL};
  return opmint_xpu_launch(
      job, &(xpu_launch){&source, args.buffers, args.buffer_count, args.scalars, args.scalar_count,
                         .global_size = grid.rows * grid.lanes, .local_size = group});
}

// The terms of an output that is smaller than the domain go to a temporary, which is then summed.
static bool is_summed(const opmint_operands *operands, int i, const opmint_tensor *domain) {
  const opmint_operand *operand = &operands->at[i];
  return i >= operands->input_count && operand->tensor && !operand->param->per_row &&
         opmint_is_summed(operand->tensor, domain);
}

// `views` has the temporaries, or else is cleared.
static opmint_status run(const xpu_job *job, const xpu_kernel *kernel,
                         const opmint_operands *operands, opmint_tensor *views) {
  const opmint_backend_call *call = job->call;
  const opmint_tensor *domain = call->domain;
  xpu_pass pass = opmint_xpu_formula_pass(job, kernel, operands, call->dtype);
  for (int i = 0; i < operands->count; i++) {
    const opmint_tensor *tensor = pass.tensors[i] = operands->at[i].tensor;
    if (tensor && operands->at[i].param->per_row) {
      views[i] = opmint_per_row_view(tensor, domain, call->row_axes);
      pass.tensors[i] = &views[i];
    } else if (is_summed(operands, i, domain)) {
      const opmint_dtype computed = opmint_describe_dtype(call->dtype)->computed;
      views[i] = opmint_tensor_view(NULL, computed, domain->rank, domain->shape);
      if (opmint_count(domain)) OPMINT_TRY(job->services->allocate(job, &views[i]));
      pass.tensors[i] = views[i].data ? &views[i] : NULL;
      pass.variant.types[i] = (uint8_t)computed;
    }
  }
  if (opmint_count_along(domain, ~call->row_axes)) OPMINT_TRY(launch(&pass, kernel->uses_index));
  for (int i = 0; i < operands->count; i++) {
    if (!is_summed(operands, i, domain)) continue;
    OPMINT_TRY(opmint_xpu_reduce_to(job, &views[i], operands->at[i].tensor, XPU_SUM_OF_TOTALS));
  }
  return OPMINT_OK;
}

opmint_status opmint_xpu_run_rows(const xpu_job *job, const xpu_kernel *kernel,
                                  const opmint_operands *operands) {
  opmint_tensor views[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < operands->count; i++) views[i].data = NULL;
  const opmint_status status = run(job, kernel, operands, views);
  for (int i = 0; i < operands->count; i++) {
    if (is_summed(operands, i, job->call->domain) && views[i].data)
      job->services->release(&views[i]);
  }
  return status;
}
