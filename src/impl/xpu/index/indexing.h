// The host's side of gather.cl and scatter.cl.
#ifndef OPMINT_IMPL_XPU_INDEX_INDEXING_H
#define OPMINT_IMPL_XPU_INDEX_INDEXING_H

#include <stdio.h>

#include "impl/xpu/index/nest.h"

extern const char opmint_xpu_index__indices_cl[], opmint_xpu_index__gather_cl[],
    opmint_xpu_index__scatter_cl[];

typedef struct xpu_index_rules {
  int64_t size, stride, lowest, padding;
  int64_t is_wide;
  char origin[136];
} xpu_index_rules;

static inline xpu_index_rules xpu_rules_of(const xpu_job *job, const opmint_indexing *indexing) {
  xpu_index_rules rules = {indexing->size,
                           indexing->stride,
                           indexing->lowest,
                           indexing->padding,
                           indexing->indices.dtype == OPMINT_INT64,
                           ""};
  const opmint_op *op = opmint_op_of(job->call->op);
  for (int i = 0; i < op->info.input_count; i++) {
    if (job->call->args[i].as.tensor != indexing->given_indices) continue;
    snprintf(rules.origin, sizeof rules.origin, "%s of %s", op->params[i].name, op->info.name);
  }
  return rules;
}

// A tensor's buffer under another dtype, so that its own does not make another program.
static inline opmint_tensor xpu_untyped(const opmint_tensor *tensor) {
  return (opmint_tensor){.data = tensor->data, .dtype = OPMINT_UINT8};
}

static inline opmint_status xpu_gather(const xpu_job *job, const opmint_indexing *indexing) {
  enum { SPAN_ON_A_CPU = 64 };
  opmint_tensor fault;
  OPMINT_TRY(job->services->fault_record(job, &fault));
  const opmint_tensor *const tensors[] = {indexing->picked, &indexing->indices, &indexing->table};
  const opmint_tensor buffers[] = {xpu_untyped(tensors[0]), xpu_untyped(tensors[1]),
                                   xpu_untyped(tensors[2])};
  opmint_layout layout;
  const int64_t count = opmint_lay_out_indexing(&layout, indexing, UINT32_MAX, OPMINT_PICKED);
  xpu_loop_nest nest = xpu_start_nest(tensors);
  const int64_t span = job->services->hardware(job).is_cpu ? SPAN_ON_A_CPU : 1;
  const struct {
    int64_t rank, items, span, element_size;
  } grid = {xpu_extend_nest(&nest, 0, &layout),
            count / layout.shape[0] * opmint_divide_up(layout.shape[0], span), span,
            opmint_describe_dtype(indexing->picked->dtype)->size};
  const xpu_index_rules rules = xpu_rules_of(job, indexing);
  const xpu_scalar scalars[] = {{sizeof nest, &nest}, {sizeof rules, &rules}, {sizeof grid, &grid}};
  const xpu_task task = {
      .source = {opmint_xpu_index__nest_cl, opmint_xpu_index__indices_cl,
                 opmint_xpu_index__gather_cl},
      .entry = "gather",
      .dtype = OPMINT_UINT8,
      .tensors = {&buffers[0], &buffers[1], &buffers[2], &fault},
      .tensor_count = 4,
      .scalars = scalars,
      .scalar_count = 3,
      .global_size = grid.items,
  };
  return job->services->run(job, &task);
}

typedef struct xpu_scatter_grid {
  int64_t sets_dim, slices_dim, rank;
  int64_t terms, sets, slices;
  int64_t linkers;
  int64_t is_adding;
} xpu_scatter_grid;

static inline xpu_scatter_grid xpu_lay_out_scatter(const xpu_job *job,
                                                   const opmint_indexing *indexing,
                                                   xpu_loop_nest *nest) {
  const uint32_t kept = opmint_varying_dims(indexing, &indexing->table);
  const uint32_t indexed = opmint_varying_dims(indexing, &indexing->indices);
  xpu_scatter_grid grid = {0};
  opmint_layout layout;
  *nest = xpu_start_nest(
      (const opmint_tensor *[]){indexing->picked, &indexing->indices, &indexing->table});
  grid.terms = opmint_lay_out_indexing(&layout, indexing, ~kept, OPMINT_PICKED);
  grid.sets_dim = xpu_extend_nest(nest, 0, &layout);
  grid.sets = opmint_lay_out_indexing(&layout, indexing, kept & indexed, OPMINT_TABLE);
  grid.slices_dim = xpu_extend_nest(nest, grid.sets_dim, &layout);
  grid.slices = opmint_lay_out_indexing(&layout, indexing, kept & ~indexed, OPMINT_TABLE);
  grid.rank = xpu_extend_nest(nest, grid.slices_dim, &layout);
  grid.linkers = xpu_items_per_row(job, grid.sets, opmint_min64(indexing->size, 256));
  return grid;
}

static inline opmint_status xpu_scatter_add(const xpu_job *job, const opmint_indexing *indexing) {
  if (!opmint_count(indexing->picked))
    return job->services->fill(job, opmint_scalar_int(0), indexing->whole_table);
  opmint_tensor fault;
  OPMINT_TRY(job->services->fault_record(job, &fault));
  xpu_loop_nest nest;
  xpu_scatter_grid grid = xpu_lay_out_scatter(job, indexing, &nest);
  const int64_t shape[] = {grid.sets, indexing->size + 2 * grid.terms};
  opmint_tensor lists = opmint_tensor_view(NULL, OPMINT_INT64, 2, shape);
  OPMINT_TRY(job->services->allocate(job, &lists));
  const opmint_tensor indices = xpu_untyped(&indexing->indices);
  const xpu_index_rules rules = xpu_rules_of(job, indexing);
  const xpu_scalar scalars[] = {{sizeof nest, &nest}, {sizeof rules, &rules}, {sizeof grid, &grid}};
  xpu_task task = {
      .source = {opmint_xpu_index__nest_cl, opmint_xpu_index__sums_cl, opmint_xpu_index__indices_cl,
                 opmint_xpu_index__scatter_cl},
      .entry = "scatter",
      .tensors = {indexing->picked, &indices, &indexing->table, &fault, &lists},
      .tensor_count = 5,
      .scalars = scalars,
      .scalar_count = 3,
      .global_size = grid.sets * grid.linkers,
  };
  opmint_status status = job->services->run(job, &task);
  grid.is_adding = true;
  task.global_size = opmint_count(indexing->whole_table);
  if (status == OPMINT_OK) status = job->services->run(job, &task);
  job->services->release(&lists);
  return status;
}

#endif
